using FaceRecognitionDotNet;

public class Door
{
    public bool Usual(FaceEncoding a, FaceEncoding b) => FaceRecognition.CompareFace(a, b); // expect: verdict default=0.6
    public bool Strict(FaceEncoding a, FaceEncoding b) => FaceRecognition.CompareFace(a, b, 0.5); // expect: verdict 0.5
}
