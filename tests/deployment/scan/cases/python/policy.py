import boto3
import face_recognition
from checker import Policy
from deepface import DeepFace
from nemo.collections.asr.models import EncDecSpeakerLabelModel

login = Policy.load("login")
unused = Policy.load(name="another")


def decided(a, b):
    return login.decide(DeepFace.verify(a, b)["distance"])  # expect: score policy=login


def only_present(a, b):
    return DeepFace.verify(a, b)["verified"]  # expect: verdict default=0.68 policy=


def both(a, b):
    result = DeepFace.verify(a, b)  # expect: verdict default=0.68 policy=
    return result["verified"] or login.decide(result["distance"]).accepted


def on_a_boolean(a, b):
    model = EncDecSpeakerLabelModel.from_pretrained("titanet")
    return login.decide(model.verify_speakers(a, b))  # expect: verdict default=0.7 policy=


def nudged(a, b):
    return login.decide(DeepFace.verify(a, b)["distance"] - 0.2)  # expect: score unfollowed


def chosen_late(name, known, probe):
    return Policy.load(name).decide(min(face_recognition.face_distance(known, probe)))  # expect: score policy=*


def searched(image):
    client = boto3.client("rekognition")
    reply = client.search_faces_by_image(Image=image, FaceMatchThreshold=70)  # expect: filter 70 policy=login
    return login.triage({match["Face"]["FaceId"]: match["Similarity"] for match in reply["FaceMatches"]})
