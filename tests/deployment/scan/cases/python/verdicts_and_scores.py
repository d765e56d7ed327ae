import logging

from deepface import DeepFace
from speechbrain.inference import SpeakerRecognition

voices = SpeakerRecognition.from_hparams("model")


def by_score(a, b):
    result = DeepFace.verify(a, b, model_name="Facenet")
    logging.info("vendor says %s", result["verified"])
    return result["distance"] < 0.8  # expect: comparison 0.8 certainty=known model=Facenet metric=cosine


def by_both(a, b):
    result = DeepFace.verify(a, b)  # expect: verdict default=0.68
    return result["verified"] and result["distance"] < 0.5  # expect: comparison 0.5 certainty=likely


def by_vendors_threshold(a, b):
    result = DeepFace.verify(a, b)  # expect: verdict default=0.68
    return result["distance"] <= result["threshold"]


def handed_out(a, b):
    result = DeepFace.verify(a, b)  # expect: verdict default=0.68
    if result.get("distance") < 0.5:  # expect: comparison 0.5
        publish(result)


def as_percentage(a, b):
    closeness = (1 - DeepFace.verify(a, b)["distance"]) * 100
    return closeness > 60  # expect: comparison 0.4


def bent(a, b):
    distance = DeepFace.verify(a, b)["distance"]
    return distance * weight() < 0.5  # expect: comparison 0.5 unfollowed


def cut_off(a, b):
    return min(DeepFace.verify(a, b)["distance"], 0.1) < 0.5  # expect: comparison 0.5 unfollowed


def computed_model(a, b, request):
    return DeepFace.verify(a, b, model_name=request.model, threshold=0.3)  # expect: verdict 0.3 unfollowed


def by_voice(a, b):
    score, _ = voices.verify_batch(a, b)
    return score.item() >= 0.41  # expect: comparison 0.41 product=SpeakerRecognition.verify_batch


def by_voice_verdict(a, b):
    score, same = voices.verify_batch(a, b)  # expect: verdict default=0.25
    return same


DeepFace.find(a, db, "VGG-Face", "cosine", True, "opencv", True, 0, 0.3)  # expect: filter 0.3
DeepFace.find(a, db, similarity_search=True)
DeepFace.search(a, search_method="ann")  # expect: filter default=1.17 metric=euclidean
