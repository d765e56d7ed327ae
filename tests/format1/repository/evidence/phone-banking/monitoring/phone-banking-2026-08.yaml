# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-08
date: 2026-09-03
threshold: phone-banking
period: 2026-08
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18453
  fallback_users: 31
  accept: {attempts: 19419, labelled: 1961, genuine: 1961}
  review: {attempts: 342, labelled: 342, genuine: 341}
  reject: {attempts: 239, labelled: 239, genuine: 41}
  design_effects: {fnmr: 1.01, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 12027, fallback_users: 24, accept: {attempts: 12683, labelled: 1298, genuine: 1298}, review: {attempts: 218, labelled: 218, genuine: 217}, reject: {attempts: 158, labelled: 158, genuine: 30}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6426, fallback_users: 7, accept: {attempts: 6736, labelled: 663, genuine: 663}, review: {attempts: 124, labelled: 124, genuine: 124}, reject: {attempts: 81, labelled: 81, genuine: 11}}
  - {attribute: age, group: 18-39, users: 7305, fallback_users: 10, accept: {attempts: 7688, labelled: 763, genuine: 763}, review: {attempts: 136, labelled: 136, genuine: 135}, reject: {attempts: 84, labelled: 84, genuine: 12}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 40-64, users: 6376, fallback_users: 11, accept: {attempts: 6741, labelled: 693, genuine: 693}, review: {attempts: 111, labelled: 111, genuine: 111}, reject: {attempts: 78, labelled: 78, genuine: 15}}
  - {attribute: age, group: 65+, users: 4772, fallback_users: 10, accept: {attempts: 4990, labelled: 505, genuine: 505}, review: {attempts: 95, labelled: 95, genuine: 95}, reject: {attempts: 77, labelled: 77, genuine: 14}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: sex, group: female, users: 9386, fallback_users: 14, accept: {attempts: 9926, labelled: 989, genuine: 989}, review: {attempts: 168, labelled: 168, genuine: 168}, reject: {attempts: 119, labelled: 119, genuine: 20}, design_effects: {not_accepted: 1.01}}
  - {attribute: sex, group: male, users: 9067, fallback_users: 17, accept: {attempts: 9493, labelled: 972, genuine: 972}, review: {attempts: 174, labelled: 174, genuine: 173}, reject: {attempts: 120, labelled: 120, genuine: 21}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 13020, fallback_users: 17, accept: {attempts: 13733, labelled: 1382, genuine: 1382}, review: {attempts: 238, labelled: 238, genuine: 238}, reject: {attempts: 154, labelled: 154, genuine: 25}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5433, fallback_users: 14, accept: {attempts: 5686, labelled: 579, genuine: 579}, review: {attempts: 104, labelled: 104, genuine: 103}, reject: {attempts: 85, labelled: 85, genuine: 16}, design_effects: {not_accepted: 1.01}}
  - {attribute: language, group: native, users: 13800, fallback_users: 22, accept: {attempts: 14552, labelled: 1463, genuine: 1463}, review: {attempts: 245, labelled: 245, genuine: 245}, reject: {attempts: 159, labelled: 159, genuine: 32}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4653, fallback_users: 9, accept: {attempts: 4867, labelled: 498, genuine: 498}, review: {attempts: 97, labelled: 97, genuine: 96}, reject: {attempts: 80, labelled: 80, genuine: 9}}
  - {attribute: disability, group: without, users: 14399, fallback_users: 25, accept: {attempts: 15168, labelled: 1546, genuine: 1546}, review: {attempts: 268, labelled: 268, genuine: 268}, reject: {attempts: 184, labelled: 184, genuine: 34}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4054, fallback_users: 6, accept: {attempts: 4251, labelled: 415, genuine: 415}, review: {attempts: 74, labelled: 74, genuine: 73}, reject: {attempts: 55, labelled: 55, genuine: 7}, design_effects: {fnmr: 1.03, not_accepted: 1.02}}
escalations:
  escalated: 342
  decided_automatically: 0
  accepted: 341
  rejected: 1
  late: 0
  overrides: 0
  median_time: 316 seconds
  longest_time: 599 seconds
fallback: {due: 31, offered: 31}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240767}
