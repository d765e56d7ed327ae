import re

import cv2

model = cv2.FaceRecognizerSF.create("sface.onnx", "")


def same(one, other, name):
    re.match("[a-z]+", name)
    usual = model.match(one, other) >= 0.4  # expect: comparison 0.4 metric=cosine
    cosine = model.match(one, other, cv2.FaceRecognizerSF_FR_COSINE) >= 0.363  # expect: comparison 0.363 metric=cosine
    norm = model.match(one, other, cv2.FaceRecognizerSF_FR_NORM_L2) <= 1.1  # expect: comparison 1.1 metric=norm_l2
    return usual and cosine and norm
