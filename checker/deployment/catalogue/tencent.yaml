- vendor: Tencent
  product: Cloud IAI CompareFace
  default: 50
  basis: guidance
  source: "tencentcloud-sdk-python-iai 3.1.191, tencentcloud/iai/v20200303/models.py:885 (for a false match rate of 1e-4)"
  variants:
    - {model: "3.0", default: 50}
    - {model: "2.0", default: 80}
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: &marks [iai.v20, iai/v20, IaiClient, iai.tencentcloudapi]
  score_fields: [Score]
  calls:
    - function: CompareFace
      marked: true
      builders: [CompareFaceRequest]
      returns: score
      model: {name: FaceModelVersion, default: "3.0"}

- vendor: Tencent
  product: Cloud IAI VerifyFace
  default: 60
  source: "tencentcloud-sdk-python-iai 3.1.191, tencentcloud/iai/v20200303/models.py:9206"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: *marks
  verdict_fields: [IsMatch]
  score_fields: [Score]
  calls:
    - {function: VerifyFace, marked: true, builders: [VerifyFaceRequest]}

- vendor: Tencent
  product: Cloud IAI VerifyPerson
  source: "tencentcloud-sdk-python-iai 3.1.191, tencentcloud/iai/v20200303/models.py:9440 (its threshold is not stated)"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: *marks
  verdict_fields: [IsMatch]
  score_fields: [Score]
  calls:
    - {function: VerifyPerson, marked: true, builders: [VerifyPersonRequest]}

- vendor: Tencent
  product: Cloud IAI SearchFaces
  default: 0
  source: "tencentcloud-sdk-python-iai 3.1.191, tencentcloud/iai/v20200303/models.py:7555,8255"
  modality: face
  scales: [{closer: higher, min: 0, max: 100}]
  marks: *marks
  score_fields: [Score]
  calls:
    - {function: SearchFaces, marked: true, builders: [SearchFacesRequest], threshold: {name: FaceMatchThreshold}, filters: true}
    - {function: SearchPersons, marked: true, builders: [SearchPersonsRequest], threshold: {name: FaceMatchThreshold}, filters: true}
