from aip import AipFace

client = AipFace("app", "key", "secret")


def admit(images):
    return client.match(images)["result"]["score"] > 85  # expect: comparison 85
