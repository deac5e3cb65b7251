-- name: snapshot
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY

-- name: chains
-- Entries whose chain has lost its row are listed too.
SELECT id, coalesce(c.seq, 0) AS seq, coalesce(c.head, '') AS head
FROM chains c FULL JOIN (SELECT DISTINCT chain AS id FROM events) e USING (id)
WHERE %(chain)s::text IS NULL OR id = %(chain)s ORDER BY id <> 'root', id

-- name: entries
SELECT chain, seq, body, hash, kind, position FROM events
WHERE chain = %(chain)s AND seq > %(after)s ORDER BY seq LIMIT %(limit)s

-- name: unsealed
SELECT id FROM chains c WHERE id <> 'root' AND seq > 0
AND NOT EXISTS (SELECT FROM events WHERE chain = 'root' AND key = c.id || ':' || c.seq)

-- name: seal
SELECT seal(%(chain)s)

-- name: salt
SELECT salt FROM analyses WHERE id = %(analysis_id)s

-- name: wording
SELECT hash, body FROM wording WHERE analysis_id = %(analysis_id)s AND hash > %(after)s ORDER BY hash LIMIT %(limit)s

-- name: finished
SELECT position, id, status, result_hash FROM items
WHERE analysis_id = %(analysis_id)s AND status IN ('verified', 'approved', 'rejected') ORDER BY position
