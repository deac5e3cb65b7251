-- Memory and hybrid search. Neither table holds a contract's words.

-- Finds finished items by the section that they rested on, or by the required term that they are.
CREATE TABLE memories (
    analysis_id text NOT NULL,
    position    integer NOT NULL,
    topic       text NOT NULL,
    decided     boolean NOT NULL,  -- by a person
    at          timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (analysis_id, position),
    FOREIGN KEY (analysis_id, position) REFERENCES items ON DELETE CASCADE
);
CREATE INDEX memories_topic ON memories (topic, decided DESC, at DESC);

-- A trigger, so that remembering shares the commit that finishes the item and costs no round trip.
CREATE FUNCTION remember() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    result jsonb;
BEGIN
    SELECT convert_from(body, 'UTF8')::jsonb INTO result
    FROM wording WHERE analysis_id = NEW.analysis_id AND hash = NEW.result_hash;
    -- A result that memory helped would otherwise come back as support for itself.
    IF NEW.status <> 'verified' OR coalesce(jsonb_array_length(result->'precedents'), 0) = 0 THEN
        INSERT INTO memories (analysis_id, position, topic, decided)
        VALUES (NEW.analysis_id, NEW.position, CASE NEW.kind
            WHEN 'requirement' THEN NEW.id
            ELSE split_part(coalesce(result#>>'{evidence,0,citation}', 'none'), '(', 1)
        END, NEW.status <> 'verified')
        ON CONFLICT DO NOTHING;
    END IF;
    RETURN NULL;
END $$;
-- What is carried over from an earlier analysis comes from no review and no job, and so is not counted again.
CREATE TRIGGER remember AFTER UPDATE OF status ON items FOR EACH ROW
WHEN (NEW.status IN ('approved', 'rejected') AND OLD.status IN ('needs_review', 'under_review', 'escalated')
    OR NEW.status = 'verified' AND NEW.verdict <> 'not_applicable' AND OLD.job_id IS NOT NULL AND OLD.status = 'running')
EXECUTE FUNCTION remember();

CREATE FUNCTION forget() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM memories WHERE analysis_id = OLD.analysis_id AND position = OLD.position;
    RETURN NULL;
END $$;
CREATE TRIGGER forget_reopened AFTER UPDATE OF status ON items FOR EACH ROW
WHEN (OLD.status = 'verified' AND NEW.status <> 'verified')
EXECUTE FUNCTION forget();

-- One vector for each paragraph of a part, as rows of float32. Vectors of contract text are never stored.
CREATE TABLE embeddings (
    model   text NOT NULL,
    digest  text NOT NULL,
    vectors bytea NOT NULL,
    PRIMARY KEY (model, digest)
);
