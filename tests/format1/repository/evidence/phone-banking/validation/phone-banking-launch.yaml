# Synthetic example: the bank, its vendor and all of these figures are made up.
# Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores.
kind: validation
format: 1
id: phone-banking-launch
date: 2025-11-01
threshold: phone-banking
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
dataset: phone-banking-launch-data
run_by: {name: Model risk team, party: own}
match_when: at-least
impostor_pairs: matched
overall:
  subjects: 2000
  genuine: 24000
  false_non_matches: 430
  impostor: 400000
  false_matches: 405
  auto_rejected: 38
  failed_to_acquire: 0
  fnmr_clustering: {d: 1.0, w: 12.0, nu: 304.13}
  fmr_clustering: {d: 1.1014, w: 22.3019, nu: 339.372}
groups:
  - {attribute: skin_tone, group: darker, subjects: 723, genuine: 8676, false_non_matches: 166, impostor: 143968, false_matches: 142, auto_rejected: 9, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 132.5836}, fmr_clustering: {d: 1.1959, w: 30.7684, nu: 128.1105}}
  - {attribute: skin_tone, group: lighter, subjects: 1277, genuine: 15324, false_non_matches: 264, impostor: 256032, false_matches: 263, auto_rejected: 29, failed_to_acquire: 0, fnmr_clustering: {d: 1.0161, w: 12.0, nu: 175.5356}, fmr_clustering: {d: 1.0508, w: 17.5411, nu: 211.3757}}
  - {attribute: age, group: 18-39, subjects: 826, genuine: 9912, false_non_matches: 141, impostor: 166040, false_matches: 166, auto_rejected: 14, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 95.0972}, fmr_clustering: {d: 1.2008, w: 17.9472, nu: 119.8723}}
  - {attribute: age, group: 40-64, subjects: 681, genuine: 8172, false_non_matches: 147, impostor: 135672, false_matches: 136, auto_rejected: 11, failed_to_acquire: 0, fnmr_clustering: {d: 1.0217, w: 12.0, nu: 104.8784}, fmr_clustering: {d: 1.0, w: 20.4365, nu: 156.0032}}
  - {attribute: age, group: 65+, subjects: 493, genuine: 5916, false_non_matches: 142, impostor: 98288, false_matches: 103, auto_rejected: 13, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 107.3227}, fmr_clustering: {d: 1.2042, w: 32.2332, nu: 88.5724}}
  - {attribute: sex, group: female, subjects: 1044, genuine: 12528, false_non_matches: 208, impostor: 209060, false_matches: 213, auto_rejected: 18, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 156.9962}, fmr_clustering: {d: 1.0946, w: 21.7772, nu: 184.2402}}
  - {attribute: sex, group: male, subjects: 956, genuine: 11472, false_non_matches: 222, impostor: 190940, false_matches: 192, auto_rejected: 20, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 148.6686}, fmr_clustering: {d: 1.11, w: 22.8764, nu: 155.5647}}
  - {attribute: ethnicity, group: majority, subjects: 1426, genuine: 17112, false_non_matches: 290, impostor: 285939, false_matches: 299, auto_rejected: 26, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 202.3701}, fmr_clustering: {d: 1.1015, w: 15.6142, nu: 271.0948}}
  - {attribute: ethnicity, group: minority, subjects: 574, genuine: 6888, false_non_matches: 140, impostor: 114061, false_matches: 106, auto_rejected: 12, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 102.4242}, fmr_clustering: {d: 1.0957, w: 39.0672, nu: 73.0571}}
  - {attribute: language, group: native, subjects: 1486, genuine: 17832, false_non_matches: 332, impostor: 298182, false_matches: 299, auto_rejected: 27, failed_to_acquire: 0, fnmr_clustering: {d: 1.0068, w: 12.0, nu: 225.0401}, fmr_clustering: {d: 1.149, w: 15.3558, nu: 252.5338}}
  - {attribute: language, group: non-native, subjects: 514, genuine: 6168, false_non_matches: 98, impostor: 101818, false_matches: 106, auto_rejected: 11, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 86.8034}, fmr_clustering: {d: 1.0, w: 42.6439, nu: 86.8045}}
  - {attribute: disability, group: with, subjects: 424, genuine: 5088, false_non_matches: 91, impostor: 84450, false_matches: 99, auto_rejected: 7, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 55.3449}, fmr_clustering: {d: 1.0378, w: 54.8073, nu: 82.8764}}
  - {attribute: disability, group: without, subjects: 1576, genuine: 18912, false_non_matches: 339, impostor: 315550, false_matches: 306, auto_rejected: 31, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 249.9076}, fmr_clustering: {d: 1.1414, w: 13.6025, nu: 255.9624}}
sweep:
  - {mark: 0.16, fmr: 27.6%, fmr_ratio: 1.01, fnmr: 0%}
  - {mark: 0.21, fmr: 13.7%, fmr_ratio: 1.02, fnmr: 0.00417%}
  - {mark: 0.26, fmr: 5.53%, fmr_ratio: 1.02, fnmr: 0.00833%}
  - {mark: 0.31, fmr: 1.79%, fmr_ratio: 1.1, fnmr: 0.0833%, fnmr_ratio: 2.76}
  - {mark: 0.36, fmr: 0.461%, fmr_ratio: 1.09, fnmr: 0.479%, fnmr_ratio: 1.81}
  - {mark: 0.41, fmr: 0.101%, fmr_ratio: 1.26, fnmr: 1.79%, fnmr_ratio: 1.69}
  - {mark: 0.46, fmr: 0.0198%, fmr_ratio: 1.86, fnmr: 5.72%, fnmr_ratio: 1.41}
  - {mark: 0.51, fmr: 0.00325%, fmr_ratio: 2.07, fnmr: 14.4%, fnmr_ratio: 1.26}
  - {mark: 0.56, fmr: 0%, fnmr: 28.1%, fnmr_ratio: 1.15}
  - {mark: 0.61, fmr: 0%, fnmr: 46.9%, fnmr_ratio: 1.13}
  - {mark: 0.66, fmr: 0%, fnmr: 65.8%, fnmr_ratio: 1.08}
histogram:
  min: -0.35
  max: 1.00
  genuine: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 9, 74, 240, 768, 1844, 3038, 4340, 4626, 4014, 2781, 1430, 559, 225, 38, 12]
  impostor: [10, 88, 425, 1928, 6699, 17575, 36138, 59681, 76188, 77004, 60430, 36985, 17764, 6600, 1912, 456, 100, 16, 1, 0, 0, 0, 0, 0, 0, 0, 0]
source:
  files:
    - {name: phone-banking-launch-scores.parquet, sha256: "8b91824454b4c6afb43d58375953977fcbc0ef56eab4cf62e43468b627d75ff6", role: scores}
    - {name: phone-banking-launch-subjects.csv, sha256: "1c4fddbbd10c76110d8efc64c508937b39cc708155b7ea863c58e4c9a2463f63", role: subjects}
  options:
    by: [skin_tone, age, sex, ethnicity, language, disability]
  rows: 424000
  set_aside: {}
