-- name: lock
SELECT FROM chains WHERE id = ANY (%(chains)s) ORDER BY id FOR UPDATE

-- name: append
SELECT seal(%(chain)s) FROM append_events(%(chain)s, %(entries)s)

-- name: of_item
SELECT seq, hash, body FROM events WHERE chain = %(analysis_id)s AND position = %(position)s ORDER BY seq
