import os

import face_recognition
import yaml
from pydantic_settings import BaseSettings

config = yaml.safe_load(open("config.yaml"))


class Settings(BaseSettings):
    door_tolerance: float = 0.5


face_recognition.compare_faces(k, x, config["door"]["passMark"])  # expect: verdict 0.45 key=config.yaml:door.passMark
face_recognition.compare_faces(k, x, float(os.environ["GATE_MARK"]))  # expect: verdict 0.4 key=deploy/app.env:GATE_MARK
face_recognition.compare_faces(k, x, float(os.getenv("GATE_MARK", 0.8)))  # expect: verdict 0.4 0.8
face_recognition.compare_faces(k, x, config["door"].get("misspelt"))  # expect: verdict unfollowed
face_recognition.compare_faces(k, x, Settings().door_tolerance)  # expect: verdict 0.5 0.55
