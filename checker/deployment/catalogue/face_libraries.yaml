# Face matchers that run inside the application, other than those with a file of their own.

- vendor: timesler
  product: facenet-pytorch
  source: "facenet-pytorch 2.6.0 (embeddings only; MTCNN's thresholds are for detection)"
  modality: face
  marks: [InceptionResnetV1]
  packages: [facenet-pytorch]

- vendor: ViewFaceCore
  product: ViewFaceCore
  default: 0.62
  source: "ViewFaceCore/ViewFaceCore@623e1ec src/ViewFaceCore/Configs/FaceRecognizeConfig.cs:28-30; Core/FaceRecognizer.cs:103"
  variants:
    - {model: Normal, default: 0.62}
    - {model: Mask, default: 0.48}
    - {model: Light, default: 0.55}
  modality: face
  scales: [{closer: higher}]
  marks: [ViewFaceCore]
  packages: [ViewFaceCore]
  calls:
    - function: IsSelf
      marked: true
      threshold: {name: Threshold, of_maker: true}
      made_by: [FaceRecognizer, ViewFace]
      model: {name: FaceType, default: Normal}

- vendor: SeetaTech
  product: SeetaFace
  default: 0.7
  basis: sample
  source: "seetafaceengine/SeetaFace2@a587833 example/search/example.cpp:28; FaceRecognizer/include/seeta"
  modality: face
  scales: [{closer: higher}]
  marks: [seeta/FaceRecognizer, seeta/FaceDatabase, seeta/FaceEngine]
  calls:
    - {function: CalculateSimilarity, marked: true, returns: score}
    - {function: QueryAbove, marked: true, threshold: {name: threshold, position: 2}, filters: true}

- vendor: ArcSoft
  product: ArcSoft ArcFace SDK
  default: 0.8
  basis: guidance
  source: "the comment on ASFFaceFeatureCompare in the SDK's header (0.82 for identity documents), seen only in third-party copies"
  modality: face
  scales: [{closer: higher}]
  marks: [arcsoft_face_sdk, com.arcsoft.face, ASFFaceFeatureCompare]
  calls:
    - {function: ASFFaceFeatureCompare, marked: true, returns: score, score_argument: 3}

- vendor: KBY-AI
  product: KBY-AI Face SDK
  default: 0.8
  basis: sample
  source: "kby-ai/FaceRecognition-Android@7f76c2b app/src/main/java/com/kbyai/facerecognition/SettingsActivity.kt:16"
  modality: face
  scales: [{closer: higher}]
  marks: [kbyai.facesdk]
  calls:
    - {function: similarityCalculation, marked: true, returns: score}

- vendor: Regula
  product: Face SDK (Flutter)
  default: 0.75
  basis: sample
  source: "regulaforensics/flutter_face_api@67b7748 example/lib/main.dart:45; lib/flutter_face_api.dart:242"
  modality: face
  scales: [{closer: higher}]
  marks: [flutter_face_api, regula.facesdk, splitComparedFaces, MatchFacesSimilarityThresholdSplit]
  score_fields: [similarity]
  calls:
    - {function: splitComparedFaces, marked: true, threshold: {name: similarityThreshold, position: 1}}
    - {function: matchFacesSimilarityThresholdSplit, marked: true, threshold: {name: similarityThreshold, position: 1}}

- vendor: Luxand
  product: Luxand FaceSDK matching
  source: "Luxand/FaceSDK-documentation@90be8bd Luxand_FaceSDK_v8_3.md:3878,4203 (the threshold comes from a chosen error rate)"
  modality: face
  scales: [{closer: higher}]
  marks: [luxand.fsdk, using luxand, luxandfacesdk, FSDK_MatchFaces, FSDK.MatchFaces]
  calls:
    - {function: FSDK_MatchFaces, marked: true, returns: score, score_argument: 2}
    - {function: MatchFaces, marked: true, returns: score, score_argument: 2}

- vendor: Luxand
  product: Luxand FaceSDK Tracker
  default: 0.992
  source: "Luxand/FaceSDK-documentation@90be8bd Luxand_FaceSDK_v8_3.md:6067"
  modality: face
  scales: [{closer: higher}]
