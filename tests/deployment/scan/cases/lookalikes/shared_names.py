"""Functions and paths that share a name with a matcher's, and words that hold a mark."""

import analytics
import requests
from sklearn.svm import SVC

interfaceApi = surfaceBody = interfacePP = fluxAndFlow = None


def run(rows, token, index, host):
    analytics.identify(token)
    index.find_similar(rows)
    index.search(rows, threshold=0.4)
    index.match(rows)
    requests.post(f"{host}/interface/v1.0/verify", json={"token": token})
    requests.post(f"{host}/recognize", json={"threshold": 0.5})
    return SVC().predict(rows)
