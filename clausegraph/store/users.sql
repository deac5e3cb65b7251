-- name: add
INSERT INTO users (name, role, token_hash) VALUES (%(name)s, %(role)s, %(token_hash)s)
ON CONFLICT (name) DO UPDATE SET role = excluded.role, token_hash = excluded.token_hash, revoked_at = NULL
WHERE users.token_hash IS NULL
RETURNING name

-- name: revoke
UPDATE users SET token_hash = NULL, revoked_at = coalesce(revoked_at, now()) WHERE name = %(name)s RETURNING name

-- name: listing
SELECT name AS id, name, role, created_at, revoked_at FROM users ORDER BY name

-- name: by_token
SELECT name, role FROM users WHERE token_hash = %(hash)s

-- name: by_session
SELECT name, role FROM sessions JOIN users USING (token_hash) WHERE hash = %(hash)s AND expires_at > now()

-- name: open_session
WITH swept AS (DELETE FROM sessions WHERE expires_at < now())
INSERT INTO sessions SELECT %(hash)s, token_hash, now() + %(lifetime)s FROM users WHERE token_hash = %(token_hash)s
RETURNING hash

-- name: close_session
DELETE FROM sessions WHERE hash = %(hash)s
