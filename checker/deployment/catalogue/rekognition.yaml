- vendor: AWS
  product: Rekognition CompareFaces
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, operation CompareFaces"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [rekognition]
  score_fields: [Similarity]
  calls:
    - function: compare_faces
      client: rekognition
      keywords: [SourceImage, TargetImage]
      marked: true
      builders: [CompareFacesRequest, CompareFacesCommand, CompareFacesInput]
      threshold: {name: SimilarityThreshold}
      filters: true

- vendor: AWS
  product: Rekognition SearchFaces
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, SearchFacesRequest"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [rekognition]
  score_fields: [Similarity]
  calls:
    - function: search_faces
      client: rekognition
      keywords: [CollectionId, FaceId]
      marked: true
      builders: [SearchFacesRequest, SearchFacesCommand, SearchFacesInput]
      threshold: {name: FaceMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition SearchFacesByImage
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, SearchFacesByImageRequest"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [rekognition]
  score_fields: [Similarity]
  calls:
    - function: search_faces_by_image
      client: rekognition
      keywords: [CollectionId, Image]
      marked: true
      builders: [SearchFacesByImageRequest, SearchFacesByImageCommand, SearchFacesByImageInput]
      threshold: {name: FaceMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition StartFaceSearch
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, StartFaceSearchRequest"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [rekognition]
  score_fields: [Similarity]
  calls:
    - function: start_face_search
      client: rekognition
      keywords: [CollectionId, Video]
      marked: true
      builders: [StartFaceSearchRequest, StartFaceSearchCommand, StartFaceSearchInput]
      threshold: {name: FaceMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition stream processor
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, FaceSearchSettings (values below 80 are set to 80)"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [rekognition]
  score_fields: [Similarity]
  calls:
    - function: create_stream_processor
      client: rekognition
      keywords: [FaceSearch]
      builders: [FaceSearchSettings]
      threshold: {name: FaceMatchThreshold}
      filters: true
  settings:
    - {key: FaceSearchSettings.FaceMatchThreshold, shown_by: [FaceSearchSettings.CollectionId]}
    - {key: FaceSearch.FaceMatchThreshold, shown_by: [FaceSearch.CollectionId]}
    - {key: face_search.face_match_threshold, shown_by: [face_search.collection_id], files: ["*.tf"]}
    - {key: face_search_settings.face_match_threshold, shown_by: [face_search_settings.collection_id], files: ["*.tf"]}

- vendor: AWS
  product: Rekognition SearchUsers
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, SearchUsersRequest (worded as a minimum)"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [rekognition]
  score_fields: [Similarity]
  calls:
    - function: search_users
      client: rekognition
      keywords: [CollectionId]
      marked: true
      builders: [SearchUsersRequest, SearchUsersCommand, SearchUsersInput]
      threshold: {name: UserMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition SearchUsersByImage
  default: 80
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, SearchUsersByImageRequest (worded as a minimum)"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [rekognition]
  score_fields: [Similarity]
  calls:
    - function: search_users_by_image
      client: rekognition
      keywords: [CollectionId, Image]
      marked: true
      builders: [SearchUsersByImageRequest, SearchUsersByImageCommand, SearchUsersByImageInput]
      threshold: {name: UserMatchThreshold}
      filters: true

- vendor: AWS
  product: Rekognition AssociateFaces
  default: 75
  source: "botocore 1.45.11, data/rekognition/2016-06-27/service-2.json.gz, AssociateFacesRequest (worded as a minimum)"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: [rekognition]
  score_fields: [Similarity]
  calls:
    - function: associate_faces
      client: rekognition
      keywords: [CollectionId, FaceIds]
      marked: true
      builders: [AssociateFacesRequest, AssociateFacesCommand, AssociateFacesInput]
      threshold: {name: UserMatchThreshold}
