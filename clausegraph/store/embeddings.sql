-- name: load
SELECT vectors FROM embeddings WHERE model = %(model)s AND digest = %(digest)s

-- name: save
INSERT INTO embeddings VALUES (%(model)s, %(digest)s, %(vectors)s) ON CONFLICT DO NOTHING
