import cognitive_face as CF
from azure.ai.vision.face import FaceClient


def by_verdict(client: FaceClient, one, other, group, person):
    pair = client.verify_face_to_face(face_id1=one, face_id2=other)  # expect: verdict default=0.5
    member = client.verify_from_large_person_group(face_id=one, person_id=person)  # expect: verdict default=0.5
    earlier = CF.face.verify(one, other)  # expect: verdict default=0.5
    return pair.is_identical and member.is_identical and earlier["isIdentical"]


def search(client: FaceClient, faces, group):
    yield client.identify_from_large_person_group(face_ids=faces, confidence_threshold=0.7)  # expect: filter 0.7
    yield client.face.identify(faces, group)  # expect: filter default
    yield client.face.identify(faces, group, None, 1, 0.65)  # expect: filter 0.65
    yield client.identify(faceIds=faces, personGroupId=group, confidenceThreshold=0.9)  # expect: filter 0.9
    yield CF.face.identify(faces, group, threshold=0.8)  # expect: filter 0.8
    yield client.find_similar(face_id=faces[0], face_ids=faces)  # expect: filter default
    yield client.find_similar(face_id=faces[0], face_ids=faces, mode="matchFace")
