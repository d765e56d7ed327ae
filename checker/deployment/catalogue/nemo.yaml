- vendor: NVIDIA
  product: NeMo verify_speakers
  default: 0.7
  source: "nemo-toolkit 3.0.0, nemo/collections/asr/models/label_models.py:698-720 (raw cosine 0.4)"
  modality: voice
  scales: [{closer: higher, min: 0, max: 1}]
  marks: [nemo.collections.asr, EncDecSpeakerLabelModel]
  packages: [nemo_toolkit]
  calls:
    - function: verify_speakers
      modules: [nemo]
      method: true
      threshold: {name: threshold, position: 2}
    - function: verify_speakers_batch
      modules: [nemo]
      method: true
      threshold: {name: threshold, position: 1}
    - function: get_embedding
      modules: [nemo]
      method: true
      returns: embedding
