- vendor: ageitgey
  product: face_recognition
  default: 0.6
  source: "face-recognition 1.3.0, face_recognition/api.py:217,226"
  modality: face
  scales: [{closer: lower}]
  marks: [face_recognition]
  packages: [face_recognition, face_recognition_models]
  calls:
    - function: compare_faces
      modules: [face_recognition, face_recognition.api]
      threshold: {name: tolerance, position: 2}
    - function: face_distance
      modules: [face_recognition, face_recognition.api]
      returns: score
    - function: face_encodings
      modules: [face_recognition, face_recognition.api]
      returns: embedding
