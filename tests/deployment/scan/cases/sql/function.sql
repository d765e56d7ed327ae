CREATE FUNCTION match_faces(probe vector(512), match_threshold float DEFAULT 0.6)
RETURNS TABLE (id bigint) AS $$
  SELECT id FROM faces
  WHERE 1 - (faces.embedding <=> probe) > match_threshold -- expect: comparison 0.6 unfollowed
$$ LANGUAGE sql;
