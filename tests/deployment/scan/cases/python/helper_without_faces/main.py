from maths import is_close
from model import face_embedding

is_close(face_embedding(a), face_embedding(b))
