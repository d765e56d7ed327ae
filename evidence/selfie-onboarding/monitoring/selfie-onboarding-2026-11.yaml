# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-11
date: 2026-12-03
threshold: selfie-onboarding
period: 2026-11
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18401
  fallback_users: 32
  accept: {attempts: 19384, labelled: 2063, genuine: 2063}
  review: {attempts: 362, labelled: 362, genuine: 359}
  reject: {attempts: 254, labelled: 254, genuine: 39}
  design_effects: {fnmr: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11948, fallback_users: 26, accept: {attempts: 12569, labelled: 1368, genuine: 1368}, review: {attempts: 228, labelled: 228, genuine: 227}, reject: {attempts: 176, labelled: 176, genuine: 31}}
  - {attribute: skin_tone, group: darker, users: 6453, fallback_users: 6, accept: {attempts: 6815, labelled: 695, genuine: 695}, review: {attempts: 134, labelled: 134, genuine: 132}, reject: {attempts: 78, labelled: 78, genuine: 8}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7324, fallback_users: 9, accept: {attempts: 7675, labelled: 832, genuine: 832}, review: {attempts: 141, labelled: 141, genuine: 141}, reject: {attempts: 95, labelled: 95, genuine: 12}}
  - {attribute: age, group: 40-64, users: 6492, fallback_users: 11, accept: {attempts: 6856, labelled: 703, genuine: 703}, review: {attempts: 126, labelled: 126, genuine: 125}, reject: {attempts: 88, labelled: 88, genuine: 13}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 65+, users: 4585, fallback_users: 12, accept: {attempts: 4853, labelled: 528, genuine: 528}, review: {attempts: 95, labelled: 95, genuine: 93}, reject: {attempts: 71, labelled: 71, genuine: 14}}
  - {attribute: sex, group: female, users: 9495, fallback_users: 13, accept: {attempts: 10041, labelled: 1076, genuine: 1076}, review: {attempts: 176, labelled: 176, genuine: 174}, reject: {attempts: 134, labelled: 134, genuine: 19}}
  - {attribute: sex, group: male, users: 8906, fallback_users: 19, accept: {attempts: 9343, labelled: 987, genuine: 987}, review: {attempts: 186, labelled: 186, genuine: 185}, reject: {attempts: 120, labelled: 120, genuine: 20}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12778, fallback_users: 19, accept: {attempts: 13464, labelled: 1452, genuine: 1452}, review: {attempts: 255, labelled: 255, genuine: 253}, reject: {attempts: 160, labelled: 160, genuine: 24}}
  - {attribute: ethnicity, group: minority, users: 5623, fallback_users: 13, accept: {attempts: 5920, labelled: 611, genuine: 611}, review: {attempts: 107, labelled: 107, genuine: 106}, reject: {attempts: 94, labelled: 94, genuine: 15}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: language, group: native, users: 13865, fallback_users: 22, accept: {attempts: 14607, labelled: 1565, genuine: 1565}, review: {attempts: 281, labelled: 281, genuine: 278}, reject: {attempts: 189, labelled: 189, genuine: 29}}
  - {attribute: language, group: non-native, users: 4536, fallback_users: 10, accept: {attempts: 4777, labelled: 498, genuine: 498}, review: {attempts: 81, labelled: 81, genuine: 81}, reject: {attempts: 65, labelled: 65, genuine: 10}, design_effects: {fnmr: 1.02, not_accepted: 1.02}}
  - {attribute: disability, group: without, users: 14393, fallback_users: 28, accept: {attempts: 15123, labelled: 1594, genuine: 1594}, review: {attempts: 291, labelled: 291, genuine: 288}, reject: {attempts: 210, labelled: 210, genuine: 32}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4008, fallback_users: 4, accept: {attempts: 4261, labelled: 469, genuine: 469}, review: {attempts: 71, labelled: 71, genuine: 71}, reject: {attempts: 44, labelled: 44, genuine: 7}}
escalations:
  escalated: 550
  decided_automatically: 0
  accepted: 545
  rejected: 5
  late: 0
  overrides: 0
  median_time: 338 seconds
  longest_time: 599 seconds
fallback: {due: 32, offered: 32}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240821}
