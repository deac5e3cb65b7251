-- name: create
WITH created AS (
    INSERT INTO analyses (id, created_by, salt, name_hash, record_hash, as_of, unread_pages, previous,
                          absent_exhibits, another_contract, idempotency_key, request_hash)
    VALUES (%(id)s, %(author)s, %(salt)s, %(name_hash)s, %(record_hash)s, %(as_of)s, %(unread_pages)s, %(previous)s,
            %(absent_exhibits)s, %(another_contract)s, %(key)s, %(request_hash)s)
    ON CONFLICT (created_by, idempotency_key) DO NOTHING
    RETURNING id
)
INSERT INTO chains (id) SELECT id FROM created RETURNING id

-- name: hold
SELECT id FROM analyses WHERE id = %(id)s FOR KEY SHARE

-- name: by_key
SELECT id, salt, request_hash FROM analyses WHERE created_by = %(author)s AND idempotency_key = %(key)s

-- name: add_items
INSERT INTO items (analysis_id, position, kind, id, subject_hash, thread_id)
SELECT %(id)s, number - 1, item->>0, item->>1, item->>2, item->>3
FROM jsonb_array_elements(%(items)s) WITH ORDINALITY AS given (item, number)

-- name: analyze
ANALYZE (SKIP_LOCKED) items, wording (analysis_id, hash), procrastinate_jobs

-- name: get
SELECT id, created_at, salt, previous, body AS record
FROM analyses JOIN wording ON analysis_id = id AND hash = record_hash WHERE id = %(id)s

-- name: clauses
SELECT (SELECT body FROM wording w WHERE w.analysis_id = i.analysis_id AND hash = subject_hash) AS body
FROM items i WHERE analysis_id = %(id)s AND kind = 'clause' ORDER BY position

-- name: successor
SELECT successor FROM superseded WHERE id = %(id)s ORDER BY created_at DESC LIMIT 1

-- name: facts
SELECT body FROM facts JOIN wording USING (analysis_id, hash) WHERE analysis_id = %(id)s ORDER BY key

-- name: add_fact
INSERT INTO facts VALUES (%(id)s, %(key)s, %(hash)s)
