# Vendors' default thresholds, each as read from the source that its row names.
# Rows have the shape of those under `vendors` in a governance document.

- vendor: AWS
  product: Rekognition CompareFaces
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, operation CompareFaces"
  calls:
    - function: compare_faces
      client: rekognition
      keywords: [SourceImage, TargetImage]
      threshold: {name: SimilarityThreshold}
      filters: true

- vendor: AWS
  product: Rekognition SearchFaces
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, SearchFacesRequest"
  calls:
    - function: search_faces
      client: rekognition
      keywords: [CollectionId, FaceId]
      threshold: {name: FaceMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition SearchFacesByImage
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, SearchFacesByImageRequest"
  calls:
    - function: search_faces_by_image
      client: rekognition
      keywords: [CollectionId, Image]
      threshold: {name: FaceMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition StartFaceSearch
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, StartFaceSearchRequest"
  calls:
    - function: start_face_search
      client: rekognition
      keywords: [CollectionId, Video]
      threshold: {name: FaceMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition stream processor
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, FaceSearchSettings (values below 80 are set to 80)"

- vendor: AWS
  product: Rekognition SearchUsers
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, SearchUsersRequest (worded as a minimum)"
  calls:
    - function: search_users
      client: rekognition
      keywords: [CollectionId]
      threshold: {name: UserMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition SearchUsersByImage
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, SearchUsersByImageRequest (worded as a minimum)"
  calls:
    - function: search_users_by_image
      client: rekognition
      keywords: [CollectionId, Image]
      threshold: {name: UserMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition AssociateFaces
  default: 75
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, AssociateFacesRequest (worded as a minimum)"
  calls:
    - function: associate_faces
      client: rekognition
      keywords: [CollectionId, FaceIds]
      threshold: {name: UserMatchThreshold}

- vendor: AWS
  product: Amazon Connect Voice ID authentication
  default: 90
  source: "awsdocs/amazon-connect-admin-guide@3d55bca doc_source/set-voice-id.md (old copy; support ends 2026-05-20 per docs.aws.amazon.com); range from botocore 1.45.11 voice-id model; guide says above/below, API says minimum"

- vendor: AWS
  product: Amazon Connect Voice ID fraud watchlist
  default: 20
  source: "awsdocs/amazon-connect-admin-guide@3d55bca doc_source/set-voice-id.md (old copy; support ends 2026-05-20 per docs.aws.amazon.com); range from botocore 1.45.11 voice-id model; current default not checked"

- vendor: Microsoft
  product: Azure Face verify
  default: 0.5
  source: "azure-ai-vision-face 1.0.0b2, azure/ai/vision/face/models/_models.py:1232; range as given for identify confidence_threshold"

- vendor: Microsoft
  product: Azure Speaker Recognition verification
  default: 0.5
  source: "MicrosoftDocs/azure-ai-docs@0c7c456 articles/ai-foundry/responsible-ai/speech-service/speaker-recognition/characteristics-and-limitations-speaker-recognition.md"

- vendor: serengil
  product: DeepFace
  default: 0.68
  source: "deepface 0.0.103, deepface/config/threshold.py; modules/verification.py:235"
  variants:
    - {model: VGG-Face, metric: cosine, default: 0.68}
    - {model: VGG-Face, metric: euclidean, default: 1.17}
    - {model: VGG-Face, metric: euclidean_l2, default: 1.17}
    - {model: VGG-Face, metric: angular, default: 0.39}
    - {model: Facenet, metric: cosine, default: 0.4}
    - {model: Facenet, metric: euclidean, default: 10}
    - {model: Facenet, metric: euclidean_l2, default: 0.8}
    - {model: Facenet, metric: angular, default: 0.33}
    - {model: Facenet512, metric: cosine, default: 0.3}
    - {model: Facenet512, metric: euclidean, default: 23.56}
    - {model: Facenet512, metric: euclidean_l2, default: 1.04}
    - {model: Facenet512, metric: angular, default: 0.35}
    - {model: ArcFace, metric: cosine, default: 0.68}
    - {model: ArcFace, metric: euclidean, default: 4.15}
    - {model: ArcFace, metric: euclidean_l2, default: 1.13}
    - {model: ArcFace, metric: angular, default: 0.39}
    - {model: Dlib, metric: cosine, default: 0.07}
    - {model: Dlib, metric: euclidean, default: 0.6}
    - {model: Dlib, metric: euclidean_l2, default: 0.4}
    - {model: Dlib, metric: angular, default: 0.12}
    - {model: SFace, metric: cosine, default: 0.593}
    - {model: SFace, metric: euclidean, default: 10.734}
    - {model: SFace, metric: euclidean_l2, default: 1.055}
    - {model: SFace, metric: angular, default: 0.36}
    - {model: OpenFace, metric: cosine, default: 0.1}
    - {model: OpenFace, metric: euclidean, default: 0.55}
    - {model: OpenFace, metric: euclidean_l2, default: 0.55}
    - {model: OpenFace, metric: angular, default: 0.11}
    - {model: DeepFace, metric: cosine, default: 0.23}
    - {model: DeepFace, metric: euclidean, default: 64}
    - {model: DeepFace, metric: euclidean_l2, default: 0.64}
    - {model: DeepFace, metric: angular, default: 0.12}
    - {model: DeepID, metric: cosine, default: 0.015}
    - {model: DeepID, metric: euclidean, default: 45}
    - {model: DeepID, metric: euclidean_l2, default: 0.17}
    - {model: DeepID, metric: angular, default: 0.04}
    - {model: GhostFaceNet, metric: cosine, default: 0.65}
    - {model: GhostFaceNet, metric: euclidean, default: 35.71}
    - {model: GhostFaceNet, metric: euclidean_l2, default: 1.1}
    - {model: GhostFaceNet, metric: angular, default: 0.38}
    - {model: Buffalo_L, metric: cosine, default: 0.55}
    - {model: Buffalo_L, metric: euclidean, default: 0.6}
    - {model: Buffalo_L, metric: euclidean_l2, default: 1.1}
    - {model: Buffalo_L, metric: angular, default: 0.45}
  calls:
    - function: verify
      modules: [deepface.DeepFace, deepface.modules.verification]
      threshold: {name: threshold, position: 10}
      model: {name: model_name, position: 2, default: VGG-Face}
      metric: {name: distance_metric, position: 4, default: cosine}
    - function: find
      modules: [deepface.DeepFace, deepface.modules.recognition]
      threshold: {name: threshold, position: 10}
      filters: true
      model: {name: model_name, position: 2, default: VGG-Face}
      metric: {name: distance_metric, position: 3, default: cosine}
    - function: search
      modules: [deepface.DeepFace, deepface.modules.datastore]
      filters: true
      model: {name: model_name, position: 1, default: VGG-Face}
      metric: {name: distance_metric, position: 3, default: cosine}
    - function: identify
      modules: [deepface.DeepFace, deepface.modules.datastore]
      model: {name: model_name, position: 2, default: VGG-Face}
      metric: {name: distance_metric, position: 4, default: cosine}
    - function: stream
      modules: [deepface.DeepFace]
      filters: true
      model: {name: model_name, position: 1, default: VGG-Face}
      metric: {name: distance_metric, position: 3, default: cosine}

- vendor: serengil
  product: DeepFace (before 2024-01-08)
  default: 0.4
  basis: former default
  source: "serengil/deepface commit 05013e5, deepface/commons/distance.py (removed line)"
  variants:
    - {model: VGG-Face (2622-d), metric: cosine, default: 0.4}
    - {model: VGG-Face (2622-d), metric: euclidean, default: 0.6}
    - {model: VGG-Face (2622-d), metric: euclidean_l2, default: 0.86}

- vendor: dlib
  product: dlib face recognition
  default: 0.6
  basis: guidance
  source: "davisking/dlib@20ff5a5 python_examples/face_recognition.py"

- vendor: ageitgey
  product: face_recognition
  default: 0.6
  source: "face-recognition 1.3.0, face_recognition/api.py:217,226"
  calls:
    - function: compare_faces
      modules: [face_recognition, face_recognition.api]
      threshold: {name: tolerance, position: 2}

- vendor: justadudewhohacks
  product: face-api.js FaceMatcher
  default: 0.6
  source: "justadudewhohacks/face-api.js@a86f011 src/globalApi/FaceMatcher.ts:13,65"

- vendor: OpenCV
  product: OpenCV Zoo SFace
  default: 0.363
  source: "opencv/opencv_zoo@966be4c models/face_recognition_sface/sface.py:24-25"
  variants:
    - {model: SFace, metric: cosine, default: 0.363}
    - {model: SFace, metric: norm_l2, default: 1.128}

- vendor: InsightFace
  product: insightface GUI
  default: 0.4
  source: "insightface 2.1, insightface/gui/core/constants.py:45, core/recognition.py (0.05 below it is Uncertain)"

- vendor: InsightFace
  product: insightface web demo
  default: 0.28
  basis: sample
  source: "deepinsight/insightface@f8aa2c1 web-demos/src_recognition/main.py (0.2 to 0.28 is LIKELY; -1.0 means no face)"

- vendor: Exadel
  product: CompreFace
  default: 0.5
  basis: guidance
  source: "exadel-inc/CompreFace@ddf32da docs/Face-Recognition-Similarity-Threshold.md (the caller applies the threshold)"

- vendor: SpeechBrain
  product: SpeakerRecognition.verify_batch
  default: 0.25
  source: "speechbrain 1.1.2, speechbrain/inference/speaker.py:62,99"
  calls:
    - function: verify_batch
      modules: [speechbrain]
      method: true
      threshold: {name: threshold, position: 4}
    - function: verify_files  # It hands every keyword to the audio loader, so `threshold=` changes nothing.
      modules: [speechbrain]
      method: true

- vendor: NVIDIA
  product: NeMo verify_speakers
  default: 0.7
  source: "nemo-toolkit 3.0.0, nemo/collections/asr/models/label_models.py:698-720 (raw cosine 0.4)"
  calls:
    - function: verify_speakers
      modules: [nemo]
      method: true
      threshold: {name: threshold, position: 2}
    - function: verify_speakers_batch
      modules: [nemo]
      method: true
      threshold: {name: threshold, position: 1}

- vendor: WeNet
  product: WeSpeaker runtime asv_main
  default: 0.5
  source: "wenet-e2e/wespeaker@dfa7419 runtime/core/bin/asv_main.cc:25,68; runtime/core/speaker/speaker_engine.cc:171 (raw cosine 0)"

- vendor: Innovatrics
  product: SmartFace watchlist search
  default: 40
  source: "innovatrics/smartface@4270768 api/swagger.json, SearchInWatchlistRequest; range from WatchlistCreateRequest"

- vendor: Innovatrics
  product: SmartFace face search
  default: 30
  source: "innovatrics/smartface@4270768 api/swagger.json, FaceSearchRequest"

- vendor: Regula
  product: Face SDK (Flutter)
  default: 0.75
  basis: sample
  source: "regulaforensics/flutter_face_api@67b7748 example/lib/main.dart:45"

- vendor: Aware
  product: Knomi Face Matcher
  default: 4.0
  basis: guidance
  source: "https://docs.knomi.aware.com/face_matcher_qs_docker/quick_start/frequently_asked_questions.html"
