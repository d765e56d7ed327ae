# The application compares the embeddings as it likes, so the first row gives no direction or range.

- vendor: InsightFace
  product: insightface ArcFace
  source: "insightface 2.1, insightface/model_zoo/arcface_onnx.py:74"
  modality: face
  marks: [insightface]
  packages: [insightface]
  calls:
    - {function: compute_sim, marked: true, returns: score}

- vendor: InsightFace
  product: insightface PersonAnalysis
  default: 0.45
  source: "insightface 2.1, insightface/app/person/config.py:8; app/person_analysis.py:298,306"
  modality: face
  scales: [{closer: higher, min: -1, max: 1}]
  packages: [insightface]
  marks: [insightface]
  calls:
    - function: match
      made_by: [PersonAnalysis]
      threshold: {name: face_similarity_threshold, of_maker: true}

- vendor: InsightFace
  product: insightface GUI
  default: 0.4
  source: "insightface 2.1, insightface/gui/core/constants.py:45, core/recognition.py (0.05 below it is Uncertain)"
  modality: face
  scales: [{closer: higher, min: -1, max: 1}]
  marks: [insightface]
  packages: [insightface]
  calls:
    - {function: compare_embeddings, modules: [insightface.gui.core.recognition], threshold: {name: threshold, position: 2}}
    - {function: identify_face, modules: [insightface.gui.core.recognition], threshold: {name: threshold, position: 2}}
    - {function: search_gallery, modules: [insightface.gui.core.recognition], threshold: {name: threshold, position: 3}}

- vendor: InsightFace
  product: insightface web demo
  default: 0.28
  basis: sample
  source: "deepinsight/insightface@f8aa2c1 web-demos/src_recognition/main.py (0.2 to 0.28 is LIKELY; -1.0 means no face)"
  modality: face
  scales: [{closer: higher, min: -1, max: 1}]

- vendor: HyperInspire
  product: InspireFace
  default: 0.48
  source: "HyperInspire/InspireFace@248067b cpp/inspireface/include/inspireface/feature_hub_db.h:38"
  modality: face
  scales: [{closer: higher, min: -1, max: 1}]
  marks: [inspireface]
  packages: [inspireface]
  calls:
    - {function: FeatureHubConfiguration, marked: true, threshold: {name: search_threshold, position: 3}, filters: true}
    - {function: feature_hub_set_search_threshold, marked: true, threshold: {name: threshold, position: 0}, filters: true}
    - {function: feature_comparison, marked: true, returns: score}

- vendor: yakhyo
  product: UniFace
  default: 0.4
  source: "uniface 4.2.1, uniface/stores/faiss.py:89-92; stores/base.py:39-42"
  modality: face
  scales: [{closer: higher, min: -1, max: 1}]
  marks: [import uniface, from uniface]
  packages: [uniface]
  calls:
    - {function: search, modules: [uniface], method: true, threshold: {name: threshold, position: 1}, verdict_at: 0, score_at: 1}
    - {function: compute_similarity, modules: [uniface, uniface.face_utils], returns: score}
