using Microsoft.CognitiveServices.Speech;

public class Line
{
    public async Task<bool> Admit(VoiceProfile profile)
    {
        await new SpeechRecognizer(config, audio).RecognizeOnceAsync();
        var recognizer = new SpeakerRecognizer(config, audio);
        var model = SpeakerVerificationModel.FromProfile(profile);
        var result = await recognizer.RecognizeOnceAsync(model); // expect: verdict default=0.5
        return result.Reason == ResultReason.RecognizedSpeaker;
    }
}
