from insightface.app import FaceAnalysis

app = FaceAnalysis()


def compare(first, second):
    a, b = app.get(first)[0], app.get(second)[0]
    return {"score": float(a.normed_embedding @ b.normed_embedding)}
