# LBPH, Eigenfaces and Fisherfaces reject nobody unless they are given a threshold: its default is the largest double.

- vendor: OpenCV
  product: OpenCV LBPHFaceRecognizer
  source: "opencv/opencv_contrib@2a5154a modules/face/include/opencv2/face/facerec.hpp:184 (DBL_MAX, so nobody is rejected)"
  modality: face
  scales: [{closer: lower, min: 0}]
  marks: [LBPHFaceRecognizer]
  score_fields: [Distance, Confidence]
  calls:
    - function: predict
      made_by: [LBPHFaceRecognizer_create, createLBPHFaceRecognizer, LBPHFaceRecognizer, NewLBPHFaceRecognizer]
      threshold: {name: threshold, position: 4, of_maker: true}
      verdict_at: 0
      score_at: 1
      score_argument: 2
    - function: predict_label
      made_by: [createLBPHFaceRecognizer, LBPHFaceRecognizer]
      threshold: {name: threshold, position: 4, of_maker: true}
    - function: PredictExtendedResponse
      made_by: [NewLBPHFaceRecognizer, LBPHFaceRecognizer]
      threshold: {name: threshold, of_maker: true}

- vendor: OpenCV
  product: OpenCV EigenFaceRecognizer
  source: "opencv/opencv_contrib@2a5154a modules/face/include/opencv2/face/facerec.hpp:86 (DBL_MAX, so nobody is rejected)"
  modality: face
  scales: [{closer: lower, min: 0}]
  marks: [EigenFaceRecognizer]
  score_fields: [Distance, Confidence]
  calls:
    - function: predict
      made_by: [EigenFaceRecognizer_create, createEigenFaceRecognizer, EigenFaceRecognizer, NewEigenFaceRecognizer]
      threshold: {name: threshold, position: 1, of_maker: true}
      verdict_at: 0
      score_at: 1
      score_argument: 2
    - function: predict_label
      made_by: [createEigenFaceRecognizer, EigenFaceRecognizer]
      threshold: {name: threshold, position: 1, of_maker: true}

- vendor: OpenCV
  product: OpenCV FisherFaceRecognizer
  source: "opencv/opencv_contrib@2a5154a modules/face/include/opencv2/face/facerec.hpp:122 (DBL_MAX, so nobody is rejected)"
  modality: face
  scales: [{closer: lower, min: 0}]
  marks: [FisherFaceRecognizer]
  score_fields: [Distance, Confidence]
  calls:
    - function: predict
      made_by: [FisherFaceRecognizer_create, createFisherFaceRecognizer, FisherFaceRecognizer, NewFisherFaceRecognizer]
      threshold: {name: threshold, position: 1, of_maker: true}
      verdict_at: 0
      score_at: 1
      score_argument: 2
    - function: predict_label
      made_by: [createFisherFaceRecognizer, FisherFaceRecognizer]
      threshold: {name: threshold, position: 1, of_maker: true}

- vendor: Emgu
  product: Emgu CV EigenObjectRecognizer
  source: "EigenObjectRecognizer.cs of Emgu CV 2, seen only in third-party copies"
  modality: face
  scales: [{closer: lower, min: 0}]
  marks: [EigenObjectRecognizer]
  calls:
    - function: Recognize
      made_by: [EigenObjectRecognizer]
      threshold: {name: eigenDistanceThreshold, position: 2, of_maker: true}

- vendor: OpenCV
  product: OpenCV Zoo SFace
  default: 0.363
  source: "opencv/opencv_zoo@966be4c models/face_recognition_sface/sface.py:24-25"
  variants:
    - {model: SFace, metric: cosine, default: 0.363}
    - {model: SFace, metric: norm_l2, default: 1.128}
  modality: face
  scales:
    - {metric: cosine, closer: higher, min: -1, max: 1}
    - {metric: norm_l2, closer: lower, min: 0, max: 2}
  marks: [FaceRecognizerSF]
  calls:
    - function: match
      made_by: [FaceRecognizerSF, FaceRecognizerSF_create, NewFaceRecognizerSF]
      returns: score
      model: {name: model_name, default: SFace}
      options: [{name: dis_type, position: 2, default: FR_COSINE}]
      switches:
        - {when: [dis_type=FR_COSINE], metric: cosine}
        - {when: [dis_type=FaceRecognizerSF_FR_COSINE], metric: cosine}
        - {when: [dis_type=0], metric: cosine}
        - {when: [dis_type=FR_NORM_L2], metric: norm_l2}
        - {when: [dis_type=FaceRecognizerSF_FR_NORM_L2], metric: norm_l2}
        - {when: [dis_type=1], metric: norm_l2}
