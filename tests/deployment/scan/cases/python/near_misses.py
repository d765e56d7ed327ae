import logging

from deepface import DeepFace

log = logging.getLogger(__name__)


def login(a, b, door):
    result = DeepFace.verify(a, b, threshold=0.59)  # expect: verdict 0.59
    if result["distance"] > 0.5:
        log.warning("close call")
    if result["distance"] < 0.8:  # expect: comparison 0.8
        log.info("letting in")
        door.open()
    return result["verified"]
