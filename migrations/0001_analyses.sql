-- Analyses, their threads, their wording and their audit chains.
--
-- Whatever changes an analysis first locks its row in `chains` (append_events does), and the
-- root chain last. That one order keeps writers from missing each other and from deadlock.

CREATE TABLE analyses (
    id              text PRIMARY KEY,
    created_at      timestamptz NOT NULL DEFAULT now(),
    created_by      text NOT NULL,
    salt            bytea NOT NULL,
    name_hash       text NOT NULL,
    record_hash     text NOT NULL,
    as_of           date,  -- as requested; null is the eCFR's latest
    unread_pages    integer NOT NULL,
    previous        text REFERENCES analyses ON DELETE SET NULL,
    idempotency_key text,
    request_hash    text NOT NULL,
    UNIQUE (created_by, idempotency_key)
);
CREATE INDEX analyses_newest ON analyses (created_at DESC, id);
CREATE INDEX analyses_previous ON analyses (previous) WHERE previous IS NOT NULL;

-- The only table that holds a contract's words. All else refers to them by salted hash.
CREATE TABLE wording (
    analysis_id text NOT NULL REFERENCES analyses ON DELETE CASCADE,
    hash        text COLLATE "C" NOT NULL,
    body        bytea NOT NULL,
    PRIMARY KEY (analysis_id, hash)
);

-- Where each clause and requirement stands now. How it got there is in `events`.
CREATE TABLE items (
    analysis_id   text NOT NULL REFERENCES analyses ON DELETE CASCADE,
    position      integer NOT NULL,
    id            text NOT NULL,
    kind          text NOT NULL CHECK (kind IN ('clause', 'requirement')),
    subject_hash  text NOT NULL,
    thread_id     text NOT NULL,
    reopened_from text,
    status        text NOT NULL DEFAULT 'running' CHECK (status IN (
        'running', 'blocked', 'needs_fact', 'verified',
        'needs_review', 'under_review', 'escalated', 'approved', 'rejected')),
    since         timestamptz NOT NULL DEFAULT now(),
    version       integer NOT NULL DEFAULT 0,
    verdict       text,
    risk          smallint NOT NULL DEFAULT 0,
    result_hash   text,
    claimed_by    text,
    fact          text,    -- what it waits for, as needs_fact
    tickets       text[],  -- what it waits for, as blocked
    -- A due item's thread has work to do. Only its job may write to that thread, and the
    -- job's end, however it comes, hands the item back to dispatch().
    due           boolean NOT NULL DEFAULT true,
    job_id        bigint REFERENCES procrastinate_jobs ON DELETE SET NULL,
    PRIMARY KEY (analysis_id, position),
    UNIQUE (analysis_id, id)
);
CREATE INDEX items_due ON items (job_id, analysis_id) WHERE due;
CREATE INDEX items_job ON items (job_id) WHERE job_id IS NOT NULL;
CREATE INDEX items_queue ON items (risk DESC, since, analysis_id, position)
    WHERE status IN ('needs_review', 'under_review', 'escalated');
CREATE INDEX items_waiting ON items (analysis_id) WHERE status IN ('blocked', 'needs_fact');

CREATE TABLE facts (
    analysis_id text NOT NULL REFERENCES analyses ON DELETE CASCADE,
    key         text NOT NULL,
    hash        text NOT NULL,
    PRIMARY KEY (analysis_id, key)
);

-- The copy of each part that an analysis reads, fixed at first use so that all its threads agree.
CREATE TABLE sources (
    analysis_id text NOT NULL REFERENCES analyses ON DELETE CASCADE,
    part        text NOT NULL,
    as_of       date,
    digest      text,
    remedy      text,
    absence     jsonb,
    PRIMARY KEY (analysis_id, part),
    CHECK ((digest IS NULL) <> (absence IS NULL))
);

CREATE TABLE tickets (
    id          text PRIMARY KEY,
    kind        text NOT NULL CHECK (kind IN ('regulation', 'model', 'crash')),
    subject     text NOT NULL,
    requested   text NOT NULL,
    status      text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'resolved')),
    cause       text NOT NULL,
    attempts    integer NOT NULL,
    opened_at   timestamptz NOT NULL DEFAULT now(),
    remedy      text,
    resolved_by text,
    resolved_at timestamptz
);
CREATE UNIQUE INDEX tickets_open ON tickets (kind, subject, requested) WHERE status = 'open';

