import org.bytedeco.opencv.opencv_face.LBPHFaceRecognizer;

class Door {
    int name(Mat face) {
        FaceRecognizer model = LBPHFaceRecognizer.create(1, 8, 8, 8, 75);
        return model.predict_label(face); // expect: verdict 75
    }
}
