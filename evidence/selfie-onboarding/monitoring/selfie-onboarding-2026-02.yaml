# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-02
date: 2026-03-03
threshold: selfie-onboarding
period: 2026-02
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18439
  fallback_users: 32
  accept: {attempts: 19368, labelled: 2098, genuine: 2098}
  review: {attempts: 390, labelled: 390, genuine: 386}
  reject: {attempts: 242, labelled: 242, genuine: 35}
  design_effects: {fnmr: 1.01, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11972, fallback_users: 23, accept: {attempts: 12555, labelled: 1345, genuine: 1345}, review: {attempts: 268, labelled: 268, genuine: 265}, reject: {attempts: 153, labelled: 153, genuine: 26}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6467, fallback_users: 9, accept: {attempts: 6813, labelled: 753, genuine: 753}, review: {attempts: 122, labelled: 122, genuine: 121}, reject: {attempts: 89, labelled: 89, genuine: 9}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7319, fallback_users: 11, accept: {attempts: 7680, labelled: 816, genuine: 816}, review: {attempts: 143, labelled: 143, genuine: 143}, reject: {attempts: 99, labelled: 99, genuine: 11}}
  - {attribute: age, group: 40-64, users: 6506, fallback_users: 13, accept: {attempts: 6870, labelled: 753, genuine: 753}, review: {attempts: 136, labelled: 136, genuine: 134}, reject: {attempts: 78, labelled: 78, genuine: 14}}
  - {attribute: age, group: 65+, users: 4614, fallback_users: 8, accept: {attempts: 4818, labelled: 529, genuine: 529}, review: {attempts: 111, labelled: 111, genuine: 109}, reject: {attempts: 65, labelled: 65, genuine: 10}, design_effects: {fnmr: 1.04, not_accepted: 1.02}}
  - {attribute: sex, group: female, users: 9499, fallback_users: 13, accept: {attempts: 9955, labelled: 1094, genuine: 1094}, review: {attempts: 201, labelled: 201, genuine: 199}, reject: {attempts: 127, labelled: 127, genuine: 14}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: sex, group: male, users: 8940, fallback_users: 19, accept: {attempts: 9413, labelled: 1004, genuine: 1004}, review: {attempts: 189, labelled: 189, genuine: 187}, reject: {attempts: 115, labelled: 115, genuine: 21}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12896, fallback_users: 20, accept: {attempts: 13521, labelled: 1419, genuine: 1419}, review: {attempts: 269, labelled: 269, genuine: 266}, reject: {attempts: 165, labelled: 165, genuine: 23}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5543, fallback_users: 12, accept: {attempts: 5847, labelled: 679, genuine: 679}, review: {attempts: 121, labelled: 121, genuine: 120}, reject: {attempts: 77, labelled: 77, genuine: 12}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: language, group: native, users: 13876, fallback_users: 23, accept: {attempts: 14590, labelled: 1592, genuine: 1592}, review: {attempts: 289, labelled: 289, genuine: 287}, reject: {attempts: 171, labelled: 171, genuine: 25}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4563, fallback_users: 9, accept: {attempts: 4778, labelled: 506, genuine: 506}, review: {attempts: 101, labelled: 101, genuine: 99}, reject: {attempts: 71, labelled: 71, genuine: 10}}
  - {attribute: disability, group: without, users: 14427, fallback_users: 24, accept: {attempts: 15165, labelled: 1665, genuine: 1665}, review: {attempts: 320, labelled: 320, genuine: 319}, reject: {attempts: 178, labelled: 178, genuine: 25}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4012, fallback_users: 8, accept: {attempts: 4203, labelled: 433, genuine: 433}, review: {attempts: 70, labelled: 70, genuine: 67}, reject: {attempts: 64, labelled: 64, genuine: 10}}
escalations:
  escalated: 594
  decided_automatically: 0
  accepted: 589
  rejected: 5
  late: 0
  overrides: 0
  median_time: 347 seconds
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
  set_aside: {another period: 240826}
