- vendor: Microsoft
  product: Azure Face verify
  default: 0.5
  source: "azure-ai-vision-face 1.0.0b2, azure/ai/vision/face/models/_models.py:1232; range as given for identify confidence_threshold"
  modality: face
  scales: [{closer: higher, min: 0, max: 1}]
  marks: &marks
    - cognitiveservices.vision.face
    - azure.ai.vision.face
    - ai-vision-face
    - cognitiveservices-face
    - projectoxford.face
    - cognitive_face
    - /face/v1.
  verdict_fields: [isIdentical]
  score_fields: [confidence, matchConfidence]
  calls:
    - {function: verify_face_to_face, marked: true, keywords: [face_id1, face_id2]}
    - {function: verify_face_to_person, marked: true}
    - {function: verify_from_person_group, marked: true}
    - {function: verify_from_large_person_group, marked: true}
    - {function: verify_from_person_directory, marked: true}
    - {function: verify_in_person_group, marked: true}
    - {function: verify_in_large_person_group, marked: true}
    - function: verify
      modules: [cognitive_face.face]
      made_by: [FaceServiceClient, IFaceServiceClient, FaceServiceRestClient]
  requests:
    - {path: /face/*/verify}
    - {path: /verify, marked: true}

- vendor: Microsoft
  product: Azure Face identify
  source: "azure-ai-vision-face 1.0.0b2, azure/ai/vision/face/operations/_operations.py:5698 (the default is not published)"
  modality: face
  scales: [{closer: higher, min: 0, max: 1}]
  marks: *marks
  score_fields: [confidence]
  calls:
    - {function: identify_from_person_group, marked: true, threshold: {name: confidence_threshold, position: 3}, filters: true}
    - {function: identify_from_large_person_group, marked: true, threshold: {name: confidence_threshold, position: 3}, filters: true}
    - {function: identify_from_dynamic_person_group, marked: true, threshold: {name: confidence_threshold, position: 3}, filters: true}
    - {function: identify_from_person_directory, marked: true, threshold: {name: confidence_threshold, position: 3}, filters: true}
    - {function: identify, modules: [cognitive_face.face], threshold: {name: threshold, position: 4}, filters: true}
    - function: identify
      marked: true
      keywords: [face_ids, person_group_id]
      threshold: {name: confidence_threshold, position: 4, former_position: 2}
      filters: true
    # The earliest SDKs' overloads put either the threshold or a count third. `former_position` tells them apart.
    - function: identity
      made_by: [FaceServiceClient, FaceServiceRestClient]
      threshold: {name: confidence_threshold, former_position: 2}
      filters: true
    - {function: identity_in_person_group, marked: true, threshold: {name: confidence_threshold, former_position: 2}, filters: true}
    - {function: identity_in_large_person_group, marked: true, threshold: {name: confidence_threshold, former_position: 2}, filters: true}
  requests:
    - {path: /face/*/identify, threshold: {name: confidenceThreshold}, filters: true}
    - {path: /identify, marked: true, threshold: {name: confidenceThreshold}, filters: true}

- vendor: Microsoft
  product: Azure Face find similar
  source: "azure-cognitiveservices-vision-face 0.6.1, operations/_face_operations.py:57-60 (matchPerson applies thresholds that are not published)"
  modality: face
  scales: [{closer: higher, min: 0, max: 1}]
  marks: *marks
  score_fields: [confidence]
  calls:
    - function: find_similar
      marked: true
      filters: true
      options: [{name: mode, default: matchPerson}]
      switches: [{when: [mode=matchFace], unfiltered: true}]
    - function: find_similars
      modules: [cognitive_face.face]
      filters: true
      options: [{name: mode, position: 5, default: matchPerson}]
      switches: [{when: [mode=matchFace], unfiltered: true}]
    - function: find_similar_from_face_list
      marked: true
      filters: true
      options: [{name: mode, position: 3, default: matchPerson}]
      switches: [{when: [mode=matchFace], unfiltered: true}]
    - function: find_similar_from_large_face_list
      marked: true
      filters: true
      options: [{name: mode, position: 3, default: matchPerson}]
      switches: [{when: [mode=matchFace], unfiltered: true}]
  requests:
    - path: /findsimilars
      filters: true
      options: [{name: mode, default: matchPerson}]
      switches: [{when: [mode=matchFace], unfiltered: true}]

- vendor: Microsoft
  product: Azure Speaker Recognition verification
  default: 0.5
  source: "MicrosoftDocs/azure-ai-docs@0c7c456 articles/ai-foundry/responsible-ai/speech-service/speaker-recognition/characteristics-and-limitations-speaker-recognition.md"
  modality: voice
  scales: [{closer: higher, min: 0, max: 1}]
  marks: [SpeakerVerificationModel, speaker-recognition/verification, speaker/verification/v2.0]
  verdict_fields: [recognitionResult, reason]
  score_fields: [score]
  calls:
    - {function: recognize_once, made_by: [SpeakerRecognizer]}
  requests:
    - {path: "/verification/*/profiles/*:verify"}
    - {path: /speaker/verification/*/*/profiles/*/verify}
