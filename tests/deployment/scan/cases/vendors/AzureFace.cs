using Azure.AI.Vision.Face;
using Microsoft.ProjectOxford.Face;

public class Reception
{
    private readonly FaceClient _client;
    private readonly IFaceServiceClient _earlier = new FaceServiceClient(key);

    public async Task<bool> Admit(Guid[] faces, string group)
    {
        await _client.IdentifyFromLargePersonGroupAsync(faces, group, 1, 0.75f); // expect: filter 0.75
        await _earlier.IdentifyAsync(group, faces); // expect: filter default
        await _earlier.IdentifyAsync(group, faces, confidenceThreshold: 0.6f); // expect: filter 0.6
        var result = await _earlier.VerifyAsync(faces[0], faces[1]); // expect: verdict default=0.5
        return result.IsIdentical;
    }
}
