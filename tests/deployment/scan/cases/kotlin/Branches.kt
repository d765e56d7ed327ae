object Limits {
    const val SAME = 0.7f
}

class FaceVerifier {
    fun check(a: FloatArray, b: FloatArray): String {
        try {
            val similarity = cosine(a, b)
            similarity.takeIf { it > 0.5f } // expect: comparison 0.5
            return when {
                similarity >= Limits.SAME -> "yes" // expect: comparison 0.7
                else -> "no"
            }
        } catch (error: Exception) {
            return "no"
        }
    }
}
