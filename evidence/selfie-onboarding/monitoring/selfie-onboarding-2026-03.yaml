# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-03
date: 2026-04-03
threshold: selfie-onboarding
period: 2026-03
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18513
  fallback_users: 40
  accept: {attempts: 19422, labelled: 2145, genuine: 2145}
  review: {attempts: 356, labelled: 356, genuine: 354}
  reject: {attempts: 222, labelled: 222, genuine: 44}
groups:
  - {attribute: skin_tone, group: lighter, users: 11943, fallback_users: 32, accept: {attempts: 12540, labelled: 1389, genuine: 1389}, review: {attempts: 220, labelled: 220, genuine: 219}, reject: {attempts: 145, labelled: 145, genuine: 33}}
  - {attribute: skin_tone, group: darker, users: 6570, fallback_users: 8, accept: {attempts: 6882, labelled: 756, genuine: 756}, review: {attempts: 136, labelled: 136, genuine: 135}, reject: {attempts: 77, labelled: 77, genuine: 11}}
  - {attribute: age, group: 18-39, users: 7338, fallback_users: 15, accept: {attempts: 7707, labelled: 815, genuine: 815}, review: {attempts: 140, labelled: 140, genuine: 139}, reject: {attempts: 91, labelled: 91, genuine: 17}}
  - {attribute: age, group: 40-64, users: 6611, fallback_users: 12, accept: {attempts: 6951, labelled: 765, genuine: 765}, review: {attempts: 124, labelled: 124, genuine: 124}, reject: {attempts: 76, labelled: 76, genuine: 13}}
  - {attribute: age, group: 65+, users: 4564, fallback_users: 13, accept: {attempts: 4764, labelled: 565, genuine: 565}, review: {attempts: 92, labelled: 92, genuine: 91}, reject: {attempts: 55, labelled: 55, genuine: 14}}
  - {attribute: sex, group: female, users: 9498, fallback_users: 17, accept: {attempts: 9976, labelled: 1106, genuine: 1106}, review: {attempts: 184, labelled: 184, genuine: 184}, reject: {attempts: 105, labelled: 105, genuine: 18}}
  - {attribute: sex, group: male, users: 9015, fallback_users: 23, accept: {attempts: 9446, labelled: 1039, genuine: 1039}, review: {attempts: 172, labelled: 172, genuine: 170}, reject: {attempts: 117, labelled: 117, genuine: 26}}
  - {attribute: ethnicity, group: majority, users: 12960, fallback_users: 25, accept: {attempts: 13606, labelled: 1522, genuine: 1522}, review: {attempts: 250, labelled: 250, genuine: 249}, reject: {attempts: 155, labelled: 155, genuine: 28}}
  - {attribute: ethnicity, group: minority, users: 5553, fallback_users: 15, accept: {attempts: 5816, labelled: 623, genuine: 623}, review: {attempts: 106, labelled: 106, genuine: 105}, reject: {attempts: 67, labelled: 67, genuine: 16}}
  - {attribute: language, group: native, users: 13920, fallback_users: 30, accept: {attempts: 14583, labelled: 1610, genuine: 1610}, review: {attempts: 271, labelled: 271, genuine: 269}, reject: {attempts: 166, labelled: 166, genuine: 32}}
  - {attribute: language, group: non-native, users: 4593, fallback_users: 10, accept: {attempts: 4839, labelled: 535, genuine: 535}, review: {attempts: 85, labelled: 85, genuine: 85}, reject: {attempts: 56, labelled: 56, genuine: 12}}
  - {attribute: disability, group: without, users: 14533, fallback_users: 31, accept: {attempts: 15238, labelled: 1661, genuine: 1661}, review: {attempts: 276, labelled: 276, genuine: 275}, reject: {attempts: 185, labelled: 185, genuine: 35}}
  - {attribute: disability, group: with, users: 3980, fallback_users: 9, accept: {attempts: 4184, labelled: 484, genuine: 484}, review: {attempts: 80, labelled: 80, genuine: 79}, reject: {attempts: 37, labelled: 37, genuine: 9}}
escalations:
  escalated: 567
  decided_automatically: 0
  accepted: 565
  rejected: 2
  late: 0
  overrides: 0
  median_time: 331 seconds
  longest_time: 599 seconds
fallback: {due: 40, offered: 40}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240809}
