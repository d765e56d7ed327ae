# Face matchers that are reached over HTTP, other than those with a file of their own.

- vendor: Exadel
  product: CompreFace
  default: 0.5
  basis: guidance
  source: "exadel-inc/CompreFace@ddf32da docs/Face-Recognition-Similarity-Threshold.md (the caller applies the threshold)"
  modality: face
  scales: [{closer: higher}]
  marks: [compreface, api/v1/recognition/recognize, api/v1/verification/verify]
  score_fields: [similarity]
  calls:
    - {function: recognize, made_by: [init_face_recognition, initFaceRecognitionService, RecognitionService], returns: score}
    - {function: verify, made_by: [init_face_verification, initFaceVerificationService, get_face_collection], returns: score}
  requests:
    - {path: /api/v1/recognition/recognize, returns: score}
    - {path: /api/v1/recognition/faces/*/verify, returns: score}
    - {path: /api/v1/verification/verify, returns: score}

- vendor: Megvii
  product: Face++
  default: 69.101
  basis: guidance
  source: "each response's `thresholds` (62.327 at 1e-3, 69.101 at 1e-4, 73.975 at 1e-5), seen only in third-party copies"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [faceplusplus, facepp/v3, PythonSDK.facepp, faceset_token, image_base64_1, 'thresholds["1e-', "thresholds['1e-"]
  score_fields: [confidence]
  threshold_fields: [thresholds]
  requests:
    - {path: /facepp/v3/compare, returns: score}
    - {path: /facepp/v3/search, returns: score}

- vendor: Baidu
  product: Baidu face match and search
  default: 80
  basis: guidance
  source: "paths from baidu-aip 4.16.13, aip/face.py; the value is seen only in third-party copies of Baidu's guide"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [AipFace, rest/2.0/face]
  score_fields: [score]
  calls:
    - {function: match, made_by: [AipFace, AipFaceClient], returns: score}
    - {function: search, made_by: [AipFace, AipFaceClient], returns: score}
    - {function: multiSearch, made_by: [AipFace, AipFaceClient], returns: score}
  requests:
    - {path: /face/v3/match, returns: score}
    - {path: /face/v3/search, returns: score}
    - {path: /face/v3/multi-search, returns: score}

- vendor: Aliyun
  product: Facebody CompareFace
  source: "alibabacloud-facebody20191230 6.0.0, models.py:1707,1717 (each response holds its own `Thresholds`)"
  modality: face
  scales: [{closer: higher}]
  marks: [facebody2019, model.facebody, aliyuncs.facebody, sdkfacebody]
  score_fields: [Confidence]
  threshold_fields: [Thresholds]
  calls:
    - {function: compare_face, marked: true, returns: score}
    - {function: compare_face_with_options, marked: true, returns: score}
    - {function: compare_face_advance, marked: true, returns: score}

- vendor: Aliyun
  product: Cloudauth CompareFaces
  default: 90.07
  basis: sample
  source: "javadoc of com.aliyun:cloudauth20190307:3.9.4, CompareFacesResponseBodyData (80.01 at 1e-3, 70.02 at 1e-2; they vary by call)"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [cloudauth20190307]
  score_fields: [SimilarityScore]
  threshold_fields: [ConfidenceThresholds]
  calls:
    - {function: compare_faces, marked: true, returns: score}

- vendor: DeepQuest
  product: DeepStack
  default: 0.67
  source: "johnolafenwa/DeepStack@73b6f7a server/server.go:243-247; intelligencelayer/shared/face.py:395-397"
  modality: face
  scales: [{closer: higher, min: 0, max: 1}]
  marks: [vision/face/recognize, vision/face/match]
  verdict_fields: [userid]
  score_fields: [confidence, similarity]
  requests:
    - {path: /v1/vision/face/recognize, threshold: {name: min_confidence}, filters: true}
    - {path: /v1/vision/face/match, returns: score}

- vendor: Kairos
  product: Kairos recognize
  source: "requests seen only in third-party copies; no default was found"
  modality: face
  scales: [{closer: higher}]
  marks: [api.kairos.com]
  score_fields: [confidence]
  requests:
    - {path: /recognize, marked: true, threshold: {name: threshold}, filters: true}
    - {path: /verify, marked: true, returns: score}

- vendor: Verihubs
  product: Verihubs face compare and search
  source: "requests seen only in third-party copies; no default was found"
  modality: face
  marks: [verihubs]
  verdict_fields: [similarity_status]
  requests:
    - {path: /v1/face/compare, marked: true, threshold: {name: threshold}}
    - {path: /v1/face/search, marked: true, threshold: {name: threshold}, filters: true}

- vendor: Didit
  product: Didit Face Match
  default: 30
  source: "https://docs.didit.me/standalone-apis/face-match.md"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [didit.me/v3/face-match, face_match_score_decline_threshold]
  score_fields: [score]
  requests:
    - {path: /v3/face-match, threshold: {name: face_match_score_decline_threshold}}

- vendor: FaceTec
  product: FaceTec Server
  source: "requests seen only in third-party copies; no default was found"
  modality: face
  scales: [{closer: higher}]
  marks: [3d-db/search, match-3d-2d-idscan]
  score_fields: [matchLevel]
  requests:
    - {path: /3d-db/search, threshold: {name: minMatchLevel}, filters: true}
    - {path: /match-3d-2d-idscan, threshold: {name: minMatchLevel}}

- vendor: Innovatrics
  product: SmartFace watchlist search
  default: 40
  source: "innovatrics/smartface@4270768 api/swagger.json, SearchInWatchlistRequest; range from WatchlistCreateRequest"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [innovatrics, api/v1/Watchlists]
  requests:
    - {path: /api/v1/Watchlists/Search, marked: true, threshold: {name: threshold}, filters: true}

- vendor: Innovatrics
  product: SmartFace face search
  default: 30
  source: "innovatrics/smartface@4270768 api/swagger.json, FaceSearchRequest"
  modality: face
  scales: [{closer: higher}]
  marks: [innovatrics, api/v1/Watchlists]
  requests:
    - {path: /api/v1/Faces/Search, marked: true, threshold: {name: threshold}, filters: true}

- vendor: Aware
  product: Knomi Face Matcher
  default: 4.0
  basis: guidance
  source: "https://docs.knomi.aware.com/face_matcher_qs_docker/quick_start/frequently_asked_questions.html"
  modality: face
  scales: [{closer: higher}]
