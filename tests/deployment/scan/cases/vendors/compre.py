from compreface import CompreFace

service = CompreFace("http://faces", "8000").init_face_verification("key")


def admit(one, other):
    reply = service.verify(one, other, {"det_prob_threshold": 0.8})
    return reply["result"][0]["face_matches"][0]["similarity"] >= 0.9  # expect: comparison 0.9
