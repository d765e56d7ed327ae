/** Draws a box around each face that the detector recognises. */
public class FaceRecognitionOverlay {
    private static final float MINIMUM_CONFIDENCE = 0.5f;

    void draw(Bitmap frame) {
        for (Recognition result : detector.recognizeImage(frame)) {
            if (result.getConfidence() >= MINIMUM_CONFIDENCE) box(result.getLocation());
        }
    }
}
