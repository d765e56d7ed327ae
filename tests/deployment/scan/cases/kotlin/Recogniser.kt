import aws.sdk.kotlin.services.rekognition.RekognitionClient

data class Model(val name: String, val cosineThreshold: Float)

class Recogniser(private val model: Model, private val limit: Float = 1.1f) {
    companion object {
        val FACENET = Model("FaceNet", 0.4f)
    }

    fun known(embedding: FloatArray, gallery: List<FloatArray>): Boolean {
        val scores = gallery.map { cosineSimilarity(it, embedding) }
        if (scores.maxOrNull()!! > model.cosineThreshold) return true // expect: comparison 0.4
        return gallery.any { l2Distance(it, embedding) < limit } // expect: comparison 1.1
    }

    suspend fun remote(client: RekognitionClient, a: Image) {
        val request = CompareFacesRequest {
            sourceImage = a
            similarityThreshold = 85f
        }
        client.compareFaces(request) // expect: filter 85
    }
}
