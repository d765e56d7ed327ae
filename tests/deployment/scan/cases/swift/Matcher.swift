import CoreML

enum Limits {
    static let match: Float = 0.8
}

final class FaceMatcher {
    private let threshold: Float

    init(threshold: Float = 0.65) {
        self.threshold = threshold
    }

    func same(_ embedding: [Float], as stored: [Float], enabled: Bool) -> Bool {
        let distance = l2(embedding, stored)
        if distance * 1000 < 700 && enabled { return true } // expect: comparison 0.7
        guard cosineSimilarity(embedding, stored) >= Limits.match else { return false } // expect: comparison 0.8
        return distance <= threshold // expect: comparison 0.65 0.6
    }
}

let strict = FaceMatcher(threshold: 0.6)
