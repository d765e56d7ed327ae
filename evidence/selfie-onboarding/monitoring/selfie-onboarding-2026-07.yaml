# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-07
date: 2026-08-03
threshold: selfie-onboarding
period: 2026-07
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18471
  fallback_users: 33
  accept: {attempts: 19439, labelled: 2129, genuine: 2129}
  review: {attempts: 312, labelled: 312, genuine: 310}
  reject: {attempts: 249, labelled: 249, genuine: 48}
groups:
  - {attribute: skin_tone, group: lighter, users: 12067, fallback_users: 18, accept: {attempts: 12717, labelled: 1419, genuine: 1419}, review: {attempts: 203, labelled: 203, genuine: 201}, reject: {attempts: 157, labelled: 157, genuine: 31}}
  - {attribute: skin_tone, group: darker, users: 6404, fallback_users: 15, accept: {attempts: 6722, labelled: 710, genuine: 710}, review: {attempts: 109, labelled: 109, genuine: 109}, reject: {attempts: 92, labelled: 92, genuine: 17}}
  - {attribute: age, group: 18-39, users: 7285, fallback_users: 18, accept: {attempts: 7690, labelled: 831, genuine: 831}, review: {attempts: 113, labelled: 113, genuine: 112}, reject: {attempts: 100, labelled: 100, genuine: 26}}
  - {attribute: age, group: 40-64, users: 6660, fallback_users: 6, accept: {attempts: 7006, labelled: 785, genuine: 785}, review: {attempts: 115, labelled: 115, genuine: 115}, reject: {attempts: 89, labelled: 89, genuine: 9}}
  - {attribute: age, group: 65+, users: 4526, fallback_users: 9, accept: {attempts: 4743, labelled: 513, genuine: 513}, review: {attempts: 84, labelled: 84, genuine: 83}, reject: {attempts: 60, labelled: 60, genuine: 13}}
  - {attribute: sex, group: female, users: 9470, fallback_users: 13, accept: {attempts: 9984, labelled: 1107, genuine: 1107}, review: {attempts: 171, labelled: 171, genuine: 170}, reject: {attempts: 119, labelled: 119, genuine: 19}}
  - {attribute: sex, group: male, users: 9001, fallback_users: 20, accept: {attempts: 9455, labelled: 1022, genuine: 1022}, review: {attempts: 141, labelled: 141, genuine: 140}, reject: {attempts: 130, labelled: 130, genuine: 29}}
  - {attribute: ethnicity, group: majority, users: 12901, fallback_users: 25, accept: {attempts: 13597, labelled: 1450, genuine: 1450}, review: {attempts: 212, labelled: 212, genuine: 211}, reject: {attempts: 176, labelled: 176, genuine: 35}}
  - {attribute: ethnicity, group: minority, users: 5570, fallback_users: 8, accept: {attempts: 5842, labelled: 679, genuine: 679}, review: {attempts: 100, labelled: 100, genuine: 99}, reject: {attempts: 73, labelled: 73, genuine: 13}}
  - {attribute: language, group: native, users: 13808, fallback_users: 27, accept: {attempts: 14500, labelled: 1576, genuine: 1576}, review: {attempts: 234, labelled: 234, genuine: 233}, reject: {attempts: 189, labelled: 189, genuine: 39}}
  - {attribute: language, group: non-native, users: 4663, fallback_users: 6, accept: {attempts: 4939, labelled: 553, genuine: 553}, review: {attempts: 78, labelled: 78, genuine: 77}, reject: {attempts: 60, labelled: 60, genuine: 9}}
  - {attribute: disability, group: without, users: 14398, fallback_users: 23, accept: {attempts: 15141, labelled: 1638, genuine: 1638}, review: {attempts: 234, labelled: 234, genuine: 232}, reject: {attempts: 194, labelled: 194, genuine: 37}}
  - {attribute: disability, group: with, users: 4073, fallback_users: 10, accept: {attempts: 4298, labelled: 491, genuine: 491}, review: {attempts: 78, labelled: 78, genuine: 78}, reject: {attempts: 55, labelled: 55, genuine: 11}}
escalations:
  escalated: 491
  decided_automatically: 0
  accepted: 489
  rejected: 2
  late: 0
  overrides: 0
  median_time: 340 seconds
  longest_time: 599 seconds
fallback: {due: 33, offered: 33}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240814}
