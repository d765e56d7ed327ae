# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-11
date: 2026-12-03
threshold: phone-banking
period: 2026-11
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18458
  fallback_users: 33
  accept: {attempts: 19445, labelled: 2029, genuine: 2029}
  review: {attempts: 335, labelled: 335, genuine: 333}
  reject: {attempts: 220, labelled: 220, genuine: 36}
  design_effects: {fnmr: 1.01, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11946, fallback_users: 23, accept: {attempts: 12532, labelled: 1346, genuine: 1346}, review: {attempts: 229, labelled: 229, genuine: 227}, reject: {attempts: 150, labelled: 150, genuine: 24}, design_effects: {fnmr: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6512, fallback_users: 10, accept: {attempts: 6913, labelled: 683, genuine: 683}, review: {attempts: 106, labelled: 106, genuine: 106}, reject: {attempts: 70, labelled: 70, genuine: 12}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7484, fallback_users: 17, accept: {attempts: 7861, labelled: 787, genuine: 787}, review: {attempts: 135, labelled: 135, genuine: 135}, reject: {attempts: 96, labelled: 96, genuine: 20}, design_effects: {fnmr: 1.01, not_accepted: 1.02}}
  - {attribute: age, group: 40-64, users: 6457, fallback_users: 9, accept: {attempts: 6817, labelled: 751, genuine: 751}, review: {attempts: 116, labelled: 116, genuine: 116}, reject: {attempts: 70, labelled: 70, genuine: 9}}
  - {attribute: age, group: 65+, users: 4517, fallback_users: 7, accept: {attempts: 4767, labelled: 491, genuine: 491}, review: {attempts: 84, labelled: 84, genuine: 82}, reject: {attempts: 54, labelled: 54, genuine: 7}}
  - {attribute: sex, group: female, users: 9555, fallback_users: 18, accept: {attempts: 10090, labelled: 1053, genuine: 1053}, review: {attempts: 172, labelled: 172, genuine: 171}, reject: {attempts: 120, labelled: 120, genuine: 19}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: sex, group: male, users: 8903, fallback_users: 15, accept: {attempts: 9355, labelled: 976, genuine: 976}, review: {attempts: 163, labelled: 163, genuine: 162}, reject: {attempts: 100, labelled: 100, genuine: 17}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12931, fallback_users: 25, accept: {attempts: 13611, labelled: 1418, genuine: 1418}, review: {attempts: 233, labelled: 233, genuine: 231}, reject: {attempts: 155, labelled: 155, genuine: 28}}
  - {attribute: ethnicity, group: minority, users: 5527, fallback_users: 8, accept: {attempts: 5834, labelled: 611, genuine: 611}, review: {attempts: 102, labelled: 102, genuine: 102}, reject: {attempts: 65, labelled: 65, genuine: 8}, design_effects: {fnmr: 1.02, not_accepted: 1.02}}
  - {attribute: language, group: native, users: 13799, fallback_users: 27, accept: {attempts: 14518, labelled: 1503, genuine: 1503}, review: {attempts: 240, labelled: 240, genuine: 238}, reject: {attempts: 165, labelled: 165, genuine: 29}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4659, fallback_users: 6, accept: {attempts: 4927, labelled: 526, genuine: 526}, review: {attempts: 95, labelled: 95, genuine: 95}, reject: {attempts: 55, labelled: 55, genuine: 7}}
  - {attribute: disability, group: without, users: 14450, fallback_users: 24, accept: {attempts: 15221, labelled: 1563, genuine: 1563}, review: {attempts: 259, labelled: 259, genuine: 258}, reject: {attempts: 177, labelled: 177, genuine: 27}}
  - {attribute: disability, group: with, users: 4008, fallback_users: 9, accept: {attempts: 4224, labelled: 466, genuine: 466}, review: {attempts: 76, labelled: 76, genuine: 75}, reject: {attempts: 43, labelled: 43, genuine: 9}, design_effects: {fnmr: 1.02, not_accepted: 1.02}}
escalations:
  escalated: 335
  decided_automatically: 0
  accepted: 333
  rejected: 2
  late: 0
  overrides: 0
  median_time: 334 seconds
  longest_time: 599 seconds
fallback: {due: 33, offered: 33}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240766}
