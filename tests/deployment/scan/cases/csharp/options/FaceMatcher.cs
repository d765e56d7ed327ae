public class FaceMatcher
{
    private readonly FaceOptions _options;

    public FaceMatcher(IOptions<FaceOptions> options) => _options = options.Value;

    public bool Same(float[] a, float[] b) => Cosine(a, b) >= _options.MatchThreshold; // expect: comparison 0.5 0.6

    public bool Sure(double similarity) => similarity is > 0.9; // expect: comparison 0.9
}
