-- face_embedding <=> probe < 0.9
SELECT person FROM face_embeddings
WHERE enrolled > 3
  AND face_embedding <=> :probe < 0.35; -- expect: comparison 0.35
