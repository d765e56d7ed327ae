import boto3

client = boto3.client("rekognition")


def search(collection, face, image, video):
    yield client.search_faces(CollectionId=collection, FaceId=face)  # expect: filter default=80
    yield client.search_faces_by_image(CollectionId=collection, Image=image)  # expect: filter default=80
    yield client.search_users(CollectionId=collection, UserMatchThreshold=95)  # expect: filter 95
    yield client.search_users_by_image(CollectionId=collection, Image=image)  # expect: filter default=80
    yield client.start_face_search(CollectionId=collection, Video=video, FaceMatchThreshold=90)  # expect: filter 90
    yield client.associate_faces(CollectionId=collection, FaceIds=[face])  # expect: verdict default=75
    yield client.create_stream_processor(Settings={"FaceSearch": {"FaceMatchThreshold": 97}})  # expect: filter 97
