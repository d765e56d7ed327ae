# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-06
date: 2026-07-03
threshold: selfie-onboarding
period: 2026-06
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18430
  fallback_users: 28
  accept: {attempts: 19434, labelled: 2081, genuine: 2081}
  review: {attempts: 310, labelled: 310, genuine: 310}
  reject: {attempts: 256, labelled: 256, genuine: 37}
  design_effects: {fnmr: 1.01, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 12121, fallback_users: 22, accept: {attempts: 12775, labelled: 1380, genuine: 1380}, review: {attempts: 204, labelled: 204, genuine: 204}, reject: {attempts: 165, labelled: 165, genuine: 29}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6309, fallback_users: 6, accept: {attempts: 6659, labelled: 701, genuine: 701}, review: {attempts: 106, labelled: 106, genuine: 106}, reject: {attempts: 91, labelled: 91, genuine: 8}}
  - {attribute: age, group: 18-39, users: 7310, fallback_users: 12, accept: {attempts: 7747, labelled: 804, genuine: 804}, review: {attempts: 113, labelled: 113, genuine: 113}, reject: {attempts: 90, labelled: 90, genuine: 16}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 40-64, users: 6534, fallback_users: 8, accept: {attempts: 6894, labelled: 747, genuine: 747}, review: {attempts: 111, labelled: 111, genuine: 111}, reject: {attempts: 96, labelled: 96, genuine: 11}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 65+, users: 4586, fallback_users: 8, accept: {attempts: 4793, labelled: 530, genuine: 530}, review: {attempts: 86, labelled: 86, genuine: 86}, reject: {attempts: 70, labelled: 70, genuine: 10}}
  - {attribute: sex, group: female, users: 9415, fallback_users: 14, accept: {attempts: 9956, labelled: 1071, genuine: 1071}, review: {attempts: 156, labelled: 156, genuine: 156}, reject: {attempts: 130, labelled: 130, genuine: 19}}
  - {attribute: sex, group: male, users: 9015, fallback_users: 14, accept: {attempts: 9478, labelled: 1010, genuine: 1010}, review: {attempts: 154, labelled: 154, genuine: 154}, reject: {attempts: 126, labelled: 126, genuine: 18}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12968, fallback_users: 19, accept: {attempts: 13678, labelled: 1484, genuine: 1484}, review: {attempts: 218, labelled: 218, genuine: 218}, reject: {attempts: 167, labelled: 167, genuine: 24}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5462, fallback_users: 9, accept: {attempts: 5756, labelled: 597, genuine: 597}, review: {attempts: 92, labelled: 92, genuine: 92}, reject: {attempts: 89, labelled: 89, genuine: 13}}
  - {attribute: language, group: native, users: 13854, fallback_users: 19, accept: {attempts: 14607, labelled: 1587, genuine: 1587}, review: {attempts: 242, labelled: 242, genuine: 242}, reject: {attempts: 189, labelled: 189, genuine: 26}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4576, fallback_users: 9, accept: {attempts: 4827, labelled: 494, genuine: 494}, review: {attempts: 68, labelled: 68, genuine: 68}, reject: {attempts: 67, labelled: 67, genuine: 11}}
  - {attribute: disability, group: without, users: 14313, fallback_users: 20, accept: {attempts: 15067, labelled: 1633, genuine: 1633}, review: {attempts: 252, labelled: 252, genuine: 252}, reject: {attempts: 199, labelled: 199, genuine: 26}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4117, fallback_users: 8, accept: {attempts: 4367, labelled: 448, genuine: 448}, review: {attempts: 58, labelled: 58, genuine: 58}, reject: {attempts: 57, labelled: 57, genuine: 11}}
escalations:
  escalated: 497
  decided_automatically: 0
  accepted: 495
  rejected: 2
  late: 0
  overrides: 0
  median_time: 312 seconds
  longest_time: 599 seconds
fallback: {due: 28, offered: 28}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240833}
