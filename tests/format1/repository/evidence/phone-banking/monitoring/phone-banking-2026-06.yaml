# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-06
date: 2026-07-03
threshold: phone-banking
period: 2026-06
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18454
  fallback_users: 28
  accept: {attempts: 19457, labelled: 1861, genuine: 1861}
  review: {attempts: 330, labelled: 330, genuine: 326}
  reject: {attempts: 213, labelled: 213, genuine: 31}
  design_effects: {fnmr: 1.01, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11959, fallback_users: 16, accept: {attempts: 12601, labelled: 1203, genuine: 1203}, review: {attempts: 215, labelled: 215, genuine: 212}, reject: {attempts: 137, labelled: 137, genuine: 19}}
  - {attribute: skin_tone, group: darker, users: 6495, fallback_users: 12, accept: {attempts: 6856, labelled: 658, genuine: 658}, review: {attempts: 115, labelled: 115, genuine: 114}, reject: {attempts: 76, labelled: 76, genuine: 12}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7406, fallback_users: 11, accept: {attempts: 7850, labelled: 748, genuine: 748}, review: {attempts: 127, labelled: 127, genuine: 125}, reject: {attempts: 91, labelled: 91, genuine: 12}}
  - {attribute: age, group: 40-64, users: 6378, fallback_users: 11, accept: {attempts: 6717, labelled: 638, genuine: 638}, review: {attempts: 106, labelled: 106, genuine: 105}, reject: {attempts: 69, labelled: 69, genuine: 11}, design_effects: {fnmr: 1.02, not_accepted: 1.02}}
  - {attribute: age, group: 65+, users: 4670, fallback_users: 6, accept: {attempts: 4890, labelled: 475, genuine: 475}, review: {attempts: 97, labelled: 97, genuine: 96}, reject: {attempts: 53, labelled: 53, genuine: 8}}
  - {attribute: sex, group: female, users: 9403, fallback_users: 18, accept: {attempts: 9907, labelled: 948, genuine: 948}, review: {attempts: 159, labelled: 159, genuine: 158}, reject: {attempts: 109, labelled: 109, genuine: 20}}
  - {attribute: sex, group: male, users: 9051, fallback_users: 10, accept: {attempts: 9550, labelled: 913, genuine: 913}, review: {attempts: 171, labelled: 171, genuine: 168}, reject: {attempts: 104, labelled: 104, genuine: 11}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12885, fallback_users: 18, accept: {attempts: 13572, labelled: 1262, genuine: 1262}, review: {attempts: 233, labelled: 233, genuine: 231}, reject: {attempts: 149, labelled: 149, genuine: 19}, design_effects: {fnmr: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5569, fallback_users: 10, accept: {attempts: 5885, labelled: 599, genuine: 599}, review: {attempts: 97, labelled: 97, genuine: 95}, reject: {attempts: 64, labelled: 64, genuine: 12}, design_effects: {not_accepted: 1.01}}
  - {attribute: language, group: native, users: 13835, fallback_users: 22, accept: {attempts: 14597, labelled: 1393, genuine: 1393}, review: {attempts: 233, labelled: 233, genuine: 230}, reject: {attempts: 169, labelled: 169, genuine: 24}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4619, fallback_users: 6, accept: {attempts: 4860, labelled: 468, genuine: 468}, review: {attempts: 97, labelled: 97, genuine: 96}, reject: {attempts: 44, labelled: 44, genuine: 7}}
  - {attribute: disability, group: without, users: 14336, fallback_users: 20, accept: {attempts: 15123, labelled: 1458, genuine: 1458}, review: {attempts: 249, labelled: 249, genuine: 245}, reject: {attempts: 163, labelled: 163, genuine: 22}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4118, fallback_users: 8, accept: {attempts: 4334, labelled: 403, genuine: 403}, review: {attempts: 81, labelled: 81, genuine: 81}, reject: {attempts: 50, labelled: 50, genuine: 9}}
escalations:
  escalated: 330
  decided_automatically: 0
  accepted: 326
  rejected: 4
  late: 0
  overrides: 0
  median_time: 330 seconds
  longest_time: 599 seconds
fallback: {due: 28, offered: 28}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240777}
