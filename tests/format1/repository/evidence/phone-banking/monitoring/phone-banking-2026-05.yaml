# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-05
date: 2026-06-03
threshold: phone-banking
period: 2026-05
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18470
  fallback_users: 29
  accept: {attempts: 19432, labelled: 1890, genuine: 1890}
  review: {attempts: 318, labelled: 318, genuine: 316}
  reject: {attempts: 250, labelled: 250, genuine: 38}
groups:
  - {attribute: skin_tone, group: lighter, users: 11953, fallback_users: 18, accept: {attempts: 12540, labelled: 1233, genuine: 1233}, review: {attempts: 223, labelled: 223, genuine: 221}, reject: {attempts: 160, labelled: 160, genuine: 23}}
  - {attribute: skin_tone, group: darker, users: 6517, fallback_users: 11, accept: {attempts: 6892, labelled: 657, genuine: 657}, review: {attempts: 95, labelled: 95, genuine: 95}, reject: {attempts: 90, labelled: 90, genuine: 15}}
  - {attribute: age, group: 18-39, users: 7475, fallback_users: 15, accept: {attempts: 7894, labelled: 776, genuine: 776}, review: {attempts: 122, labelled: 122, genuine: 122}, reject: {attempts: 99, labelled: 99, genuine: 18}}
  - {attribute: age, group: 40-64, users: 6346, fallback_users: 7, accept: {attempts: 6692, labelled: 636, genuine: 636}, review: {attempts: 103, labelled: 103, genuine: 103}, reject: {attempts: 82, labelled: 82, genuine: 11}}
  - {attribute: age, group: 65+, users: 4649, fallback_users: 7, accept: {attempts: 4846, labelled: 478, genuine: 478}, review: {attempts: 93, labelled: 93, genuine: 91}, reject: {attempts: 69, labelled: 69, genuine: 9}}
  - {attribute: sex, group: female, users: 9479, fallback_users: 17, accept: {attempts: 9929, labelled: 962, genuine: 962}, review: {attempts: 168, labelled: 168, genuine: 167}, reject: {attempts: 134, labelled: 134, genuine: 21}}
  - {attribute: sex, group: male, users: 8991, fallback_users: 12, accept: {attempts: 9503, labelled: 928, genuine: 928}, review: {attempts: 150, labelled: 150, genuine: 149}, reject: {attempts: 116, labelled: 116, genuine: 17}}
  - {attribute: ethnicity, group: majority, users: 12969, fallback_users: 17, accept: {attempts: 13635, labelled: 1320, genuine: 1320}, review: {attempts: 231, labelled: 231, genuine: 230}, reject: {attempts: 165, labelled: 165, genuine: 23}}
  - {attribute: ethnicity, group: minority, users: 5501, fallback_users: 12, accept: {attempts: 5797, labelled: 570, genuine: 570}, review: {attempts: 87, labelled: 87, genuine: 86}, reject: {attempts: 85, labelled: 85, genuine: 15}}
  - {attribute: language, group: native, users: 13856, fallback_users: 20, accept: {attempts: 14577, labelled: 1395, genuine: 1395}, review: {attempts: 235, labelled: 235, genuine: 233}, reject: {attempts: 191, labelled: 191, genuine: 27}}
  - {attribute: language, group: non-native, users: 4614, fallback_users: 9, accept: {attempts: 4855, labelled: 495, genuine: 495}, review: {attempts: 83, labelled: 83, genuine: 83}, reject: {attempts: 59, labelled: 59, genuine: 11}}
  - {attribute: disability, group: without, users: 14401, fallback_users: 22, accept: {attempts: 15169, labelled: 1454, genuine: 1454}, review: {attempts: 237, labelled: 237, genuine: 236}, reject: {attempts: 184, labelled: 184, genuine: 26}}
  - {attribute: disability, group: with, users: 4069, fallback_users: 7, accept: {attempts: 4263, labelled: 436, genuine: 436}, review: {attempts: 81, labelled: 81, genuine: 80}, reject: {attempts: 66, labelled: 66, genuine: 12}}
escalations:
  escalated: 318
  decided_automatically: 0
  accepted: 316
  rejected: 2
  late: 0
  overrides: 0
  median_time: 327 seconds
  longest_time: 599 seconds
fallback: {due: 29, offered: 29}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240770}
