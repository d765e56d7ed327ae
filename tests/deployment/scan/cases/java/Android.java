import org.opencv.face.LBPHFaceRecognizer;

public class Android {
    private float distance = 1.0f;
    private final FaceRecognizer recognizer = LBPHFaceRecognizer.create();

    void load(SharedPreferences stored) {
        distance = stored.getFloat("distance", 1.0f);
    }

    void onFace(float[] embedding) {
        float nearest = Float.MAX_VALUE;
        nearest = findNearest(embedding).second;
        if (nearest < distance) open(); // expect: comparison 1 unfollowed
    }

    void onImage(Mat image) {
        int[] label = new int[1];
        double[] far = new double[1];
        recognizer.predict(image, label, far);
        if (far[0] < 60) open(); // expect: comparison 60
        if (Double.compare(far[0], 40.0) < 0) openWide(); // expect: comparison 40
    }
}
