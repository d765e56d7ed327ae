import cv2

recognizer = cv2.face.LBPHFaceRecognizer_create()


def anyone(image):
    label, _ = recognizer.predict(image)  # expect: verdict default
    return label


def someone(image):
    label, conf = recognizer.predict(image)
    return label if conf < 70 else None  # expect: comparison 70
