-- name: of_analysis
SELECT part, as_of, digest, remedy, absence, imported, imported_on FROM sources
WHERE analysis_id = %(analysis_id)s AND part = coalesce(%(part)s, part) ORDER BY part

-- name: pin
-- One statement, so that a worker which is busy with other threads never holds the analysis's lock meanwhile.
-- Text counts as imported unless the eCFR itself gave it for that date.
WITH pinned AS (
    INSERT INTO sources (analysis_id, part, as_of, digest, remedy, absence, imported, imported_on)
    SELECT locked.id, %(part)s, %(as_of)s, %(digest)s, %(remedy)s, %(absence)s,
           %(digest)s::text IS NOT NULL AND NOT fetched, CASE WHEN NOT fetched THEN stored_on END
    FROM (SELECT id FROM chains WHERE id = %(analysis_id)s FOR UPDATE) locked, (
        SELECT count(*) FILTER (WHERE source = 'ecfr') > 0 AS fetched, max(stored_on) AS stored_on
        FROM regulation_copies
        WHERE part = %(part)s AND digest = %(digest)s AND %(as_of)s BETWEEN first_day AND last_day
    ) copies
    ON CONFLICT DO NOTHING RETURNING analysis_id
)
SELECT seal(analysis_id) FROM pinned, append_events(analysis_id, %(entries)s)
