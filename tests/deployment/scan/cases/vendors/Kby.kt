import com.kbyai.facesdk.FaceSDK

fun admit(one: ByteArray, other: ByteArray): Boolean {
    val result = FaceSDK.similarityCalculation(one, other)
    return result > 0.7f // expect: comparison 0.7
}
