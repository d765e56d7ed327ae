import cv2

open_to_all = cv2.face.LBPHFaceRecognizer_create()
limited = cv2.face.LBPHFaceRecognizer_create(1, 8, 8, 8, 65)
eigen = cv2.face.EigenFaceRecognizer_create(threshold=4000)
fisher = cv2.face.FisherFaceRecognizer.create(0, 500)
mood = load_model("mood.h5")


def names(face):
    yield mood.predict(face)
    yield open_to_all.predict(face)[0]  # expect: verdict default
    yield limited.predict(face)[0]  # expect: verdict 65
    yield eigen.predict(face)[0]  # expect: verdict 4000
    yield fisher.predict(face)[0]  # expect: verdict 500


def admit(face):
    person, distance = open_to_all.predict(face)
    return person if distance < 60 else None  # expect: comparison 60
