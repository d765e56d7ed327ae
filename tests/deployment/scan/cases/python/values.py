import os
from dataclasses import dataclass

import face_recognition as fr

MARK = 0.5
TWICE = 0.5
TWICE = 0.8
LIMITS = {"door": {"mark": 0.45}}


class Settings:
    mark = 0.42


def from_environment(name, fallback):
    return float(os.environ.get(name, fallback))


OTHER = from_environment("RETRY_PAUSE", 3)
fr.compare_faces(k, x, MARK)  # expect: verdict 0.5 key=app.py:MARK
fr.compare_faces(k, x, TWICE)  # expect: verdict 0.5 0.8
fr.compare_faces(k, x, MARK + 0.2)  # expect: verdict 0.7 key=
fr.compare_faces(k, x, 80 / 100)  # expect: verdict 0.8
fr.compare_faces(k, x, 1 / 3)  # expect: verdict unfollowed
fr.compare_faces(k, x, float(os.getenv("DOOR_MARK", "0.8")))  # expect: verdict 0.8
fr.compare_faces(k, x, float(os.environ["DOOR_MARK"]))  # expect: verdict unfollowed
fr.compare_faces(k, x, from_environment("DOOR_MARK", 0.4))  # expect: verdict 0.4
fr.compare_faces(k, x, LIMITS["door"]["mark"])  # expect: verdict 0.45 key=app.py:LIMITS.door.mark
fr.compare_faces(k, x, LIMITS.get("misspelt"))  # expect: verdict default=0.6
fr.compare_faces(k, x, LIMITS.get("misspelt", 0.3))  # expect: verdict 0.3
fr.compare_faces(k, x, Settings.mark)  # expect: verdict 0.42 key=app.py:Settings.mark
fr.compare_faces(k, x, 0.4 if strict else 0.7)  # expect: verdict 0.4 0.7
fr.compare_faces(k, x, tolerance=None)  # expect: verdict default=0.6
fr.compare_faces(k, x, tolerance=0.6)  # expect: verdict 0.6 at_default=true
fr.compare_faces(k, x, **{"tolerance": 0.35})  # expect: verdict 0.35
fr.compare_faces(k, x, **load_options())  # expect: verdict unfollowed


def check(known, probe, mark=0.55):
    return fr.compare_faces(known, probe, mark)  # expect: verdict 0.55 0.65


def check_or_usual(known, probe, mark=None):
    if mark is None:
        mark = MARK
    return fr.compare_faces(known, probe, mark)  # expect: verdict 0.5


def check_as_asked(request):
    return fr.compare_faces(k, x, request.json.get("tolerance", 0.5))  # expect: verdict 0.5 unfollowed


class Door:
    def __init__(self, mark):
        self.mark = mark

    def opens(self):
        return fr.compare_faces(k, x, self.mark)  # expect: verdict 0.41 0.43


class SideDoor(Door):
    def __init__(self):
        super().__init__(0.43)


@dataclass
class Band:
    floor: float
    top: float


FRONT, BACK = Band(0.2, 0.3), Band(0.6, top=0.7)
fr.compare_faces(k, x, FRONT.top)  # expect: verdict 0.3
check(k, x, mark=0.65)
Door(0.41)
