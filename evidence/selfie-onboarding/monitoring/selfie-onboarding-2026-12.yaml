# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-12
date: 2027-01-02
threshold: selfie-onboarding
period: 2026-12
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18394
  fallback_users: 32
  accept: {attempts: 19435, labelled: 2150, genuine: 2150}
  review: {attempts: 325, labelled: 325, genuine: 320}
  reject: {attempts: 240, labelled: 240, genuine: 38}
  design_effects: {not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11881, fallback_users: 22, accept: {attempts: 12558, labelled: 1402, genuine: 1402}, review: {attempts: 193, labelled: 193, genuine: 190}, reject: {attempts: 162, labelled: 162, genuine: 27}, design_effects: {not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6513, fallback_users: 10, accept: {attempts: 6877, labelled: 748, genuine: 748}, review: {attempts: 132, labelled: 132, genuine: 130}, reject: {attempts: 78, labelled: 78, genuine: 11}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7362, fallback_users: 15, accept: {attempts: 7811, labelled: 887, genuine: 887}, review: {attempts: 131, labelled: 131, genuine: 129}, reject: {attempts: 106, labelled: 106, genuine: 18}, design_effects: {not_accepted: 1.02}}
  - {attribute: age, group: 40-64, users: 6442, fallback_users: 10, accept: {attempts: 6776, labelled: 730, genuine: 730}, review: {attempts: 101, labelled: 101, genuine: 98}, reject: {attempts: 88, labelled: 88, genuine: 11}}
  - {attribute: age, group: 65+, users: 4590, fallback_users: 7, accept: {attempts: 4848, labelled: 533, genuine: 533}, review: {attempts: 93, labelled: 93, genuine: 93}, reject: {attempts: 46, labelled: 46, genuine: 9}, design_effects: {not_accepted: 1.02}}
  - {attribute: sex, group: female, users: 9390, fallback_users: 20, accept: {attempts: 9930, labelled: 1071, genuine: 1071}, review: {attempts: 170, labelled: 170, genuine: 166}, reject: {attempts: 125, labelled: 125, genuine: 24}, design_effects: {not_accepted: 1.02}}
  - {attribute: sex, group: male, users: 9004, fallback_users: 12, accept: {attempts: 9505, labelled: 1079, genuine: 1079}, review: {attempts: 155, labelled: 155, genuine: 154}, reject: {attempts: 115, labelled: 115, genuine: 14}}
  - {attribute: ethnicity, group: majority, users: 12892, fallback_users: 22, accept: {attempts: 13626, labelled: 1487, genuine: 1487}, review: {attempts: 223, labelled: 223, genuine: 220}, reject: {attempts: 162, labelled: 162, genuine: 25}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5502, fallback_users: 10, accept: {attempts: 5809, labelled: 663, genuine: 663}, review: {attempts: 102, labelled: 102, genuine: 100}, reject: {attempts: 78, labelled: 78, genuine: 13}, design_effects: {not_accepted: 1.01}}
  - {attribute: language, group: native, users: 13761, fallback_users: 28, accept: {attempts: 14528, labelled: 1618, genuine: 1618}, review: {attempts: 243, labelled: 243, genuine: 240}, reject: {attempts: 185, labelled: 185, genuine: 33}, design_effects: {not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4633, fallback_users: 4, accept: {attempts: 4907, labelled: 532, genuine: 532}, review: {attempts: 82, labelled: 82, genuine: 80}, reject: {attempts: 55, labelled: 55, genuine: 5}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: without, users: 14422, fallback_users: 27, accept: {attempts: 15230, labelled: 1683, genuine: 1683}, review: {attempts: 251, labelled: 251, genuine: 248}, reject: {attempts: 187, labelled: 187, genuine: 31}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 3972, fallback_users: 5, accept: {attempts: 4205, labelled: 467, genuine: 467}, review: {attempts: 74, labelled: 74, genuine: 72}, reject: {attempts: 53, labelled: 53, genuine: 7}}
escalations:
  escalated: 523
  decided_automatically: 0
  accepted: 516
  rejected: 7
  late: 0
  overrides: 0
  median_time: 312 seconds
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
  set_aside: {another period: 240825}
