# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-04
date: 2026-05-03
threshold: selfie-onboarding
period: 2026-04
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18437
  fallback_users: 38
  accept: {attempts: 19425, labelled: 2163, genuine: 2163}
  review: {attempts: 339, labelled: 339, genuine: 335}
  reject: {attempts: 236, labelled: 236, genuine: 48}
  design_effects: {fnmr: 1.01, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11966, fallback_users: 24, accept: {attempts: 12636, labelled: 1390, genuine: 1390}, review: {attempts: 210, labelled: 210, genuine: 209}, reject: {attempts: 143, labelled: 143, genuine: 30}, design_effects: {fnmr: 1.02, not_accepted: 1.02}}
  - {attribute: skin_tone, group: darker, users: 6471, fallback_users: 14, accept: {attempts: 6789, labelled: 773, genuine: 773}, review: {attempts: 129, labelled: 129, genuine: 126}, reject: {attempts: 93, labelled: 93, genuine: 18}}
  - {attribute: age, group: 18-39, users: 7325, fallback_users: 15, accept: {attempts: 7713, labelled: 828, genuine: 828}, review: {attempts: 148, labelled: 148, genuine: 146}, reject: {attempts: 95, labelled: 95, genuine: 17}, design_effects: {fnmr: 1.03, not_accepted: 1.02}}
  - {attribute: age, group: 40-64, users: 6477, fallback_users: 9, accept: {attempts: 6840, labelled: 767, genuine: 767}, review: {attempts: 107, labelled: 107, genuine: 106}, reject: {attempts: 72, labelled: 72, genuine: 12}}
  - {attribute: age, group: 65+, users: 4635, fallback_users: 14, accept: {attempts: 4872, labelled: 568, genuine: 568}, review: {attempts: 84, labelled: 84, genuine: 83}, reject: {attempts: 69, labelled: 69, genuine: 19}}
  - {attribute: sex, group: female, users: 9424, fallback_users: 14, accept: {attempts: 9937, labelled: 1105, genuine: 1105}, review: {attempts: 162, labelled: 162, genuine: 160}, reject: {attempts: 110, labelled: 110, genuine: 20}}
  - {attribute: sex, group: male, users: 9013, fallback_users: 24, accept: {attempts: 9488, labelled: 1058, genuine: 1058}, review: {attempts: 177, labelled: 177, genuine: 175}, reject: {attempts: 126, labelled: 126, genuine: 28}, design_effects: {fnmr: 1.02, not_accepted: 1.02}}
  - {attribute: ethnicity, group: majority, users: 12987, fallback_users: 28, accept: {attempts: 13689, labelled: 1546, genuine: 1546}, review: {attempts: 245, labelled: 245, genuine: 244}, reject: {attempts: 170, labelled: 170, genuine: 35}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5450, fallback_users: 10, accept: {attempts: 5736, labelled: 617, genuine: 617}, review: {attempts: 94, labelled: 94, genuine: 91}, reject: {attempts: 66, labelled: 66, genuine: 13}}
  - {attribute: language, group: native, users: 13886, fallback_users: 28, accept: {attempts: 14644, labelled: 1646, genuine: 1646}, review: {attempts: 243, labelled: 243, genuine: 239}, reject: {attempts: 168, labelled: 168, genuine: 35}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4551, fallback_users: 10, accept: {attempts: 4781, labelled: 517, genuine: 517}, review: {attempts: 96, labelled: 96, genuine: 96}, reject: {attempts: 68, labelled: 68, genuine: 13}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: without, users: 14438, fallback_users: 30, accept: {attempts: 15201, labelled: 1712, genuine: 1712}, review: {attempts: 262, labelled: 262, genuine: 259}, reject: {attempts: 181, labelled: 181, genuine: 38}, design_effects: {fnmr: 1.01}}
  - {attribute: disability, group: with, users: 3999, fallback_users: 8, accept: {attempts: 4224, labelled: 451, genuine: 451}, review: {attempts: 77, labelled: 77, genuine: 76}, reject: {attempts: 55, labelled: 55, genuine: 10}, design_effects: {fnmr: 1.02, not_accepted: 1.03}}
escalations:
  escalated: 532
  decided_automatically: 0
  accepted: 527
  rejected: 5
  late: 0
  overrides: 0
  median_time: 336 seconds
  longest_time: 598 seconds
fallback: {due: 38, offered: 38}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240811}
