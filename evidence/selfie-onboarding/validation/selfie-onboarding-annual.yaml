# Synthetic example: the bank, its vendor and all of these figures are made up.
# Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores.
kind: validation
format: 1
id: selfie-onboarding-annual
date: 2026-11-05
threshold: selfie-onboarding
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
dataset: selfie-onboarding-annual-data
run_by: {name: Model risk team, party: own}
match_when: at-most
impostor_pairs: matched
overall:
  subjects: 2000
  genuine: 24000
  false_non_matches: 452
  impostor: 400000
  false_matches: 424
  auto_rejected: 44
  failed_to_acquire: 0
  fnmr_clustering: {d: 1.0419, w: 12.0, nu: 276.098}
  fmr_clustering: {d: 1.0, w: 23.2339, nu: 394.5782}
groups:
  - {attribute: skin_tone, group: darker, subjects: 707, genuine: 8484, false_non_matches: 147, impostor: 140763, false_matches: 139, auto_rejected: 16, failed_to_acquire: 0, fnmr_clustering: {d: 1.029, w: 12.0, nu: 90.9044}, fmr_clustering: {d: 1.0, w: 32.9332, nu: 143.8382}}
  - {attribute: skin_tone, group: lighter, subjects: 1293, genuine: 15516, false_non_matches: 305, impostor: 259237, false_matches: 285, auto_rejected: 28, failed_to_acquire: 0, fnmr_clustering: {d: 1.0478, w: 12.0, nu: 185.6228}, fmr_clustering: {d: 1.0096, w: 17.9673, nu: 253.3926}}
  - {attribute: age, group: 18-39, subjects: 795, genuine: 9540, false_non_matches: 177, impostor: 158959, false_matches: 150, auto_rejected: 22, failed_to_acquire: 0, fnmr_clustering: {d: 1.0467, w: 12.0, nu: 122.2759}, fmr_clustering: {d: 1.0216, w: 20.2291, nu: 135.1556}}
  - {attribute: age, group: 40-64, subjects: 724, genuine: 8688, false_non_matches: 152, impostor: 144988, false_matches: 162, auto_rejected: 10, failed_to_acquire: 0, fnmr_clustering: {d: 1.0064, w: 12.0, nu: 111.1402}, fmr_clustering: {d: 1.0035, w: 20.9842, nu: 150.7605}}
  - {attribute: age, group: 65+, subjects: 481, genuine: 5772, false_non_matches: 123, impostor: 96053, false_matches: 112, auto_rejected: 12, failed_to_acquire: 0, fnmr_clustering: {d: 1.0784, w: 12.0, nu: 57.2453}, fmr_clustering: {d: 1.0069, w: 31.6024, nu: 109.2493}}
  - {attribute: sex, group: female, subjects: 1025, genuine: 12300, false_non_matches: 230, impostor: 204963, false_matches: 221, auto_rejected: 24, failed_to_acquire: 0, fnmr_clustering: {d: 1.0307, w: 12.0, nu: 161.6157}, fmr_clustering: {d: 1.0105, w: 22.7734, nu: 194.1678}}
  - {attribute: sex, group: male, subjects: 975, genuine: 11700, false_non_matches: 222, impostor: 195037, false_matches: 203, auto_rejected: 20, failed_to_acquire: 0, fnmr_clustering: {d: 1.0546, w: 12.0, nu: 120.1531}, fmr_clustering: {d: 1.0, w: 23.7179, nu: 204.9114}}
  - {attribute: ethnicity, group: majority, subjects: 1439, genuine: 17268, false_non_matches: 311, impostor: 288276, false_matches: 297, auto_rejected: 28, failed_to_acquire: 0, fnmr_clustering: {d: 1.0609, w: 12.0, nu: 188.4029}, fmr_clustering: {d: 1.0232, w: 16.0007, nu: 256.0466}}
  - {attribute: ethnicity, group: minority, subjects: 561, genuine: 6732, false_non_matches: 141, impostor: 111724, false_matches: 127, auto_rejected: 16, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 87.788}, fmr_clustering: {d: 1.0, w: 41.8974, nu: 154.1527}}
  - {attribute: language, group: native, subjects: 1508, genuine: 18096, false_non_matches: 340, impostor: 301775, false_matches: 316, auto_rejected: 32, failed_to_acquire: 0, fnmr_clustering: {d: 1.0418, w: 12.0, nu: 210.5856}, fmr_clustering: {d: 1.0, w: 14.5934, nu: 301.8461}}
  - {attribute: language, group: non-native, subjects: 492, genuine: 5904, false_non_matches: 112, impostor: 98225, false_matches: 108, auto_rejected: 12, failed_to_acquire: 0, fnmr_clustering: {d: 1.0442, w: 12.0, nu: 65.6771}, fmr_clustering: {d: 1.0031, w: 49.78, nu: 93.1168}}
  - {attribute: disability, group: with, subjects: 451, genuine: 5412, false_non_matches: 115, impostor: 89766, false_matches: 96, auto_rejected: 19, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 83.4582}, fmr_clustering: {d: 1.1028, w: 53.5618, nu: 73.3694}}
  - {attribute: disability, group: without, subjects: 1549, genuine: 18588, false_non_matches: 337, impostor: 310234, false_matches: 328, auto_rejected: 25, failed_to_acquire: 0, fnmr_clustering: {d: 1.0575, w: 12.0, nu: 196.19}, fmr_clustering: {d: 1.0, w: 14.4586, nu: 332.464}}
