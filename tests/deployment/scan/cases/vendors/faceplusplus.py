import requests

URL = "https://api-us.faceplusplus.com/facepp/v3/compare"


def by_own_mark(images):
    return requests.post(URL, files=images).json()["confidence"] > 80  # expect: comparison 80


def by_vendors_mark(images):
    reply = requests.post(URL, files=images).json()
    return reply["confidence"] > reply["thresholds"]["1e-4"]  # expect: comparison default=69.101
