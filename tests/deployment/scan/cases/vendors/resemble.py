import numpy
from resemblyzer import VoiceEncoder

encoder = VoiceEncoder()


def admit(audio, stored):
    return numpy.inner(encoder.embed_utterance(audio), stored) > 0.8  # expect: comparison 0.8
