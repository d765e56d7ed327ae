using Luxand;

public class Door
{
    public bool Admit(byte[] one, byte[] other)
    {
        float result = 0;
        FSDK.MatchFaces(ref one, ref other, ref result);
        return result >= 0.95f; // expect: comparison 0.95
    }
}
