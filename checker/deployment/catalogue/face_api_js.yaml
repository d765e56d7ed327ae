- vendor: justadudewhohacks
  product: face-api.js FaceMatcher
  default: 0.6
  source: "justadudewhohacks/face-api.js@a86f011 src/globalApi/FaceMatcher.ts:13,65"
  modality: face
  scales: [{closer: lower, min: 0}]
  marks: [face-api.js, face-api.min.js, vladmandic/face-api, faceapi.FaceMatcher, faceapi.euclideanDistance, withFaceDescriptor]
  packages: [face-api.js, "@vladmandic/face-api"]
  verdict_fields: [label]
  score_fields: [distance]
  calls:
    - {function: FaceMatcher, marked: true, threshold: {name: distanceThreshold, position: 1}}
    - {function: euclideanDistance, modules: [face-api.js, "@vladmandic/face-api", faceapi], returns: score}
    - {function: computeFaceDescriptor, marked: true, returns: embedding}

- vendor: vladmandic
  product: "@vladmandic/human"
  default: 0.5
  basis: guidance
  source: "@vladmandic/human 3.3.5, src/face/match.ts:38"
  modality: face
  marks: [vladmandic/human]
  packages: ["@vladmandic/human"]
  score_fields: [similarity]
  calls:
    - {function: similarity, made_by: [Human], returns: score}
