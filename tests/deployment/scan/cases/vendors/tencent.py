from tencentcloud.iai.v20200303 import iai_client, models

client = iai_client.IaiClient(credentials, "ap-guangzhou")


def decide():
    yield client.CompareFace(models.CompareFaceRequest()).Score > 70  # expect: comparison 70
    yield client.VerifyFace(models.VerifyFaceRequest()).IsMatch  # expect: verdict default=60
    yield client.VerifyPerson(models.VerifyPersonRequest()).IsMatch  # expect: verdict default
    yield client.SearchFaces(models.SearchFacesRequest())  # expect: filter default=0


def search():
    request = models.SearchPersonsRequest()
    request.FaceMatchThreshold = 80
    return client.SearchPersons(request)  # expect: filter 80
