DeepFace = None


def load():
    global DeepFace
    from deepface import DeepFace


def library():
    from deepface import DeepFace as module

    return module


def check(a, b):
    DeepFace.verify(a, b)  # expect: verdict default=0.68
    return library().verify(a, b, model_name="ArcFace")["verified"]  # expect: verdict default=0.68 model=ArcFace
