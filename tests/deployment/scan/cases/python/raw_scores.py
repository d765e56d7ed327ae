import cv2
import face_recognition
import numpy as np
from scipy.spatial.distance import cosine

THRESHOLD = 0.45


def nearest(known, probe):
    gaps = face_recognition.face_distance(known, probe)
    best = np.argmin(gaps)
    return gaps[best] < 0.6  # expect: comparison 0.6 certainty=likely at_default=true


def identify(gallery, embedding):
    best_score, best_name = -1, None
    for name, stored in gallery.items():
        score = np.dot(stored, embedding) / (np.linalg.norm(stored) * np.linalg.norm(embedding))
        if score > best_score:
            best_score, best_name = score, name
    if not 0 <= best_score <= 1:
        raise ValueError
    print("sure" if best_score > 0.9 else "unsure")
    return best_name if best_score >= THRESHOLD else None  # expect: comparison 0.45


def same(first_embedding, second_embedding):
    d = cosine(first_embedding, second_embedding)
    return THRESHOLD > d  # expect: comparison 0.45


def usable(face, image, blinks, faces):
    if face.det_score < 0.5 or len(faces) > 2 or blinks < 3:
        return False
    eye_distance = np.linalg.norm(face.left_eye - face.right_eye)
    sharpness = cv2.Laplacian(image, cv2.CV_64F).var()
    return eye_distance > 30 and sharpness > 100 and face.liveness_score > THRESHOLD
