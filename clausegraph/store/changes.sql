-- name: parts
SELECT DISTINCT part FROM sources JOIN watched ON id = analysis_id WHERE digest IS NOT NULL ORDER BY part

-- name: outdated
SELECT id, EXISTS (SELECT FROM items WHERE analysis_id = watched.id AND due) AS running
FROM watched WHERE id IN (
    SELECT s.analysis_id
    FROM sources s JOIN jsonb_to_recordset(%(latest)s) AS latest (part text, as_of date, digest text) USING (part)
    WHERE s.digest <> latest.digest AND s.as_of <= coalesce(latest.as_of, s.as_of) AND NOT EXISTS (
        SELECT FROM harmless_amendments h
        WHERE h.analysis_id = s.analysis_id AND h.part = s.part AND h.digest = latest.digest))
ORDER BY created_at, id

-- name: harmless
INSERT INTO harmless_amendments SELECT id, %(part)s, %(digest)s FROM analyses WHERE id = %(analysis_id)s
ON CONFLICT (analysis_id, part) DO UPDATE SET digest = excluded.digest

-- name: add_recheck
INSERT INTO rechecks (analysis_id, previous, origin, affected)
VALUES (%(analysis_id)s, %(previous)s,
        coalesce((SELECT origin FROM rechecks WHERE analysis_id = %(previous)s), %(previous)s), %(affected)s)

-- name: keep_wording
INSERT INTO wording SELECT %(analysis_id)s, key, convert_to(value, 'UTF8') FROM jsonb_each_text(%(bodies)s)
ON CONFLICT DO NOTHING

-- name: keep_items
UPDATE items SET status = k.status, verdict = k.verdict, risk = k.risk, result_hash = k.result_hash,
                 version = 1, due = false
FROM jsonb_to_recordset(%(kept)s) AS k (position integer, status text, verdict text, risk smallint, result_hash text)
WHERE analysis_id = %(analysis_id)s AND items.position = k.position

-- name: rechecks
SELECT analysis_id, r.previous, affected FROM rechecks r JOIN analyses ON id = analysis_id
WHERE (NOT reported OR %(reported_too)s) AND analysis_id = coalesce(%(analysis_id)s, analysis_id)
ORDER BY created_at DESC, id

-- name: last_round
SELECT (body::jsonb->>'at')::timestamptz AS at, body::jsonb->'obstacles' AS obstacles FROM events
WHERE chain = 'root' AND kind = 'watch' ORDER BY seq DESC LIMIT 1

-- name: reported
UPDATE rechecks SET reported = true WHERE analysis_id = ANY (%(analyses)s)

-- name: lock
SELECT pg_try_advisory_lock(1668047222, 0) AS held

-- name: unlock
SELECT pg_advisory_unlock(1668047222, 0)
