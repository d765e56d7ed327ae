# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-10
date: 2026-11-03
threshold: selfie-onboarding
period: 2026-10
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18421
  fallback_users: 31
  accept: {attempts: 19395, labelled: 2166, genuine: 2166}
  review: {attempts: 388, labelled: 388, genuine: 386}
  reject: {attempts: 217, labelled: 217, genuine: 36}
  design_effects: {fnmr: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11989, fallback_users: 20, accept: {attempts: 12633, labelled: 1454, genuine: 1454}, review: {attempts: 256, labelled: 256, genuine: 256}, reject: {attempts: 133, labelled: 133, genuine: 23}, design_effects: {fnmr: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6432, fallback_users: 11, accept: {attempts: 6762, labelled: 712, genuine: 712}, review: {attempts: 132, labelled: 132, genuine: 130}, reject: {attempts: 84, labelled: 84, genuine: 13}}
  - {attribute: age, group: 18-39, users: 7282, fallback_users: 12, accept: {attempts: 7720, labelled: 843, genuine: 843}, review: {attempts: 138, labelled: 138, genuine: 137}, reject: {attempts: 89, labelled: 89, genuine: 13}}
  - {attribute: age, group: 40-64, users: 6492, fallback_users: 9, accept: {attempts: 6811, labelled: 811, genuine: 811}, review: {attempts: 144, labelled: 144, genuine: 144}, reject: {attempts: 77, labelled: 77, genuine: 10}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: age, group: 65+, users: 4647, fallback_users: 10, accept: {attempts: 4864, labelled: 512, genuine: 512}, review: {attempts: 106, labelled: 106, genuine: 105}, reject: {attempts: 51, labelled: 51, genuine: 13}}
  - {attribute: sex, group: female, users: 9448, fallback_users: 15, accept: {attempts: 9921, labelled: 1107, genuine: 1107}, review: {attempts: 216, labelled: 216, genuine: 214}, reject: {attempts: 113, labelled: 113, genuine: 19}, design_effects: {fnmr: 1.01}}
  - {attribute: sex, group: male, users: 8973, fallback_users: 16, accept: {attempts: 9474, labelled: 1059, genuine: 1059}, review: {attempts: 172, labelled: 172, genuine: 172}, reject: {attempts: 104, labelled: 104, genuine: 17}}
  - {attribute: ethnicity, group: majority, users: 13005, fallback_users: 26, accept: {attempts: 13708, labelled: 1557, genuine: 1557}, review: {attempts: 275, labelled: 275, genuine: 273}, reject: {attempts: 153, labelled: 153, genuine: 29}}
  - {attribute: ethnicity, group: minority, users: 5416, fallback_users: 5, accept: {attempts: 5687, labelled: 609, genuine: 609}, review: {attempts: 113, labelled: 113, genuine: 113}, reject: {attempts: 64, labelled: 64, genuine: 7}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: language, group: native, users: 13835, fallback_users: 22, accept: {attempts: 14557, labelled: 1646, genuine: 1646}, review: {attempts: 295, labelled: 295, genuine: 293}, reject: {attempts: 163, labelled: 163, genuine: 26}, design_effects: {fnmr: 1.01}}
  - {attribute: language, group: non-native, users: 4586, fallback_users: 9, accept: {attempts: 4838, labelled: 520, genuine: 520}, review: {attempts: 93, labelled: 93, genuine: 93}, reject: {attempts: 54, labelled: 54, genuine: 10}}
  - {attribute: disability, group: without, users: 14381, fallback_users: 25, accept: {attempts: 15140, labelled: 1698, genuine: 1698}, review: {attempts: 306, labelled: 306, genuine: 305}, reject: {attempts: 168, labelled: 168, genuine: 28}, design_effects: {fnmr: 1.01}}
  - {attribute: disability, group: with, users: 4040, fallback_users: 6, accept: {attempts: 4255, labelled: 468, genuine: 468}, review: {attempts: 82, labelled: 82, genuine: 81}, reject: {attempts: 49, labelled: 49, genuine: 8}}
escalations:
  escalated: 599
  decided_automatically: 0
  accepted: 596
  rejected: 3
  late: 0
  overrides: 0
  median_time: 325 seconds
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
  set_aside: {another period: 240827}
