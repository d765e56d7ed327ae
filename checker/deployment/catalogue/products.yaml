# Products that are configured, and not called.

- vendor: Frigate
  product: Frigate face recognition
  default: 0.9
  source: "blakeblackshear/frigate@e3fa701 frigate/config/classification.py:279; frigate/data_processing/real_time/face.py:344"
  modality: face
  scales: [{closer: higher, min: 0, max: 1}]
  settings:
    - key: face_recognition.recognition_threshold
      off_when: [face_recognition.enabled=false]
    - key: face_recognition.recognition_threshold
      shown_by: [face_recognition.enabled=true, cameras|mqtt|face_recognition.model_size]
      off_when: [face_recognition.enabled=false]
    - key: face_recognition.recognition_threshold
      files: ["*frigate*"]
      shown_by: [face_recognition.enabled=true]
      off_when: [face_recognition.enabled=false]

- vendor: Frigate
  product: Frigate face recognition, unknown floor
  default: 0.8
  source: "blakeblackshear/frigate@e3fa701 frigate/config/classification.py:265; frigate/data_processing/real_time/face.py:304"
  modality: face
  scales: [{closer: higher, min: 0, max: 1}]
  settings:
    - key: face_recognition.unknown_score
      off_when: [face_recognition.enabled=false]

- vendor: Immich
  product: Immich facial recognition
  default: 0.5
  source: "immich-app/immich@6626cef server/src/config.ts"
  modality: face
  scales: [{closer: lower}]
  settings:
    - key: machineLearning.facialRecognition.maxDistance
      shown_by: [machineLearning.facialRecognition|machineLearning.clip|machineLearning.duplicateDetection|storageTemplate.template]
      off_when: [machineLearning.enabled=false, machineLearning.facialRecognition.enabled=false]

- vendor: Immich
  product: Immich facial recognition (earlier releases)
  default: 0.6
  basis: former default
  source: "immich-app/immich@03ce762 docs/docs/install/config-file.md"
  modality: face
  scales: [{closer: lower}]

- vendor: jakowenko
  product: Double Take
  default: 60
  source: "jakowenko/double-take@8e2728d api/src/constants/defaults.js:11; api/src/util/detectors/compreface.js:83"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  settings:
    - key: detect.match.confidence
    - key: detect.match.confidence
      shown_by: [detectors.compreface.url|detectors.facebox.url|detectors.deepstack.url|detectors.rekognition.aws_region]

- vendor: jakowenko
  product: Double Take, unknown floor
  default: 40
  source: "jakowenko/double-take@8e2728d api/src/constants/defaults.js:18; api/src/util/detectors/compreface.js:80"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  settings:
    - key: detect.unknown.confidence

- vendor: PhotoPrism
  product: PhotoPrism face matching
  default: 0.4
  source: "photoprism/photoprism@05852af internal/ai/face/config.go (for FaceNet; an offset added to a cluster's radius)"
  modality: face
  scales: [{closer: lower}]
  settings:
    - key: PHOTOPRISM_FACE_MATCH_DIST
      shown_by: [PHOTOPRISM_FACE_MATCH_DIST|PHOTOPRISM_DISABLE_FACES|PHOTOPRISM_SITE_URL]
      off_when: [PHOTOPRISM_DISABLE_FACES=true]

- vendor: PhotoPrism
  product: PhotoPrism face matching (earlier releases)
  default: 0.46
  basis: former default
  source: "photoprism/photoprism@3c6006d internal/ai/face/thresholds.go"
  modality: face
  scales: [{closer: lower}]

- vendor: PhotoPrism
  product: PhotoPrism face clustering
  default: 0.64
  source: "photoprism/photoprism@05852af internal/ai/face/config.go (for FaceNet)"
  modality: face
  scales: [{closer: lower}]
  settings:
    - key: PHOTOPRISM_FACE_CLUSTER_DIST
      off_when: [PHOTOPRISM_DISABLE_FACES=true]

- vendor: Home Assistant
  product: dlib_face_identify
  default: 0.6
  source: "home-assistant/core@06ec8a9 homeassistant/components/dlib_face_identify/image_processing.py (a distance, despite its name)"
  modality: face
  scales: [{closer: lower}]
  settings:
    - key: confidence
      shown_by: [platform=dlib_face_identify]

- vendor: boltgolt
  product: Howdy
  default: 3.5
  source: "boltgolt/howdy@d3ab993 howdy/src/compare.py:145,324 (ten times the distance)"
  modality: face
  scales: [{closer: lower}]
  settings:
    - key: video.certainty
      shown_by: [video.certainty|video.dark_threshold]
      off_when: [core.disabled=true]

# No direction: the extension's help calls the value a minimum, and also says that lower is stricter.
- vendor: BioID
  product: Keycloak BioID extension
  default: 0.015
  source: "danielchristianschroeter/bioid-face-recognition-keycloak@100c8ff bioid-client/src/main/java/com/bioid/keycloak/client/config/BioIdConfiguration.java:48,90,246"
  modality: face
  settings:
    - key: verification.threshold
      files: [bioid.properties]
      shown_by: [verification.threshold|bioid.clientId]
    - key: VERIFICATION_THRESHOLD
      shown_by: [VERIFICATION_THRESHOLD, BWS_CLIENT_ID|BWS_ENDPOINT]

- vendor: AWS
  product: Amazon Connect Voice ID authentication
  default: 90
  source: "awsdocs/amazon-connect-admin-guide@3d55bca doc_source/set-voice-id.md (old copy; support ends 2026-05-20 per docs.aws.amazon.com); range from botocore 1.45.11 voice-id model; guide says above/below, API says minimum"
  modality: voice
  scales: [{closer: higher, min: 0, max: 100}]
  settings:
    - key: VoiceAuthenticationThreshold
      shown_by: [VoiceAuthenticationThreshold|IsVoiceAuthenticationEnabled=true]
      off_when: [IsVoiceAuthenticationEnabled=false]

- vendor: AWS
  product: Amazon Connect Voice ID fraud watchlist
  default: 20
  source: "awsdocs/amazon-connect-admin-guide@3d55bca doc_source/set-voice-id.md (old copy; support ends 2026-05-20 per docs.aws.amazon.com); range from botocore 1.45.11 voice-id model; current default not checked"
  modality: voice
  scales: [{closer: higher, min: 0, max: 100}]
  settings:
    - key: FraudDetectionThreshold
      shown_by: [IsFraudDetectionEnabled=true|FraudDetectionThreshold, IsVoiceIdStreamingEnabled|IsVoiceAuthenticationEnabled|WatchlistId]
      off_when: [IsFraudDetectionEnabled=false]
