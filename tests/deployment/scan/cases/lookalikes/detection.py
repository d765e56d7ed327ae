import cv2
from deepface import DeepFace

net = cv2.dnn.readNet("face_detector.pb")


def faces_in(image, threshold=0.7):
    detections = net.forward()
    for row in detections:
        confidence = row[2]
        if confidence > threshold:
            yield row


def is_happy(image):
    result = DeepFace.analyze(image, actions=["emotion"])[0]
    return result["emotion"]["happy"] > 60 and result["face_confidence"] > 0.9
