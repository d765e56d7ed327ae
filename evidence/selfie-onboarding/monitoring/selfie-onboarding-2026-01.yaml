# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-01
date: 2026-02-03
threshold: selfie-onboarding
period: 2026-01
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18420
  fallback_users: 25
  accept: {attempts: 19430, labelled: 2153, genuine: 2153}
  review: {attempts: 330, labelled: 330, genuine: 328}
  reject: {attempts: 240, labelled: 240, genuine: 31}
groups:
  - {attribute: skin_tone, group: lighter, users: 11999, fallback_users: 15, accept: {attempts: 12661, labelled: 1389, genuine: 1389}, review: {attempts: 211, labelled: 211, genuine: 211}, reject: {attempts: 160, labelled: 160, genuine: 20}}
  - {attribute: skin_tone, group: darker, users: 6421, fallback_users: 10, accept: {attempts: 6769, labelled: 764, genuine: 764}, review: {attempts: 119, labelled: 119, genuine: 117}, reject: {attempts: 80, labelled: 80, genuine: 11}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7276, fallback_users: 14, accept: {attempts: 7651, labelled: 830, genuine: 830}, review: {attempts: 134, labelled: 134, genuine: 133}, reject: {attempts: 104, labelled: 104, genuine: 17}}
  - {attribute: age, group: 40-64, users: 6529, fallback_users: 5, accept: {attempts: 6910, labelled: 767, genuine: 767}, review: {attempts: 100, labelled: 100, genuine: 99}, reject: {attempts: 77, labelled: 77, genuine: 7}}
  - {attribute: age, group: 65+, users: 4615, fallback_users: 6, accept: {attempts: 4869, labelled: 556, genuine: 556}, review: {attempts: 96, labelled: 96, genuine: 96}, reject: {attempts: 59, labelled: 59, genuine: 7}, design_effects: {not_accepted: 1.01}}
  - {attribute: sex, group: female, users: 9464, fallback_users: 14, accept: {attempts: 9993, labelled: 1140, genuine: 1140}, review: {attempts: 174, labelled: 174, genuine: 172}, reject: {attempts: 128, labelled: 128, genuine: 16}}
  - {attribute: sex, group: male, users: 8956, fallback_users: 11, accept: {attempts: 9437, labelled: 1013, genuine: 1013}, review: {attempts: 156, labelled: 156, genuine: 156}, reject: {attempts: 112, labelled: 112, genuine: 15}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12860, fallback_users: 16, accept: {attempts: 13553, labelled: 1491, genuine: 1491}, review: {attempts: 233, labelled: 233, genuine: 231}, reject: {attempts: 163, labelled: 163, genuine: 21}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5560, fallback_users: 9, accept: {attempts: 5877, labelled: 662, genuine: 662}, review: {attempts: 97, labelled: 97, genuine: 97}, reject: {attempts: 77, labelled: 77, genuine: 10}}
  - {attribute: language, group: native, users: 13727, fallback_users: 20, accept: {attempts: 14472, labelled: 1582, genuine: 1582}, review: {attempts: 243, labelled: 243, genuine: 242}, reject: {attempts: 177, labelled: 177, genuine: 25}, design_effects: {not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4693, fallback_users: 5, accept: {attempts: 4958, labelled: 571, genuine: 571}, review: {attempts: 87, labelled: 87, genuine: 86}, reject: {attempts: 63, labelled: 63, genuine: 6}}
  - {attribute: disability, group: without, users: 14450, fallback_users: 22, accept: {attempts: 15228, labelled: 1672, genuine: 1672}, review: {attempts: 265, labelled: 265, genuine: 264}, reject: {attempts: 194, labelled: 194, genuine: 28}}
  - {attribute: disability, group: with, users: 3970, fallback_users: 3, accept: {attempts: 4202, labelled: 481, genuine: 481}, review: {attempts: 65, labelled: 65, genuine: 64}, reject: {attempts: 46, labelled: 46, genuine: 3}}
escalations:
  escalated: 545
  decided_automatically: 0
  accepted: 540
  rejected: 5
  late: 0
  overrides: 0
  median_time: 329 seconds
  longest_time: 599 seconds
fallback: {due: 25, offered: 25}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240838}
