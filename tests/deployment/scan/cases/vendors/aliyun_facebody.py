from alibabacloud_facebody20191230.client import Client


def admit(client: Client, request):
    return client.compare_face(request).body.data.confidence > 75  # expect: comparison 75
