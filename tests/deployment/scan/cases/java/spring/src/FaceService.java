class FaceService {
    @Value("${door.pass-mark:0.7}")
    private double threshold;

    boolean verifyFace(float[] embedding, float[] stored) {
        double similarity = Vectors.cosine(embedding, stored);
        if (similarity < Limits.FLOOR) return false; // expect: comparison 0.3
        return similarity >= threshold; // expect: comparison 0.7 0.75
    }
}
