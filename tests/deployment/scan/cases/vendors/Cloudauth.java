import com.aliyun.cloudauth20190307.Client;

class Door {
    boolean admit(Client client, CompareFacesRequest request) {
        return client.compareFaces(request).getBody().getData().getSimilarityScore() > 85; // expect: comparison 85
    }
}
