-- name: position
-- A number as a reader cites it, 3(A), finds the id that is safe in a shell, 3.A.
-- Failing both, @3 finds the third item, which is how a precedent names it.
SELECT position FROM items
WHERE analysis_id = %(analysis_id)s AND (id IN (%(id)s, regexp_replace(%(id)s, '\((\w+)\)', '.\1', 'g'))
    OR position = substring(%(id)s FROM '^@([0-9]{1,9})$')::integer - 1)
ORDER BY id = %(id)s DESC LIMIT 1

-- name: span
SELECT analysis_id, position, id, kind, thread_id, status, since, version, result_hash, claimed_by,
       (SELECT body FROM wording w WHERE w.analysis_id = i.analysis_id AND hash = subject_hash) AS subject,
       (SELECT body FROM wording w WHERE w.analysis_id = i.analysis_id AND hash = result_hash) AS result
FROM items i WHERE analysis_id = %(analysis_id)s AND position BETWEEN %(first)s AND %(last)s ORDER BY position

-- name: decisions
SELECT position, body,
       (SELECT w.body FROM wording w WHERE analysis_id = chain AND w.hash = e.body::jsonb->>'reason') AS reason,
       (SELECT w.body FROM wording w WHERE analysis_id = chain AND w.hash = e.body::jsonb->>'replacement') AS replacement,
       (SELECT w.body FROM wording w WHERE analysis_id = chain AND w.hash = e.body::jsonb->>'comment') AS comment
FROM events e
WHERE chain = %(analysis_id)s AND position BETWEEN %(first)s AND %(last)s AND kind = 'decision' ORDER BY seq

-- name: move
UPDATE items SET status = %(status)s, claimed_by = %(claimed_by)s, version = version + 1, due = %(due)s
WHERE analysis_id = %(analysis_id)s AND position = %(position)s

-- name: correct
-- The thread has ended, and stays as it ended. Until then its job would write the earlier decision back.
UPDATE items SET status = %(status)s, claimed_by = %(claimed_by)s, version = version + 1
WHERE analysis_id = %(analysis_id)s AND position = %(position)s AND NOT due RETURNING position

-- name: reopen
UPDATE items SET status = 'running', reopened_from = thread_id, thread_id = gen_random_uuid(), due = true
WHERE analysis_id = %(analysis_id)s AND position = %(position)s

-- name: threads
SELECT thread_id, reopened_from FROM items WHERE analysis_id = %(analysis_id)s AND position = %(position)s

-- name: checkpoints
-- The first checkpoint only records the input, which the second repeats as state.
SELECT checkpoint_id AS id, checkpoint->>'ts' AS at, checkpoint->'channel_values' AS values, EXISTS (
    SELECT FROM checkpoint_writes w
    WHERE w.thread_id = c.thread_id AND w.checkpoint_id = c.checkpoint_id AND channel = '__interrupt__'
) AS interrupted
FROM checkpoints c WHERE thread_id = %(thread_id)s AND metadata->>'source' <> 'input' ORDER BY checkpoint_id
