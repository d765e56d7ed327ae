import dlib
import numpy

model = dlib.face_recognition_model_v1("weights.dat")


def same(image, shape, stored):
    descriptor = model.compute_face_descriptor(image, shape)
    return numpy.linalg.norm(stored - descriptor) < 0.55  # expect: comparison 0.55
