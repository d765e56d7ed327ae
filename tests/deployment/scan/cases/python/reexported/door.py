from vision import DeepFace, same_person

from settings import MARK

same_person(a, b)  # expect: verdict default=0.68
DeepFace.verify(a, b, threshold=MARK)  # expect: verdict 0.59 0.8 key=settings.py:MARK
