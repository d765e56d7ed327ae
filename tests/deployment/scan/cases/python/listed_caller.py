from acme import engine


def admit(a, b):
    score = engine.run(a, b)
    if len(a) < 3:
        return False
    return score >= 0.41  # expect: comparison 0.41
