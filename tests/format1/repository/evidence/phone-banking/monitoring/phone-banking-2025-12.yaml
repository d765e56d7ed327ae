# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2025-12
date: 2026-01-03
threshold: phone-banking
period: 2025-12
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18477
  fallback_users: 30
  accept: {attempts: 19431, labelled: 1911, genuine: 1911}
  review: {attempts: 330, labelled: 330, genuine: 329}
  reject: {attempts: 239, labelled: 239, genuine: 38}
  design_effects: {fnmr: 1.02, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 12046, fallback_users: 19, accept: {attempts: 12665, labelled: 1265, genuine: 1265}, review: {attempts: 205, labelled: 205, genuine: 205}, reject: {attempts: 150, labelled: 150, genuine: 23}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6431, fallback_users: 11, accept: {attempts: 6766, labelled: 646, genuine: 646}, review: {attempts: 125, labelled: 125, genuine: 124}, reject: {attempts: 89, labelled: 89, genuine: 15}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7439, fallback_users: 12, accept: {attempts: 7861, labelled: 801, genuine: 801}, review: {attempts: 129, labelled: 129, genuine: 128}, reject: {attempts: 99, labelled: 99, genuine: 16}}
  - {attribute: age, group: 40-64, users: 6457, fallback_users: 11, accept: {attempts: 6818, labelled: 653, genuine: 653}, review: {attempts: 105, labelled: 105, genuine: 105}, reject: {attempts: 77, labelled: 77, genuine: 13}, design_effects: {fnmr: 1.04, not_accepted: 1.02}}
  - {attribute: age, group: 65+, users: 4581, fallback_users: 7, accept: {attempts: 4752, labelled: 457, genuine: 457}, review: {attempts: 96, labelled: 96, genuine: 96}, reject: {attempts: 63, labelled: 63, genuine: 9}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: sex, group: female, users: 9447, fallback_users: 15, accept: {attempts: 9896, labelled: 1000, genuine: 1000}, review: {attempts: 177, labelled: 177, genuine: 176}, reject: {attempts: 131, labelled: 131, genuine: 18}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: sex, group: male, users: 9030, fallback_users: 15, accept: {attempts: 9535, labelled: 911, genuine: 911}, review: {attempts: 153, labelled: 153, genuine: 153}, reject: {attempts: 108, labelled: 108, genuine: 20}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12978, fallback_users: 19, accept: {attempts: 13670, labelled: 1349, genuine: 1349}, review: {attempts: 220, labelled: 220, genuine: 220}, reject: {attempts: 169, labelled: 169, genuine: 25}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5499, fallback_users: 11, accept: {attempts: 5761, labelled: 562, genuine: 562}, review: {attempts: 110, labelled: 110, genuine: 109}, reject: {attempts: 70, labelled: 70, genuine: 13}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: language, group: native, users: 13841, fallback_users: 22, accept: {attempts: 14554, labelled: 1439, genuine: 1439}, review: {attempts: 240, labelled: 240, genuine: 239}, reject: {attempts: 180, labelled: 180, genuine: 25}, design_effects: {fnmr: 1.03, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4636, fallback_users: 8, accept: {attempts: 4877, labelled: 472, genuine: 472}, review: {attempts: 90, labelled: 90, genuine: 90}, reject: {attempts: 59, labelled: 59, genuine: 13}}
  - {attribute: disability, group: without, users: 14418, fallback_users: 23, accept: {attempts: 15157, labelled: 1487, genuine: 1487}, review: {attempts: 260, labelled: 260, genuine: 259}, reject: {attempts: 188, labelled: 188, genuine: 30}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4059, fallback_users: 7, accept: {attempts: 4274, labelled: 424, genuine: 424}, review: {attempts: 70, labelled: 70, genuine: 70}, reject: {attempts: 51, labelled: 51, genuine: 8}}
escalations:
  escalated: 330
  decided_automatically: 0
  accepted: 329
  rejected: 1
  late: 0
  overrides: 0
  median_time: 330 seconds
  longest_time: 596 seconds
fallback: {due: 30, offered: 30}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240772}
