"""Face verification, with its scores put into words."""


def describe_enrolment(similarity):
    if similarity >= 0.85:
        quality = "excellent"
    elif similarity >= 0.7:
        quality = "good"
    else:
        quality = "poor"
    return quality


def route(similarity):
    if similarity >= 0.8:  # expect: comparison 0.8
        step = "accept"
    elif similarity >= 0.6:  # expect: comparison 0.6
        step = "review"
    else:
        step = "reject"
    return step


def open_door(similarity, door):
    if similarity >= 0.9:  # expect: comparison 0.9
        door.open()
    elif similarity >= 0.5:  # expect: comparison 0.5
        print("Come closer")


def check_export(cosine):
    assert cosine > 0.999


def is_holder(selfie_vector, document_vector):
    distance = cosine_distance(selfie_vector, document_vector)
    return distance <= 0.4  # expect: comparison 0.4
