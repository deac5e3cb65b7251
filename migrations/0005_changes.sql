-- What `watch` has already seen.

-- An analysis that `watch` made: the same contract as its `previous`, against amended text.
CREATE TABLE rechecks (
    analysis_id text PRIMARY KEY REFERENCES analyses ON DELETE CASCADE,
    previous    text NOT NULL UNIQUE REFERENCES analyses ON DELETE CASCADE,
    origin      text NOT NULL REFERENCES analyses ON DELETE CASCADE,  -- the one that a person asked for
    affected    text[] NOT NULL,  -- the ids of the items that rest on the amended text
    reported    boolean NOT NULL DEFAULT false
);
CREATE INDEX rechecks_origin ON rechecks (origin);

-- A later text of a part that was found to change nothing in an analysis.
CREATE TABLE harmless_amendments (
    analysis_id text NOT NULL REFERENCES analyses ON DELETE CASCADE,
    part        text NOT NULL,
    digest      text NOT NULL,
    PRIMARY KEY (analysis_id, part)
);

-- Each contract's last analysis: the last re-check of its last draft.
CREATE VIEW watched AS
SELECT a.id, a.created_at
FROM analyses a LEFT JOIN rechecks own ON own.analysis_id = a.id
WHERE NOT EXISTS (SELECT FROM rechecks WHERE previous = a.id)
  AND coalesce(own.origin, a.id) NOT IN (
      SELECT coalesce(followed.origin, draft.previous)
      FROM analyses draft LEFT JOIN rechecks followed ON followed.analysis_id = draft.previous
      WHERE draft.previous IS NOT NULL AND NOT EXISTS (SELECT FROM rechecks WHERE analysis_id = draft.id));

-- The planner's statistics keep sample values, which would outlive a purge.
ALTER TABLE wording ALTER body SET STATISTICS 0;
