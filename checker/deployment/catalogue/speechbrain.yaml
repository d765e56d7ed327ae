- vendor: SpeechBrain
  product: SpeakerRecognition.verify_batch
  default: 0.25
  source: "speechbrain 1.1.2, speechbrain/inference/speaker.py:62,99"
  modality: voice
  scales: [{closer: higher, min: -1, max: 1}]
  marks: [speechbrain]
  packages: [speechbrain]
  calls:
    - function: verify_batch
      modules: [speechbrain]
      method: true
      score_at: 0
      verdict_at: 1
      threshold: {name: threshold, position: 4}
    - function: verify_files  # It hands every keyword to the audio loader, so `threshold=` changes nothing.
      modules: [speechbrain]
      method: true
      score_at: 0
      verdict_at: 1
    - function: encode_batch
      modules: [speechbrain]
      method: true
      returns: embedding
