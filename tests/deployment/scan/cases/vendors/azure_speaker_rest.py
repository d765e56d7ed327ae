import requests


def admit(endpoint, profile, audio):
    url = f"{endpoint}/speaker-recognition/verification/text-independent/profiles/{profile}:verify"
    return requests.post(url, data=audio).json()["recognitionResult"] == "Accept"  # expect: verdict default=0.5
