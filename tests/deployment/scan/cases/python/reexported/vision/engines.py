from deepface import DeepFace
