# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-09
date: 2026-10-03
threshold: selfie-onboarding
period: 2026-09
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18467
  fallback_users: 31
  accept: {attempts: 19434, labelled: 2148, genuine: 2148}
  review: {attempts: 357, labelled: 357, genuine: 356}
  reject: {attempts: 209, labelled: 209, genuine: 39}
groups:
  - {attribute: skin_tone, group: lighter, users: 12077, fallback_users: 18, accept: {attempts: 12700, labelled: 1384, genuine: 1384}, review: {attempts: 251, labelled: 251, genuine: 250}, reject: {attempts: 139, labelled: 139, genuine: 24}}
  - {attribute: skin_tone, group: darker, users: 6390, fallback_users: 13, accept: {attempts: 6734, labelled: 764, genuine: 764}, review: {attempts: 106, labelled: 106, genuine: 106}, reject: {attempts: 70, labelled: 70, genuine: 15}}
  - {attribute: age, group: 18-39, users: 7281, fallback_users: 10, accept: {attempts: 7638, labelled: 822, genuine: 822}, review: {attempts: 128, labelled: 128, genuine: 128}, reject: {attempts: 81, labelled: 81, genuine: 12}}
  - {attribute: age, group: 40-64, users: 6612, fallback_users: 6, accept: {attempts: 6977, labelled: 769, genuine: 769}, review: {attempts: 135, labelled: 135, genuine: 134}, reject: {attempts: 78, labelled: 78, genuine: 11}}
  - {attribute: age, group: 65+, users: 4574, fallback_users: 15, accept: {attempts: 4819, labelled: 557, genuine: 557}, review: {attempts: 94, labelled: 94, genuine: 94}, reject: {attempts: 50, labelled: 50, genuine: 16}}
  - {attribute: sex, group: female, users: 9501, fallback_users: 16, accept: {attempts: 9987, labelled: 1102, genuine: 1102}, review: {attempts: 192, labelled: 192, genuine: 192}, reject: {attempts: 101, labelled: 101, genuine: 23}}
  - {attribute: sex, group: male, users: 8966, fallback_users: 15, accept: {attempts: 9447, labelled: 1046, genuine: 1046}, review: {attempts: 165, labelled: 165, genuine: 164}, reject: {attempts: 108, labelled: 108, genuine: 16}}
  - {attribute: ethnicity, group: majority, users: 12959, fallback_users: 24, accept: {attempts: 13667, labelled: 1485, genuine: 1485}, review: {attempts: 239, labelled: 239, genuine: 238}, reject: {attempts: 149, labelled: 149, genuine: 32}}
  - {attribute: ethnicity, group: minority, users: 5508, fallback_users: 7, accept: {attempts: 5767, labelled: 663, genuine: 663}, review: {attempts: 118, labelled: 118, genuine: 118}, reject: {attempts: 60, labelled: 60, genuine: 7}}
  - {attribute: language, group: native, users: 13966, fallback_users: 23, accept: {attempts: 14697, labelled: 1617, genuine: 1617}, review: {attempts: 270, labelled: 270, genuine: 269}, reject: {attempts: 161, labelled: 161, genuine: 29}}
  - {attribute: language, group: non-native, users: 4501, fallback_users: 8, accept: {attempts: 4737, labelled: 531, genuine: 531}, review: {attempts: 87, labelled: 87, genuine: 87}, reject: {attempts: 48, labelled: 48, genuine: 10}}
  - {attribute: disability, group: without, users: 14396, fallback_users: 20, accept: {attempts: 15142, labelled: 1668, genuine: 1668}, review: {attempts: 281, labelled: 281, genuine: 280}, reject: {attempts: 162, labelled: 162, genuine: 25}}
  - {attribute: disability, group: with, users: 4071, fallback_users: 11, accept: {attempts: 4292, labelled: 480, genuine: 480}, review: {attempts: 76, labelled: 76, genuine: 76}, reject: {attempts: 47, labelled: 47, genuine: 14}}
escalations:
  escalated: 552
  decided_automatically: 0
  accepted: 548
  rejected: 4
  late: 0
  overrides: 0
  median_time: 332 seconds
  longest_time: 599 seconds
fallback: {due: 31, offered: 31}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240826}
