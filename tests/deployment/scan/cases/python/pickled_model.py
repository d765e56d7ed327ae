import pickle

import cv2

trainer = cv2.face.LBPHFaceRecognizer_create(threshold=80)


def who(image):
    return trainer.predict(image)[0]  # expect: verdict 80


def sure(model, image):
    result = model.predict(image)
    confidence = int(100 * (1 - result[1] / 300))
    return confidence > 82  # expect: comparison 82 unfollowed
