# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2025-12
date: 2026-01-03
threshold: selfie-onboarding
period: 2025-12
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18391
  fallback_users: 40
  accept: {attempts: 19420, labelled: 2188, genuine: 2188}
  review: {attempts: 327, labelled: 327, genuine: 324}
  reject: {attempts: 253, labelled: 253, genuine: 47}
  design_effects: {fnmr: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11939, fallback_users: 23, accept: {attempts: 12618, labelled: 1433, genuine: 1433}, review: {attempts: 209, labelled: 209, genuine: 206}, reject: {attempts: 163, labelled: 163, genuine: 27}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6452, fallback_users: 17, accept: {attempts: 6802, labelled: 755, genuine: 755}, review: {attempts: 118, labelled: 118, genuine: 118}, reject: {attempts: 90, labelled: 90, genuine: 20}}
  - {attribute: age, group: 18-39, users: 7249, fallback_users: 11, accept: {attempts: 7678, labelled: 861, genuine: 861}, review: {attempts: 116, labelled: 116, genuine: 114}, reject: {attempts: 97, labelled: 97, genuine: 13}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 40-64, users: 6508, fallback_users: 15, accept: {attempts: 6896, labelled: 776, genuine: 776}, review: {attempts: 111, labelled: 111, genuine: 110}, reject: {attempts: 83, labelled: 83, genuine: 17}}
  - {attribute: age, group: 65+, users: 4634, fallback_users: 14, accept: {attempts: 4846, labelled: 551, genuine: 551}, review: {attempts: 100, labelled: 100, genuine: 100}, reject: {attempts: 73, labelled: 73, genuine: 17}}
  - {attribute: sex, group: female, users: 9506, fallback_users: 27, accept: {attempts: 10030, labelled: 1103, genuine: 1103}, review: {attempts: 158, labelled: 158, genuine: 157}, reject: {attempts: 141, labelled: 141, genuine: 30}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: sex, group: male, users: 8885, fallback_users: 13, accept: {attempts: 9390, labelled: 1085, genuine: 1085}, review: {attempts: 169, labelled: 169, genuine: 167}, reject: {attempts: 112, labelled: 112, genuine: 17}}
  - {attribute: ethnicity, group: majority, users: 12901, fallback_users: 27, accept: {attempts: 13608, labelled: 1537, genuine: 1537}, review: {attempts: 236, labelled: 236, genuine: 234}, reject: {attempts: 176, labelled: 176, genuine: 33}, design_effects: {fnmr: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5490, fallback_users: 13, accept: {attempts: 5812, labelled: 651, genuine: 651}, review: {attempts: 91, labelled: 91, genuine: 90}, reject: {attempts: 77, labelled: 77, genuine: 14}}
  - {attribute: language, group: native, users: 13843, fallback_users: 32, accept: {attempts: 14593, labelled: 1655, genuine: 1655}, review: {attempts: 240, labelled: 240, genuine: 237}, reject: {attempts: 189, labelled: 189, genuine: 36}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4548, fallback_users: 8, accept: {attempts: 4827, labelled: 533, genuine: 533}, review: {attempts: 87, labelled: 87, genuine: 87}, reject: {attempts: 64, labelled: 64, genuine: 11}}
  - {attribute: disability, group: without, users: 14294, fallback_users: 24, accept: {attempts: 15114, labelled: 1685, genuine: 1685}, review: {attempts: 250, labelled: 250, genuine: 247}, reject: {attempts: 190, labelled: 190, genuine: 28}, design_effects: {fnmr: 1.01}}
  - {attribute: disability, group: with, users: 4097, fallback_users: 16, accept: {attempts: 4306, labelled: 503, genuine: 503}, review: {attempts: 77, labelled: 77, genuine: 77}, reject: {attempts: 63, labelled: 63, genuine: 19}}
escalations:
  escalated: 509
  decided_automatically: 0
  accepted: 504
  rejected: 5
  late: 0
  overrides: 0
  median_time: 335 seconds
  longest_time: 598 seconds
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
