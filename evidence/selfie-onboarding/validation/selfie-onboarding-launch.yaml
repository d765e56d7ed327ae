# Synthetic example: the bank, its vendor and all of these figures are made up.
# Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores.
kind: validation
format: 1
id: selfie-onboarding-launch
date: 2025-11-01
threshold: selfie-onboarding
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
dataset: selfie-onboarding-launch-data
run_by: {name: Model risk team, party: own}
match_when: at-most
impostor_pairs: matched
overall:
  subjects: 2000
  genuine: 24000
  false_non_matches: 470
  impostor: 400000
  false_matches: 398
  auto_rejected: 57
  failed_to_acquire: 0
  fnmr_clustering: {d: 1.0108, w: 12.0, nu: 294.9126}
  fmr_clustering: {d: 1.0235, w: 22.7612, nu: 396.0196}
groups:
  - {attribute: skin_tone, group: darker, subjects: 704, genuine: 8448, false_non_matches: 162, impostor: 140931, false_matches: 151, auto_rejected: 17, failed_to_acquire: 0, fnmr_clustering: {d: 1.0129, w: 12.0, nu: 102.1248}, fmr_clustering: {d: 1.0, w: 32.5168, nu: 191.1658}}
  - {attribute: skin_tone, group: lighter, subjects: 1296, genuine: 15552, false_non_matches: 308, impostor: 259069, false_matches: 247, auto_rejected: 40, failed_to_acquire: 0, fnmr_clustering: {d: 1.0104, w: 12.0, nu: 192.8016}, fmr_clustering: {d: 1.0518, w: 17.4542, nu: 218.5687}}
  - {attribute: age, group: 18-39, subjects: 836, genuine: 10032, false_non_matches: 196, impostor: 167713, false_matches: 180, auto_rejected: 25, failed_to_acquire: 0, fnmr_clustering: {d: 1.011, w: 12.0, nu: 114.5481}, fmr_clustering: {d: 1.0, w: 18.3185, nu: 171.079}}
  - {attribute: age, group: 40-64, subjects: 702, genuine: 8424, false_non_matches: 144, impostor: 139946, false_matches: 138, auto_rejected: 16, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 107.7896}, fmr_clustering: {d: 1.1047, w: 22.9933, nu: 134.7104}}
  - {attribute: age, group: 65+, subjects: 462, genuine: 5544, false_non_matches: 130, impostor: 92341, false_matches: 80, auto_rejected: 16, failed_to_acquire: 0, fnmr_clustering: {d: 1.0217, w: 12.0, nu: 78.4374}, fmr_clustering: {d: 1.0914, w: 30.4784, nu: 90.5366}}
  - {attribute: sex, group: female, subjects: 1047, genuine: 12564, false_non_matches: 221, impostor: 209007, false_matches: 197, auto_rejected: 28, failed_to_acquire: 0, fnmr_clustering: {d: 1.0251, w: 12.0, nu: 143.1248}, fmr_clustering: {d: 1.0, w: 22.8319, nu: 265.1352}}
  - {attribute: sex, group: male, subjects: 953, genuine: 11436, false_non_matches: 249, impostor: 190993, false_matches: 201, auto_rejected: 29, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 152.1207}, fmr_clustering: {d: 1.0719, w: 22.6838, nu: 165.6635}}
  - {attribute: ethnicity, group: majority, subjects: 1428, genuine: 17136, false_non_matches: 322, impostor: 286171, false_matches: 284, auto_rejected: 38, failed_to_acquire: 0, fnmr_clustering: {d: 1.0053, w: 12.0, nu: 204.4819}, fmr_clustering: {d: 1.0295, w: 15.6383, nu: 282.3671}}
  - {attribute: ethnicity, group: minority, subjects: 572, genuine: 6864, false_non_matches: 148, impostor: 113829, false_matches: 114, auto_rejected: 19, failed_to_acquire: 0, fnmr_clustering: {d: 1.0218, w: 12.0, nu: 91.0371}, fmr_clustering: {d: 1.0103, w: 40.6683, nu: 113.6895}}
  - {attribute: language, group: native, subjects: 1494, genuine: 17928, false_non_matches: 355, impostor: 298889, false_matches: 300, auto_rejected: 41, failed_to_acquire: 0, fnmr_clustering: {d: 1.0026, w: 12.0, nu: 215.3436}, fmr_clustering: {d: 1.0144, w: 14.7131, nu: 338.1818}}
  - {attribute: language, group: non-native, subjects: 506, genuine: 6072, false_non_matches: 115, impostor: 101111, false_matches: 98, auto_rejected: 16, failed_to_acquire: 0, fnmr_clustering: {d: 1.0379, w: 12.0, nu: 80.1666}, fmr_clustering: {d: 1.0526, w: 46.5516, nu: 72.058}}
  - {attribute: disability, group: with, subjects: 432, genuine: 5184, false_non_matches: 91, impostor: 85491, false_matches: 93, auto_rejected: 12, failed_to_acquire: 0, fnmr_clustering: {d: 1.0295, w: 12.0, nu: 64.4873}, fmr_clustering: {d: 1.0966, w: 54.1216, nu: 89.5862}}
  - {attribute: disability, group: without, subjects: 1568, genuine: 18816, false_non_matches: 379, impostor: 314509, false_matches: 305, auto_rejected: 45, failed_to_acquire: 0, fnmr_clustering: {d: 1.0061, w: 12.0, nu: 231.3413}, fmr_clustering: {d: 1.0002, w: 14.2366, nu: 307.7346}}
