import software.amazon.awssdk.services.rekognition.RekognitionClient;

class Builders {
    private static final float MARK = 90F;
    private RekognitionClient client;

    void second(Image a, Image b) {
        CompareFacesRequest request = CompareFacesRequest.builder().sourceImage(a).similarityThreshold(MARK).build();
        CompareFacesResponse response = client.compareFaces(request); // expect: filter 90
        for (CompareFacesMatch match : response.faceMatches()) {
            if (match.similarity() > 97) open(); // expect: comparison 97 product="Rekognition CompareFaces"
        }
    }

    void first(Image a, boolean strict) {
        SearchFacesByImageRequest request = new SearchFacesByImageRequest().withImage(a);
        if (strict) {
            request.setFaceMatchThreshold(99f);
        }
        client.searchFacesByImage(request); // expect: filter 99 default=80
    }

    void whole(Image a) {
        client.compareFaces(r -> r.sourceImage(a).similarityThreshold(171 / 2)); // expect: filter unfollowed
    }
}
