public class FaceOptions
{
    public double MatchThreshold { get; set; } = 0.5;
}