sweep:
  - {mark: 0.34, fmr: 0%, fnmr: 66%, fnmr_ratio: 1.04}
  - {mark: 0.39, fmr: 0%, fnmr: 46.4%, fnmr_ratio: 1.06}
  - {mark: 0.44, fmr: 0%, fnmr: 27.9%, fnmr_ratio: 1.11}
  - {mark: 0.49, fmr: 0.0015%, fnmr: 14.1%, fnmr_ratio: 1.17}
  - {mark: 0.54, fmr: 0.015%, fmr_ratio: 1.97, fnmr: 5.92%, fnmr_ratio: 1.4}
  - {mark: 0.59, fmr: 0.0995%, fmr_ratio: 1.26, fnmr: 1.96%, fnmr_ratio: 1.37}
  - {mark: 0.64, fmr: 0.504%, fmr_ratio: 1.08, fnmr: 0.558%, fnmr_ratio: 1.52}
  - {mark: 0.69, fmr: 1.82%, fmr_ratio: 1.04, fnmr: 0.15%, fnmr_ratio: 1.42}
  - {mark: 0.74, fmr: 5.53%, fmr_ratio: 1.02, fnmr: 0.0333%, fnmr_ratio: 4.16}
  - {mark: 0.79, fmr: 13.7%, fmr_ratio: 1.02, fnmr: 0%}
  - {mark: 0.84, fmr: 27.6%, fmr_ratio: 1.01, fnmr: 0%}
histogram:
  min: 0.00
  max: 1.40
  genuine: [10, 40, 170, 537, 1438, 2639, 4112, 4748, 4277, 3094, 1769, 805, 255, 78, 25, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  impostor: [0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 76, 472, 2038, 6400, 17505, 36699, 59701, 76501, 76225, 60378, 36882, 17835, 6762, 1947, 479, 76, 11, 3]
source:
  files:
    - {name: selfie-onboarding-launch-scores.parquet, sha256: e370d79a49446850328828196aacaeb6c77d89761e4c1643e46a1a006e7f8109, role: scores}
    - {name: selfie-onboarding-launch-subjects.csv, sha256: "99dec7eac8cd2a27e7c1e6b11017752e977bee7eb41b44c53311c88691d491fe", role: subjects}
  options:
    match_when: at-most
    by: [skin_tone, age, sex, ethnicity, language, disability]
  rows: 424000
  set_aside: {}
