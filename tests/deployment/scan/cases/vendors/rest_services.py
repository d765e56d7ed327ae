import requests


def deepstack(host, image):
    return requests.post(f"{host}/v1/vision/face/recognize", files=image)  # expect: filter default=0.67


def kairos(image):
    return requests.post("https://api.kairos.com/recognize", json={"threshold": 0.7})  # expect: filter 0.7


def verihubs(images):
    reply = requests.post("https://api.verihubs.com/v1/face/compare", json=images)  # expect: verdict default
    return reply.json()["similarity_status"]


def didit(images):
    return requests.post("https://verification.didit.me/v3/face-match/", files=images)  # expect: verdict default=30


def facetec(host):
    return requests.post(f"{host}/3d-db/search", json={"minMatchLevel": 12})  # expect: filter 12


def innovatrics_watchlist(host):
    return requests.post(f"{host}/api/v1/Watchlists/Search", json={})  # expect: filter default=40


def innovatrics_faces(host):
    return requests.post(f"{host}/api/v1/Faces/Search", json={"threshold": 45})  # expect: filter 45
