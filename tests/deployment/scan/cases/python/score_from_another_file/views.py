from engine import gap_between


def admit(a, b):
    value = gap_between(a, b)
    return value < 0.9  # expect: comparison 0.9 metric=euclidean_l2 certainty=known
