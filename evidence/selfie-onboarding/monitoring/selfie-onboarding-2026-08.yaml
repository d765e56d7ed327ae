# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-08
date: 2026-09-03
threshold: selfie-onboarding
period: 2026-08
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18421
  fallback_users: 35
  accept: {attempts: 19440, labelled: 2129, genuine: 2129}
  review: {attempts: 324, labelled: 324, genuine: 324}
  reject: {attempts: 236, labelled: 236, genuine: 45}
  design_effects: {fnmr: 1.01, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11966, fallback_users: 25, accept: {attempts: 12629, labelled: 1393, genuine: 1393}, review: {attempts: 220, labelled: 220, genuine: 220}, reject: {attempts: 155, labelled: 155, genuine: 32}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6455, fallback_users: 10, accept: {attempts: 6811, labelled: 736, genuine: 736}, review: {attempts: 104, labelled: 104, genuine: 104}, reject: {attempts: 81, labelled: 81, genuine: 13}}
  - {attribute: age, group: 18-39, users: 7276, fallback_users: 16, accept: {attempts: 7683, labelled: 832, genuine: 832}, review: {attempts: 120, labelled: 120, genuine: 120}, reject: {attempts: 105, labelled: 105, genuine: 20}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 40-64, users: 6525, fallback_users: 13, accept: {attempts: 6886, labelled: 778, genuine: 778}, review: {attempts: 116, labelled: 116, genuine: 116}, reject: {attempts: 76, labelled: 76, genuine: 16}}
  - {attribute: age, group: 65+, users: 4620, fallback_users: 6, accept: {attempts: 4871, labelled: 519, genuine: 519}, review: {attempts: 88, labelled: 88, genuine: 88}, reject: {attempts: 55, labelled: 55, genuine: 9}}
  - {attribute: sex, group: female, users: 9492, fallback_users: 21, accept: {attempts: 10006, labelled: 1111, genuine: 1111}, review: {attempts: 179, labelled: 179, genuine: 179}, reject: {attempts: 125, labelled: 125, genuine: 25}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: sex, group: male, users: 8929, fallback_users: 14, accept: {attempts: 9434, labelled: 1018, genuine: 1018}, review: {attempts: 145, labelled: 145, genuine: 145}, reject: {attempts: 111, labelled: 111, genuine: 20}}
  - {attribute: ethnicity, group: majority, users: 12856, fallback_users: 21, accept: {attempts: 13543, labelled: 1531, genuine: 1531}, review: {attempts: 240, labelled: 240, genuine: 240}, reject: {attempts: 170, labelled: 170, genuine: 29}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5565, fallback_users: 14, accept: {attempts: 5897, labelled: 598, genuine: 598}, review: {attempts: 84, labelled: 84, genuine: 84}, reject: {attempts: 66, labelled: 66, genuine: 16}}
  - {attribute: language, group: native, users: 13863, fallback_users: 29, accept: {attempts: 14608, labelled: 1617, genuine: 1617}, review: {attempts: 249, labelled: 249, genuine: 249}, reject: {attempts: 173, labelled: 173, genuine: 36}}
  - {attribute: language, group: non-native, users: 4558, fallback_users: 6, accept: {attempts: 4832, labelled: 512, genuine: 512}, review: {attempts: 75, labelled: 75, genuine: 75}, reject: {attempts: 63, labelled: 63, genuine: 9}, design_effects: {fnmr: 1.03, not_accepted: 1.02}}
  - {attribute: disability, group: without, users: 14397, fallback_users: 23, accept: {attempts: 15209, labelled: 1692, genuine: 1692}, review: {attempts: 250, labelled: 250, genuine: 250}, reject: {attempts: 179, labelled: 179, genuine: 30}}
  - {attribute: disability, group: with, users: 4024, fallback_users: 12, accept: {attempts: 4231, labelled: 437, genuine: 437}, review: {attempts: 74, labelled: 74, genuine: 74}, reject: {attempts: 57, labelled: 57, genuine: 15}, design_effects: {fnmr: 1.03, not_accepted: 1.02}}
escalations:
  escalated: 512
  decided_automatically: 0
  accepted: 511
  rejected: 1
  late: 0
  overrides: 0
  median_time: 318 seconds
  longest_time: 599 seconds
fallback: {due: 35, offered: 35}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240817}
