# Voice matchers that run inside the application, other than those with a file of their own.
# A library that gives only embeddings has no direction or range: the application compares them as it likes.

- vendor: Resemble AI
  product: Resemblyzer
  default: 0.75
  basis: sample
  source: "resemble-ai/Resemblyzer@15d828e demo_utils.py:154,157"
  modality: voice
  marks: [resemblyzer]
  packages: [resemblyzer]
  calls:
    - {function: embed_utterance, marked: true, returns: embedding}
    - {function: embed_speaker, marked: true, returns: embedding}

- vendor: pyannote
  product: pyannote.audio
  source: "pyannote.audio 4.2.0, pyannote/audio/pipelines/speaker_verification.py:717,779 (embeddings only)"
  modality: voice
  marks: [pyannote/embedding, pyannote/wespeaker, pipelines.speaker_verification]
  packages: [pyannote.audio]

- vendor: WeNet
  product: WeSpeaker Python
  source: "wenet-e2e/wespeaker@dfa7419 wespeaker/cli/speaker.py:180,191,199 (scores only)"
  modality: voice
  marks: [wespeaker]
  packages: [wespeaker]
  calls:
    - {function: compute_similarity, modules: [wespeaker], method: true, returns: score}
    - {function: recognize, modules: [wespeaker], method: true, returns: score}

- vendor: WeNet
  product: WeSpeaker runtime asv_main
  default: 0.5
  source: "wenet-e2e/wespeaker@dfa7419 runtime/core/bin/asv_main.cc:25,68; runtime/core/speaker/speaker_engine.cc:171 (raw cosine 0)"
  modality: voice
  scales: [{closer: higher, min: 0, max: 1}]

- vendor: Alibaba
  product: ModelScope speaker verification
  source: "modelscope 1.40.3, pipelines/audio/speaker_verification_light_pipeline.py:52-61,100 (each model has its own default)"
  modality: voice
  scales: [{closer: higher, min: -1, max: 1}]
  marks: [speaker-verification, Tasks.speaker_verification]
  verdict_fields: [text]
  score_fields: [score]

- vendor: k2-fsa
  product: sherpa-onnx
  default: 0.6
  basis: sample
  source: "k2-fsa/sherpa-onnx@634265c python-api-examples/speaker-identification.py:88,247; sherpa-onnx/csrc/speaker-embedding-manager.cc:130,184"
  modality: voice
  scales: [{closer: higher, min: -1, max: 1}]
  marks: [SpeakerEmbeddingManager]
  calls:
    - {function: search, made_by: [SpeakerEmbeddingManager, NewSpeakerEmbeddingManager], threshold: {name: threshold, position: 1}}
    - {function: verify, made_by: [SpeakerEmbeddingManager, NewSpeakerEmbeddingManager], threshold: {name: threshold, position: 2}}
    - {function: score, made_by: [SpeakerEmbeddingManager], returns: score}

- vendor: Picovoice
  product: Picovoice Eagle
  source: "pveagle 3.0.2, _eagle.py:606 (scores only; voice_threshold is for voice activity)"
  modality: voice
  scales: [{closer: higher}]
  marks: [pveagle, picovoice.eagle, picovoice/eagle]
  packages: [pveagle]
  calls:
    - {function: process, made_by: [create_recognizer, Eagle], returns: score}
