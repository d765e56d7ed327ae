- vendor: serengil
  product: DeepFace
  default: 0.68
  source: "deepface 0.0.103, deepface/config/threshold.py; modules/verification.py:235"
  variants:
    - {model: VGG-Face, metric: cosine, default: 0.68}
    - {model: VGG-Face, metric: euclidean, default: 1.17}
    - {model: VGG-Face, metric: euclidean_l2, default: 1.17}
    - {model: VGG-Face, metric: angular, default: 0.39}
    - {model: Facenet, metric: cosine, default: 0.4}
    - {model: Facenet, metric: euclidean, default: 10}
    - {model: Facenet, metric: euclidean_l2, default: 0.8}
    - {model: Facenet, metric: angular, default: 0.33}
    - {model: Facenet512, metric: cosine, default: 0.3}
    - {model: Facenet512, metric: euclidean, default: 23.56}
    - {model: Facenet512, metric: euclidean_l2, default: 1.04}
    - {model: Facenet512, metric: angular, default: 0.35}
    - {model: ArcFace, metric: cosine, default: 0.68}
    - {model: ArcFace, metric: euclidean, default: 4.15}
    - {model: ArcFace, metric: euclidean_l2, default: 1.13}
    - {model: ArcFace, metric: angular, default: 0.39}
    - {model: Dlib, metric: cosine, default: 0.07}
    - {model: Dlib, metric: euclidean, default: 0.6}
    - {model: Dlib, metric: euclidean_l2, default: 0.4}
    - {model: Dlib, metric: angular, default: 0.12}
    - {model: SFace, metric: cosine, default: 0.593}
    - {model: SFace, metric: euclidean, default: 10.734}
    - {model: SFace, metric: euclidean_l2, default: 1.055}
    - {model: SFace, metric: angular, default: 0.36}
    - {model: OpenFace, metric: cosine, default: 0.1}
    - {model: OpenFace, metric: euclidean, default: 0.55}
    - {model: OpenFace, metric: euclidean_l2, default: 0.55}
    - {model: OpenFace, metric: angular, default: 0.11}
    - {model: DeepFace, metric: cosine, default: 0.23}
    - {model: DeepFace, metric: euclidean, default: 64}
    - {model: DeepFace, metric: euclidean_l2, default: 0.64}
    - {model: DeepFace, metric: angular, default: 0.12}
    - {model: DeepID, metric: cosine, default: 0.015}
    - {model: DeepID, metric: euclidean, default: 45}
    - {model: DeepID, metric: euclidean_l2, default: 0.17}
    - {model: DeepID, metric: angular, default: 0.04}
    - {model: GhostFaceNet, metric: cosine, default: 0.65}
    - {model: GhostFaceNet, metric: euclidean, default: 35.71}
    - {model: GhostFaceNet, metric: euclidean_l2, default: 1.1}
    - {model: GhostFaceNet, metric: angular, default: 0.38}
    - {model: Buffalo_L, metric: cosine, default: 0.55}
    - {model: Buffalo_L, metric: euclidean, default: 0.6}
    - {model: Buffalo_L, metric: euclidean_l2, default: 1.1}
    - {model: Buffalo_L, metric: angular, default: 0.45}
  modality: face
  scales:
    - {metric: cosine, closer: lower, min: 0, max: 2}
    - {metric: euclidean_l2, closer: lower, min: 0, max: 2}
    - {metric: angular, closer: lower, min: 0, max: 1}
    - {closer: lower}
  marks: [deepface]
  packages: [deepface]
  verdict_fields: [verified]
  score_fields: [distance]
  threshold_fields: [threshold, max_threshold_to_verify]
  calls:
    - function: verify
      modules: [deepface.DeepFace, deepface.modules.verification]
      threshold: {name: threshold, position: 10}
      model: {name: model_name, position: 2, default: VGG-Face}
      metric: {name: distance_metric, position: 4, default: cosine}
      options:
        - {name: detector_backend, position: 3, default: opencv}
        - {name: align, position: 6, default: true}
        - {name: expand_percentage, position: 7, default: 0}
        - {name: normalization, position: 8, default: base}
    - function: find
      modules: [deepface.DeepFace, deepface.modules.recognition]
      threshold: {name: threshold, position: 10, former_position: 8}
      filters: true
      model: {name: model_name, position: 2, default: VGG-Face}
      metric: {name: distance_metric, position: 3, default: cosine}
      options:
        - {name: detector_backend, position: 5, default: opencv}
        - {name: align, position: 6, default: true}
        - {name: expand_percentage, position: 9, default: 0}
        - {name: normalization, position: 11, default: base}
        - {name: similarity_search, position: 7, default: false}
      switches:
        - {when: [similarity_search=true], unfiltered: true}
    - function: search
      modules: [deepface.DeepFace, deepface.modules.datastore]
      filters: true
      model: {name: model_name, position: 1, default: VGG-Face}
      metric: {name: distance_metric, position: 3, default: cosine}
      options:
        - {name: detector_backend, position: 2, default: opencv}
        - {name: align, position: 5, default: true}
        - {name: expand_percentage, position: 7, default: 0}
        - {name: normalization, position: 8, default: base}
        - {name: l2_normalize, position: 6, default: false}
        - {name: search_method, position: 15, default: exact}
        - {name: similarity_search, position: 10, default: false}
      switches:
        - {when: [search_method=ann, l2_normalize=true], metric: cosine}
        - {when: [search_method=ann], metric: euclidean}
        - {when: [similarity_search=true], unfiltered: true}
    - function: identify
      modules: [deepface.DeepFace, deepface.modules.datastore]
      model: {name: model_name, position: 2, default: VGG-Face}
      metric: {name: distance_metric, position: 4, default: cosine}
      options:
        - {name: detector_backend, position: 3, default: opencv}
        - {name: align, position: 6, default: true}
        - {name: expand_percentage, position: 8, default: 0}
        - {name: normalization, position: 9, default: base}
    - function: stream
      modules: [deepface.DeepFace]
      filters: true
      model: {name: model_name, position: 1, default: VGG-Face}
      metric: {name: distance_metric, position: 3, default: cosine}
      options:
        - {name: detector_backend, position: 2, default: opencv}
    - function: represent
      modules: [deepface.DeepFace, deepface.modules.representation]
      returns: embedding
      model: {name: model_name, position: 1, default: VGG-Face}
      options:
        - {name: detector_backend, position: 3, default: opencv}
        - {name: align, position: 4, default: true}
        - {name: expand_percentage, position: 5, default: 0}
        - {name: normalization, position: 6, default: base}

- vendor: serengil
  product: DeepFace (before 2024-01-08)
  default: 0.4
  basis: former default
  source: "serengil/deepface commit 05013e5, deepface/commons/distance.py (removed line)"
  variants:
    - {model: VGG-Face (2622-d), metric: cosine, default: 0.4}
    - {model: VGG-Face (2622-d), metric: euclidean, default: 0.6}
    - {model: VGG-Face (2622-d), metric: euclidean_l2, default: 0.86}
  modality: face
