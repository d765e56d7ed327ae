from deepface import DeepFace


def gap_between(a, b):
    return DeepFace.verify(a, b, distance_metric="euclidean_l2")["distance"]
