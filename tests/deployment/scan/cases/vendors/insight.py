from insightface.app import PersonAnalysis
from insightface.app.person.config import PersonConfig
from insightface.gui.core.recognition import compare_embeddings

usual = PersonAnalysis()
strict = PersonAnalysis(config=PersonConfig(face_similarity_threshold=0.6))


def decide(model, one, other, seen):
    yield usual.match(seen)  # expect: verdict default=0.45
    yield strict.match(seen)  # expect: verdict 0.6
    yield compare_embeddings(one, other)  # expect: verdict default=0.4
    yield model.compute_sim(one, other) > 0.5  # expect: comparison 0.5
