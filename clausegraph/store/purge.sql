-- name: linked
-- Every analysis joined to this one by `previous`, and whether it is of the very same files.
WITH RECURSIVE linked (id, previous) AS (
    SELECT id, previous FROM analyses WHERE id = %(id)s
    UNION
    SELECT a.id, a.previous FROM analyses a JOIN linked ON a.id = linked.previous OR a.previous = linked.id
)
SELECT id, coalesce(origin, id) = coalesce((SELECT origin FROM rechecks WHERE analysis_id = %(id)s), %(id)s) AS is_copy
FROM linked LEFT JOIN rechecks ON analysis_id = id ORDER BY id

-- name: yield_first
SET LOCAL lock_timeout = '300ms'

-- name: hold
SELECT FROM analyses WHERE id = ANY (%(ids)s) FOR UPDATE

-- name: jobs
DELETE FROM procrastinate_jobs WHERE queue_name = ANY (%(ids)s)

-- name: checkpoints
WITH threads AS (
    SELECT unnest(ARRAY[thread_id, reopened_from]) AS id FROM items WHERE analysis_id = ANY (%(ids)s)
), writes AS (
    DELETE FROM checkpoint_writes WHERE thread_id IN (SELECT id FROM threads)
), blobs AS (
    DELETE FROM checkpoint_blobs WHERE thread_id IN (SELECT id FROM threads)
)
DELETE FROM checkpoints WHERE thread_id IN (SELECT id FROM threads)

-- name: analyses
DELETE FROM analyses WHERE id = ANY (%(ids)s) RETURNING id

-- name: vacuum
VACUUM (SKIP_LOCKED) wording, items, analyses
