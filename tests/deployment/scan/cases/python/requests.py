import requests

ENDPOINT = "https://faces.example.org/face/v1.0/"


def same(a, b):
    reply = requests.post(ENDPOINT + "verify", json={"faceId1": a, "faceId2": b}).json()
    return reply["confidence"] > 0.7  # expect: comparison 0.7 certainty=known


def who(ids):
    return requests.post("{}identify".format(ENDPOINT), json={"faceIds": ids})  # expect: filter default


def compare(a, b):
    reply = requests.post("https://api-us.faceplusplus.com/facepp/v3/compare", files=[a, b]).json()
    return reply["confidence"] > reply["thresholds"]["1e-4"]  # expect: comparison default=69.101
