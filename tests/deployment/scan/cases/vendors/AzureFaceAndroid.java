import com.microsoft.projectoxford.face.FaceServiceClient;

class Reception {
    private FaceServiceClient client;

    void search(String group, UUID[] faces) {
        show(client.identity(group, faces, 1)); // expect: filter default
        show(client.identity(group, faces, 0.7f, 1)); // expect: filter 0.7
        show(client.identityInLargePersonGroup(group, faces, 5)); // expect: filter default
    }
}