sweep:
  - {mark: 0.34, fmr: 0%, fnmr: 66%, fnmr_ratio: 1.06}
  - {mark: 0.39, fmr: 0%, fnmr: 46.6%, fnmr_ratio: 1.06}
  - {mark: 0.44, fmr: 0%, fnmr: 28%, fnmr_ratio: 1.07}
  - {mark: 0.49, fmr: 0.0015%, fnmr: 13.8%, fnmr_ratio: 1.08}
  - {mark: 0.54, fmr: 0.0138%, fmr_ratio: 1.59, fnmr: 5.55%, fnmr_ratio: 1.19}
  - {mark: 0.59, fmr: 0.106%, fmr_ratio: 1.24, fnmr: 1.88%, fnmr_ratio: 1.23}
  - {mark: 0.64, fmr: 0.481%, fmr_ratio: 1.09, fnmr: 0.467%, fnmr_ratio: 1.56}
  - {mark: 0.69, fmr: 1.78%, fmr_ratio: 1.04, fnmr: 0.108%, fnmr_ratio: 3.14}
  - {mark: 0.74, fmr: 5.47%, fmr_ratio: 1.02, fnmr: 0.025%}
  - {mark: 0.79, fmr: 13.6%, fmr_ratio: 1.01, fnmr: 0.00417%}
  - {mark: 0.84, fmr: 27.5%, fmr_ratio: 1.01, fnmr: 0%}
histogram:
  min: 0.00
  max: 1.40
  genuine: [12, 53, 161, 595, 1399, 2694, 4005, 4706, 4343, 3174, 1731, 763, 282, 61, 16, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  impostor: [0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 71, 464, 1944, 6363, 17386, 36467, 59730, 76472, 77327, 60160, 36661, 17711, 6723, 1978, 440, 82, 11, 1]
source:
  files:
    - {name: selfie-onboarding-annual-scores.parquet, sha256: "4c1e52e4c743da69fbe1dc7a8ef4df9eb8fcfca20a60bd26e06a7816ba0f921a", role: scores}
    - {name: selfie-onboarding-annual-subjects.csv, sha256: ce619aa3b1cc92bac1b10a8a1e513f02a6f58399968d8ccc80907ecc0e55a9c3, role: subjects}
  options:
    match_when: at-most
    by: [skin_tone, age, sex, ethnicity, language, disability]
  rows: 424000
  set_aside: {}
