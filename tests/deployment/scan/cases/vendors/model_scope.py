from modelscope.pipelines import pipeline

THRESHOLD = 0.4
speakers = pipeline(task="speaker-verification", model="campplus")
words = pipeline(task="auto-speech-recognition", model="paraformer")


def verify(one, other):
    return speakers([one, other])["score"] >= THRESHOLD  # expect: comparison 0.4
