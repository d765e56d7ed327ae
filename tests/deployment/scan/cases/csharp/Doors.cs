using Amazon.Rekognition;
using Microsoft.Azure.CognitiveServices.Vision.Face;

public class Doors
{
    private const double Mark = 0.7;
    private readonly IFaceClient _faces;
    public float Similarity { get; set; } = 92f;

    public async Task<bool> ByVerdict(Guid a, Guid b)
    {
        var result = await _faces.Face.VerifyFaceToFaceAsync(a, b); // expect: verdict default=0.5
        return result.IsIdentical;
    }

    public async Task<bool> ByScore(Guid a, Guid b)
    {
        VerifyResult result = await _faces.Face.VerifyFaceToFaceAsync(a, b);
        return result.Confidence >= Mark; // expect: comparison 0.7 certainty=known
    }

    public async Task Remote(AmazonRekognitionClient client, Image a)
    {
        CompareFacesRequest request = new() { SourceImage = a, SimilarityThreshold = Similarity };
        await client.CompareFacesAsync(request); // expect: filter 92
    }
}
