- vendor: dlib
  product: dlib face recognition
  default: 0.6
  basis: guidance
  source: "davisking/dlib@20ff5a5 python_examples/face_recognition.py"
  modality: face
  marks: [face_recognition_model_v1, dlib_face_recognition_resnet_model_v1, Kagami/go-face]
  calls:
    - {function: compute_face_descriptor, marked: true, returns: embedding}

- vendor: Kagami
  product: go-face
  source: "Kagami/go-face@0c14797 face.go:243-253, classify.cc:20 (a squared distance; Classify rejects nobody)"
  modality: face
  scales: [{closer: lower, min: 0}]
  marks: [Kagami/go-face]
  calls:
    - {function: Classify, marked: true}
    - {function: ClassifyThreshold, marked: true, threshold: {name: tolerance, position: 1}}
    - {function: SquaredEuclideanDistance, marked: true, returns: score}

- vendor: takuya-takeuchi
  product: FaceRecognitionDotNet
  default: 0.6
  source: "takuya-takeuchi/FaceRecognitionDotNet@a3bab47 src/FaceRecognitionDotNet/FaceRecognition.cs:259,281"
  modality: face
  scales: [{closer: lower, min: 0}]
  marks: [FaceRecognitionDotNet]
  packages: [FaceRecognitionDotNet]
  calls:
    - {function: CompareFace, marked: true, threshold: {name: tolerance, position: 2}}
    - {function: CompareFaces, marked: true, threshold: {name: tolerance, position: 2}}
    - {function: FaceDistance, marked: true, returns: score}
    - {function: FaceDistances, marked: true, returns: score}
