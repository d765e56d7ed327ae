from deepface import DeepFace


def recognize_emotion(face, model, threshold=0.4):
    """Facial recognition of moods."""
    scores = model.predict(face)[0]
    confidence = scores.max()
    return LABELS[scores.argmax()] if confidence > threshold else None


def is_looking(face_landmarks):
    distance = euclidean(face_landmarks[36], face_landmarks[45])
    return distance > 40
