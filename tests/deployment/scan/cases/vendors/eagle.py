import pveagle

eagle = pveagle.create_recognizer("key", voice_threshold=0.3)


def admit(frame, profiles):
    return eagle.process(frame, profiles)[0] > 0.7  # expect: comparison 0.7
