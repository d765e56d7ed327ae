import sherpa_onnx

manager = sherpa_onnx.SpeakerEmbeddingManager(192)


def decide(embedding, name):
    yield manager.search(embedding, threshold=0.55)  # expect: verdict 0.55
    yield manager.verify(name, embedding, 0.65)  # expect: verdict 0.65