CREATE TABLE ticket_analyses (
    analysis_id text NOT NULL REFERENCES analyses ON DELETE CASCADE,
    ticket_id   text NOT NULL REFERENCES tickets,
    PRIMARY KEY (analysis_id, ticket_id)
);
CREATE INDEX ticket_analyses_ticket ON ticket_analyses (ticket_id);

-- One chain for each analysis, and 'root', which records their heads. They outlive a purge.
CREATE TABLE chains (
    id   text PRIMARY KEY,
    seq  integer NOT NULL DEFAULT 0,
    head text NOT NULL DEFAULT ''
);
INSERT INTO chains (id) VALUES ('root');

CREATE TABLE events (
    chain    text NOT NULL,
    seq      integer NOT NULL,
    position integer,  -- the item that it concerns; repeats the body's, for look-up
    kind     text NOT NULL,
    key      text,     -- names an event that a rerun would log again
    body     text NOT NULL,
    hash     text NOT NULL,  -- SHA-256 of the previous hash and the body
    PRIMARY KEY (chain, seq)
);
CREATE INDEX events_item ON events (chain, position) WHERE position IS NOT NULL;
CREATE UNIQUE INDEX events_once ON events (chain, key) WHERE key IS NOT NULL;

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE '% on % is not allowed', TG_OP, TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events EXECUTE FUNCTION refuse_change();
CREATE TRIGGER never_rewritten BEFORE UPDATE ON wording EXECUTE FUNCTION refuse_change();

