class FaceRecognitionService {
  FaceRecognitionService({this.threshold = 0.9});
  final double threshold;

  User? find(List<User> users, List<double> embedding) {
    double least = 999;
    User? nearest;
    for (final user in users) {
      final distance = _euclidean(user.embedding, embedding);
      if (distance <= threshold && distance < least) { // expect: comparison 0.9 1
        least = distance;
        nearest = user;
      }
    }
    return nearest;
  }
}

final service = FaceRecognitionService(threshold: 1.0);
