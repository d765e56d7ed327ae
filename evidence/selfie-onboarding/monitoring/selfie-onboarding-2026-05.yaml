# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: selfie-onboarding-2026-05
date: 2026-06-03
threshold: selfie-onboarding
period: 2026-05
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
pass_mark: 0.59
review_floor: 0.67
overall:
  users: 18405
  fallback_users: 32
  accept: {attempts: 19374, labelled: 2083, genuine: 2083}
  review: {attempts: 382, labelled: 382, genuine: 382}
  reject: {attempts: 244, labelled: 244, genuine: 36}
  design_effects: {not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11970, fallback_users: 20, accept: {attempts: 12620, labelled: 1326, genuine: 1326}, review: {attempts: 250, labelled: 250, genuine: 250}, reject: {attempts: 161, labelled: 161, genuine: 22}}
  - {attribute: skin_tone, group: darker, users: 6435, fallback_users: 12, accept: {attempts: 6754, labelled: 757, genuine: 757}, review: {attempts: 132, labelled: 132, genuine: 132}, reject: {attempts: 83, labelled: 83, genuine: 14}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7259, fallback_users: 10, accept: {attempts: 7626, labelled: 848, genuine: 848}, review: {attempts: 147, labelled: 147, genuine: 147}, reject: {attempts: 95, labelled: 95, genuine: 10}}
  - {attribute: age, group: 40-64, users: 6452, fallback_users: 13, accept: {attempts: 6843, labelled: 721, genuine: 721}, review: {attempts: 120, labelled: 120, genuine: 120}, reject: {attempts: 88, labelled: 88, genuine: 14}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 65+, users: 4694, fallback_users: 9, accept: {attempts: 4905, labelled: 514, genuine: 514}, review: {attempts: 115, labelled: 115, genuine: 115}, reject: {attempts: 61, labelled: 61, genuine: 12}, design_effects: {not_accepted: 1.01}}
  - {attribute: sex, group: female, users: 9385, fallback_users: 20, accept: {attempts: 9888, labelled: 1089, genuine: 1089}, review: {attempts: 199, labelled: 199, genuine: 199}, reject: {attempts: 106, labelled: 106, genuine: 21}, design_effects: {not_accepted: 1.01}}
  - {attribute: sex, group: male, users: 9020, fallback_users: 12, accept: {attempts: 9486, labelled: 994, genuine: 994}, review: {attempts: 183, labelled: 183, genuine: 183}, reject: {attempts: 138, labelled: 138, genuine: 15}}
  - {attribute: ethnicity, group: majority, users: 12896, fallback_users: 21, accept: {attempts: 13569, labelled: 1438, genuine: 1438}, review: {attempts: 275, labelled: 275, genuine: 275}, reject: {attempts: 163, labelled: 163, genuine: 24}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5509, fallback_users: 11, accept: {attempts: 5805, labelled: 645, genuine: 645}, review: {attempts: 107, labelled: 107, genuine: 107}, reject: {attempts: 81, labelled: 81, genuine: 12}}
  - {attribute: language, group: native, users: 13887, fallback_users: 23, accept: {attempts: 14610, labelled: 1555, genuine: 1555}, review: {attempts: 273, labelled: 273, genuine: 273}, reject: {attempts: 177, labelled: 177, genuine: 26}}
  - {attribute: language, group: non-native, users: 4518, fallback_users: 9, accept: {attempts: 4764, labelled: 528, genuine: 528}, review: {attempts: 109, labelled: 109, genuine: 109}, reject: {attempts: 67, labelled: 67, genuine: 10}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: without, users: 14336, fallback_users: 25, accept: {attempts: 15069, labelled: 1618, genuine: 1618}, review: {attempts: 293, labelled: 293, genuine: 293}, reject: {attempts: 187, labelled: 187, genuine: 28}}
  - {attribute: disability, group: with, users: 4069, fallback_users: 7, accept: {attempts: 4305, labelled: 465, genuine: 465}, review: {attempts: 89, labelled: 89, genuine: 89}, reject: {attempts: 57, labelled: 57, genuine: 8}, design_effects: {not_accepted: 1.01}}
escalations:
  escalated: 583
  decided_automatically: 0
  accepted: 582
  rejected: 1
  late: 0
  overrides: 0
  median_time: 324 seconds
  longest_time: 598 seconds
fallback: {due: 32, offered: 32}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["2.10"]
source:
  files:
    - {name: selfie-onboarding-log.parquet, sha256: "5ac0db4f005e648d6ba275178e0f42836ca0ce353a67a2abdce5bae52480346a", role: log}
  rows: 260890
  set_aside: {another period: 240824}
