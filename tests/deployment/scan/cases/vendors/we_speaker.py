import wespeaker

model = wespeaker.load_model("english")


def admit(one, other):
    return model.compute_similarity(one, other) > 0.75  # expect: comparison 0.75
