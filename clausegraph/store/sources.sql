-- name: of_analysis
SELECT part, as_of, digest, remedy, absence FROM sources
WHERE analysis_id = %(analysis_id)s AND part = coalesce(%(part)s, part) ORDER BY part

-- name: pin
INSERT INTO sources VALUES (%(analysis_id)s, %(part)s, %(as_of)s, %(digest)s, %(remedy)s, %(absence)s)
ON CONFLICT DO NOTHING RETURNING part
