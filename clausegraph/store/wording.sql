-- name: save
INSERT INTO wording VALUES (%(analysis_id)s, %(hash)s, %(body)s) ON CONFLICT DO NOTHING

-- name: load
SELECT hash, body FROM wording WHERE analysis_id = %(analysis_id)s AND hash = ANY (string_to_array(%(hashes)s, ' '))
