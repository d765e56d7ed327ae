using ViewFaceCore.Core;

public class Door
{
    public bool Admit(float[] one, float[] other)
    {
        var recognizer = new FaceRecognizer();
        return recognizer.IsSelf(one, other); // expect: verdict default=0.62
    }
}
