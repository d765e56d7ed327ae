from deepface import DeepFace

DeepFace.verify(a, b  # expect: unread
