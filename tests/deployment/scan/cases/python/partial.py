from functools import partial

from deepface import DeepFace

strict = partial(DeepFace.verify, threshold=0.3)  # expect: verdict 0.3 0.8
late = partial(DeepFace.verify, model_name="ArcFace")  # expect: verdict 0.5
other = partial(DeepFace.verify, threshold=0.3)  # expect: verdict 0.3 unfollowed


def admit(a, b):
    if other(a, b, distance_metric="euclidean_l2", align=a.is_tilted)["verified"]:
        return True
    return strict(a, b, threshold=0.8)["verified"] or late(a, b, threshold=0.5)["verified"]
