import 'package:flutter_face_api/flutter_face_api.dart';

Future<bool> admit(MatchFacesResponse response) async {
  final split = await FaceSDK.instance.splitComparedFaces(response.results, 0.85); // expect: verdict 0.85
  return split.matchedFaces.isNotEmpty;
}
