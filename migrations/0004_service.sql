-- Who may sign in, and the running totals that keep listings and metrics quick.

CREATE TABLE users (
    name       text PRIMARY KEY,
    role       text NOT NULL CHECK (role IN ('viewer', 'analyst', 'reviewer', 'ops', 'admin')),
    token_hash text UNIQUE,  -- null once revoked; the name stays, since decisions bear it
    created_at timestamptz NOT NULL DEFAULT now(),
    revoked_at timestamptz
);

-- A session points at the token that opened it, so it cannot outlive that token.
CREATE TABLE sessions (
    hash       text PRIMARY KEY,
    token_hash text NOT NULL,
    expires_at timestamptz NOT NULL
);

-- A histogram of the time in each node, summed over every worker on every machine.
CREATE TABLE node_times (
    node    text NOT NULL,
    bound   float8 NOT NULL,
    runs    bigint NOT NULL,
    seconds float8 NOT NULL,
    PRIMARY KEY (node, bound)
);

-- The few items of the queue that someone has claimed or escalated.
CREATE INDEX items_taken ON items (status) WHERE status IN ('under_review', 'escalated');

-- How many of an analysis's items stand where. Every item starts as running, which is what is left over.
CREATE TABLE tallies (
    analysis_id text NOT NULL REFERENCES analyses ON DELETE CASCADE,
    standing    text NOT NULL,
    items       integer NOT NULL,
    PRIMARY KEY (analysis_id, standing)
);

CREATE FUNCTION standing(status text, verdict text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN status IN ('running', 'blocked', 'needs_fact', 'approved') THEN status
        WHEN status IN ('needs_review', 'under_review', 'escalated') THEN 'in_review'
        WHEN status = 'rejected' OR verdict IN ('non_compliant', 'needs_update', 'missing', 'contradicted') THEN 'to_fix'
        WHEN verdict IN ('compliant', 'met') THEN 'conforms'
        ELSE 'not_governed'
    END
$$;

-- Whatever changes a status holds its analysis's chain lock, so these rows add no waiting of their own.
CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tallies
    SELECT analysis_id, standing, sum(step) FROM (
        SELECT analysis_id, standing(status, verdict), 1 AS step FROM later
        UNION ALL
        SELECT analysis_id, standing(status, verdict), -1 FROM earlier
    ) moves
    WHERE standing <> 'running' GROUP BY analysis_id, standing HAVING sum(step) <> 0
    ON CONFLICT (analysis_id, standing) DO UPDATE SET items = tallies.items + excluded.items;
    RETURN NULL;
END $$;
CREATE TRIGGER tally AFTER UPDATE ON items REFERENCING OLD TABLE AS earlier NEW TABLE AS later EXECUTE FUNCTION tally();

INSERT INTO tallies
SELECT analysis_id, standing(status, verdict), count(*) FROM items WHERE status <> 'running' GROUP BY 1, 2;
