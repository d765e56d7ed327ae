def is_close(a, b, threshold=0.5):
    return cosine(a, b) <= threshold  # expect: comparison 0.5
