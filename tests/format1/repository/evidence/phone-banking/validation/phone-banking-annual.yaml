# Synthetic example: the bank, its vendor and all of these figures are made up.
# Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores.
kind: validation
format: 1
id: phone-banking-annual
date: 2026-11-05
threshold: phone-banking
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
dataset: phone-banking-annual-data
run_by: {name: Model risk team, party: own}
match_when: at-least
impostor_pairs: matched
overall:
  subjects: 2000
  genuine: 24000
  false_non_matches: 448
  impostor: 400000
  false_matches: 367
  auto_rejected: 50
  failed_to_acquire: 0
  fnmr_clustering: {d: 1.0, w: 12.0, nu: 321.5836}
  fmr_clustering: {d: 1.0095, w: 22.2253, nu: 349.1372}
groups:
  - {attribute: skin_tone, group: darker, subjects: 718, genuine: 8616, false_non_matches: 159, impostor: 143031, false_matches: 121, auto_rejected: 16, failed_to_acquire: 0, fnmr_clustering: {d: 1.0253, w: 12.0, nu: 88.637}, fmr_clustering: {d: 1.0311, w: 30.7822, nu: 160.6395}}
  - {attribute: skin_tone, group: lighter, subjects: 1282, genuine: 15384, false_non_matches: 289, impostor: 256969, false_matches: 246, auto_rejected: 34, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 263.4697}, fmr_clustering: {d: 1.0271, w: 17.4625, nu: 211.9219}}
  - {attribute: age, group: 18-39, subjects: 831, genuine: 9972, false_non_matches: 171, impostor: 166510, false_matches: 159, auto_rejected: 20, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 123.8771}, fmr_clustering: {d: 1.1314, w: 18.4104, nu: 141.2549}}
  - {attribute: age, group: 40-64, subjects: 693, genuine: 8316, false_non_matches: 149, impostor: 138143, false_matches: 120, auto_rejected: 17, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 113.6303}, fmr_clustering: {d: 1.0, w: 20.4733, nu: 162.5528}}
  - {attribute: age, group: 65+, subjects: 476, genuine: 5712, false_non_matches: 128, impostor: 95347, false_matches: 88, auto_rejected: 13, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 84.83}, fmr_clustering: {d: 1.0005, w: 31.4259, nu: 73.5222}}
  - {attribute: sex, group: female, subjects: 985, genuine: 11820, false_non_matches: 214, impostor: 196877, false_matches: 175, auto_rejected: 25, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 130.2194}, fmr_clustering: {d: 1.0, w: 23.3735, nu: 223.9326}}
  - {attribute: sex, group: male, subjects: 1015, genuine: 12180, false_non_matches: 234, impostor: 203123, false_matches: 192, auto_rejected: 25, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 209.5701}, fmr_clustering: {d: 1.0397, w: 21.1124, nu: 154.4663}}
  - {attribute: ethnicity, group: majority, subjects: 1429, genuine: 17148, false_non_matches: 335, impostor: 286052, false_matches: 264, auto_rejected: 39, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 229.8395}, fmr_clustering: {d: 1.0039, w: 15.4098, nu: 240.648}}
  - {attribute: ethnicity, group: minority, subjects: 571, genuine: 6852, false_non_matches: 113, impostor: 113948, false_matches: 103, auto_rejected: 11, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 94.7815}, fmr_clustering: {d: 1.0258, w: 39.3349, nu: 111.6015}}
  - {attribute: language, group: native, subjects: 1509, genuine: 18108, false_non_matches: 331, impostor: 302074, false_matches: 282, auto_rejected: 37, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 239.2859}, fmr_clustering: {d: 1.0209, w: 14.8909, nu: 287.3027}}
  - {attribute: language, group: non-native, subjects: 491, genuine: 5892, false_non_matches: 117, impostor: 97926, false_matches: 85, auto_rejected: 13, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 82.0333}, fmr_clustering: {d: 1.0129, w: 44.8498, nu: 66.2628}}
  - {attribute: disability, group: with, subjects: 447, genuine: 5364, false_non_matches: 102, impostor: 88820, false_matches: 81, auto_rejected: 13, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 94.9912}, fmr_clustering: {d: 1.0549, w: 49.7279, nu: 52.8013}}
  - {attribute: disability, group: without, subjects: 1553, genuine: 18636, false_non_matches: 346, impostor: 311180, false_matches: 286, auto_rejected: 37, failed_to_acquire: 0, fnmr_clustering: {d: 1.0, w: 12.0, nu: 234.8647}, fmr_clustering: {d: 1.0, w: 14.3753, nu: 320.539}}
sweep:
  - {mark: 0.16, fmr: 27.5%, fmr_ratio: 1.02, fnmr: 0%}
  - {mark: 0.21, fmr: 13.7%, fmr_ratio: 1.02, fnmr: 0%}
  - {mark: 0.26, fmr: 5.53%, fmr_ratio: 1.04, fnmr: 0%}
  - {mark: 0.31, fmr: 1.8%, fmr_ratio: 1.06, fnmr: 0.1%, fnmr_ratio: 2.79}
  - {mark: 0.36, fmr: 0.458%, fmr_ratio: 1.07, fnmr: 0.479%, fnmr_ratio: 1.73}
  - {mark: 0.41, fmr: 0.0917%, fmr_ratio: 1.13, fnmr: 1.87%, fnmr_ratio: 1.36}
  - {mark: 0.46, fmr: 0.0135%, fmr_ratio: 1.64, fnmr: 5.7%, fnmr_ratio: 1.22}
  - {mark: 0.51, fmr: 0.0005%, fnmr: 14.1%, fnmr_ratio: 1.17}
  - {mark: 0.56, fmr: 0%, fnmr: 27.6%, fnmr_ratio: 1.15}
  - {mark: 0.61, fmr: 0%, fnmr: 46.3%, fnmr_ratio: 1.08}
  - {mark: 0.66, fmr: 0%, fnmr: 65.7%, fnmr_ratio: 1.05}
histogram:
  min: -0.35
  max: 1.00
  genuine: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 76, 267, 759, 1794, 2957, 4325, 4702, 4081, 2734, 1504, 535, 195, 49, 10]
  impostor: [5, 86, 456, 1881, 6586, 17444, 36357, 60094, 76186, 76876, 60363, 36865, 17660, 6666, 1948, 441, 79, 6, 1, 0, 0, 0, 0, 0, 0, 0, 0]
source:
  files:
    - {name: phone-banking-annual-scores.parquet, sha256: "86bfb833c1aea124f184198e0d490f61843fa46894a8a35ae35b37f7929b8a32", role: scores}
    - {name: phone-banking-annual-subjects.csv, sha256: "0fffed739144531d3b3852b02c4f773ab209a6574f2ba2d6ba10a39b5b05ce1f", role: subjects}
  options:
    by: [skin_tone, age, sex, ethnicity, language, disability]
  rows: 424000
  set_aside: {}
