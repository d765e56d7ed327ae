from deepface.DeepFace import verify as same_person

from .engines import DeepFace
