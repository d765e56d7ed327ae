using Emgu.CV.Face;

public class Door
{
    public int ByEmgu(Mat face)
    {
        var model = new EigenFaceRecognizer(80, 3500);
        return model.Predict(face).Label; // expect: verdict 3500
    }

    public int ByOpenCvSharp(Mat face)
    {
        var model = OpenCvSharp.Face.FisherFaceRecognizer.Create();
        return model.Predict(face); // expect: verdict default
    }

    public string ByEarlierEmgu(Mat face)
    {
        var model = new EigenObjectRecognizer(images, names, 2500, ref criteria);
        return model.Recognize(face); // expect: verdict 2500
    }
}