-- Hashing happens here, so that a stalled client can never sit on a chain's lock in mid-batch.
CREATE FUNCTION append_events(target text, entries jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    tip chains;
    entry record;
    fresh events[] := '{}';
    keys text[] := '{}';
BEGIN
    SELECT * INTO STRICT tip FROM chains WHERE id = target FOR UPDATE;
    FOR entry IN SELECT * FROM jsonb_to_recordset(entries) AS e(position integer, kind text, key text, body text) LOOP
        IF entry.key IS NOT NULL THEN
            CONTINUE WHEN entry.key = ANY (keys)
                OR EXISTS (SELECT FROM events WHERE chain = target AND key = entry.key);
            keys := keys || entry.key;
        END IF;
        tip.seq := tip.seq + 1;
        tip.head := encode(sha256(convert_to(tip.head || entry.body, 'UTF8')), 'hex');
        fresh := fresh || ROW(target, tip.seq, entry.position, entry.kind, entry.key, entry.body, tip.head)::events;
    END LOOP;
    INSERT INTO events SELECT * FROM unnest(fresh);
    UPDATE chains SET seq = tip.seq, head = tip.head WHERE id = target;
END $$;

-- Records a chain's head in the root chain, so that cutting its tail off would show.
CREATE FUNCTION seal(target text) RETURNS void LANGUAGE sql AS $$
    SELECT append_events('root', jsonb_build_array(jsonb_build_object(
        'kind', 'seal', 'key', id || ':' || seq,
        'body', format('{"chain":%s,"head":"%s","kind":"seal","seq":%s}', to_json(id), head, seq))))
    FROM chains WHERE id = target AND id <> 'root'
$$;

-- Makes due every thread whose fact has come, or whose tickets are all resolved.
CREATE FUNCTION wake(analysis text) RETURNS void LANGUAGE sql AS $$
    UPDATE items SET status = 'running', since = now(), due = true, fact = NULL, tickets = NULL
    WHERE analysis_id = analysis AND status IN ('blocked', 'needs_fact') AND CASE status
        WHEN 'needs_fact' THEN EXISTS (SELECT FROM facts WHERE analysis_id = analysis AND key = items.fact)
        ELSE NOT EXISTS (SELECT FROM tickets t WHERE t.id = ANY (items.tickets) AND t.status = 'open')
    END
$$;

-- Gives a job to every due item that has none. A job's threads share their commits, so jobs take
-- them by the hundred; small batches go first, since a person is usually waiting for those.
CREATE FUNCTION dispatch() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    batch record;
    job bigint;
BEGIN
    FOR batch IN
        SELECT analysis_id, array_agg(position) AS positions, max(total) AS total
        FROM (
            SELECT analysis_id, position, count(*) OVER (PARTITION BY analysis_id) AS total,
                   (row_number() OVER (PARTITION BY analysis_id ORDER BY position) - 1) / 100 AS number
            FROM (SELECT analysis_id, position FROM items WHERE due AND job_id IS NULL FOR UPDATE SKIP LOCKED) idle
        ) numbered
        GROUP BY analysis_id, number ORDER BY analysis_id, number
    LOOP
        job := (procrastinate_defer_jobs_v1(ARRAY[ROW(
            batch.analysis_id, 'run_threads', -length(batch.total::text), NULL, NULL,
            jsonb_build_object('analysis_id', batch.analysis_id), NULL)::procrastinate_job_to_defer_v1]))[1];
        UPDATE items SET job_id = job WHERE analysis_id = batch.analysis_id AND position = ANY (batch.positions);
    END LOOP;
END $$;

-- One commit for all that a job's threads have to store. It is refused once the job is taken away.
CREATE FUNCTION commit_steps(analysis text, job bigint, steps jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF job IS NOT NULL THEN
        PERFORM FROM procrastinate_jobs WHERE id = job FOR KEY SHARE;
        IF NOT FOUND THEN
            RAISE 'job % was taken over', job USING ERRCODE = 'object_not_in_prerequisite_state';
        END IF;
    END IF;

    IF steps ? 'wording' THEN
        -- In one order, because two jobs often store equal values and would otherwise deadlock.
        INSERT INTO wording SELECT analysis, r->>0, convert_to(r->>1, 'UTF8')
        FROM jsonb_array_elements(steps->'wording') r ORDER BY 2 ON CONFLICT DO NOTHING;
    END IF;
    IF steps ? 'blobs' THEN
        INSERT INTO checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob)
        SELECT r->>0, r->>1, r->>2, r->>3, r->>4, decode(r->>5, 'hex')
        FROM jsonb_array_elements(steps->'blobs') r ON CONFLICT DO NOTHING;
    END IF;
    IF steps ? 'checkpoints' THEN
        INSERT INTO checkpoints (thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, checkpoint, metadata)
        SELECT r->>0, r->>1, r->>2, r->>3, r->4, r->5 FROM jsonb_array_elements(steps->'checkpoints') r
        ON CONFLICT (thread_id, checkpoint_ns, checkpoint_id)
        DO UPDATE SET checkpoint = excluded.checkpoint, metadata = excluded.metadata;
    END IF;
    IF steps ? 'writes' THEN
        -- As in the stock saver, only the special channels (negative indexes) are ever replaced.
        INSERT INTO checkpoint_writes (thread_id, checkpoint_ns, checkpoint_id, task_id, task_path, idx, channel, type, blob)
        SELECT r->>0, r->>1, r->>2, r->>3, r->>4, (r->>5)::integer, r->>6, r->>7, decode(r->>8, 'hex')
        FROM jsonb_array_elements(steps->'writes') r
        ON CONFLICT (thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
        DO UPDATE SET channel = excluded.channel, type = excluded.type, blob = excluded.blob WHERE excluded.idx < 0;
    END IF;

    IF steps ? 'events' THEN
        PERFORM append_events(analysis, steps->'events');
    END IF;
    IF steps ? 'stops' THEN
        PERFORM FROM chains WHERE id = analysis FOR UPDATE;
        UPDATE items SET
            status = s.status, verdict = coalesce(s.verdict, items.verdict), risk = coalesce(s.risk, items.risk),
            result_hash = coalesce(s.result_hash, items.result_hash),
            fact = s.fact, tickets = s.tickets, due = false, job_id = NULL, since = now(),
            version = version + (items.status <> s.status)::integer
        FROM jsonb_to_recordset(steps->'stops') AS s(
            position integer, status text, verdict text, risk smallint, result_hash text, fact text, tickets text[])
        WHERE items.job_id = job AND items.position = s.position;
        -- The answer may have come while the thread was still on its way to the pause.
        IF steps->'stops' @> '[{"status": "blocked"}]' OR steps->'stops' @> '[{"status": "needs_fact"}]' THEN
            PERFORM wake(analysis);
        END IF;
        PERFORM seal(analysis);
    END IF;
END $$;
