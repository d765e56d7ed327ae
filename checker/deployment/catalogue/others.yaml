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

- vendor: dlib
  product: dlib face recognition
  default: 0.6
  basis: guidance
  source: "davisking/dlib@20ff5a5 python_examples/face_recognition.py"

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
