# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-01
date: 2026-02-03
threshold: phone-banking
period: 2026-01
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18364
  fallback_users: 33
  accept: {attempts: 19438, labelled: 1871, genuine: 1871}
  review: {attempts: 315, labelled: 315, genuine: 312}
  reject: {attempts: 247, labelled: 247, genuine: 38}
groups:
  - {attribute: skin_tone, group: lighter, users: 12079, fallback_users: 20, accept: {attempts: 12775, labelled: 1215, genuine: 1215}, review: {attempts: 223, labelled: 223, genuine: 221}, reject: {attempts: 161, labelled: 161, genuine: 23}, design_effects: {not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6285, fallback_users: 13, accept: {attempts: 6663, labelled: 656, genuine: 656}, review: {attempts: 92, labelled: 92, genuine: 91}, reject: {attempts: 86, labelled: 86, genuine: 15}}
  - {attribute: age, group: 18-39, users: 7368, fallback_users: 14, accept: {attempts: 7769, labelled: 763, genuine: 763}, review: {attempts: 128, labelled: 128, genuine: 127}, reject: {attempts: 96, labelled: 96, genuine: 15}}
  - {attribute: age, group: 40-64, users: 6426, fallback_users: 5, accept: {attempts: 6820, labelled: 617, genuine: 617}, review: {attempts: 99, labelled: 99, genuine: 98}, reject: {attempts: 83, labelled: 83, genuine: 5}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 65+, users: 4570, fallback_users: 14, accept: {attempts: 4849, labelled: 491, genuine: 491}, review: {attempts: 88, labelled: 88, genuine: 87}, reject: {attempts: 68, labelled: 68, genuine: 18}}
  - {attribute: sex, group: female, users: 9402, fallback_users: 18, accept: {attempts: 9956, labelled: 961, genuine: 961}, review: {attempts: 163, labelled: 163, genuine: 160}, reject: {attempts: 122, labelled: 122, genuine: 19}}
  - {attribute: sex, group: male, users: 8962, fallback_users: 15, accept: {attempts: 9482, labelled: 910, genuine: 910}, review: {attempts: 152, labelled: 152, genuine: 152}, reject: {attempts: 125, labelled: 125, genuine: 19}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12873, fallback_users: 24, accept: {attempts: 13605, labelled: 1277, genuine: 1277}, review: {attempts: 217, labelled: 217, genuine: 214}, reject: {attempts: 177, labelled: 177, genuine: 29}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5491, fallback_users: 9, accept: {attempts: 5833, labelled: 594, genuine: 594}, review: {attempts: 98, labelled: 98, genuine: 98}, reject: {attempts: 70, labelled: 70, genuine: 9}}
  - {attribute: language, group: native, users: 13682, fallback_users: 17, accept: {attempts: 14502, labelled: 1421, genuine: 1421}, review: {attempts: 237, labelled: 237, genuine: 236}, reject: {attempts: 169, labelled: 169, genuine: 20}, design_effects: {not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4682, fallback_users: 16, accept: {attempts: 4936, labelled: 450, genuine: 450}, review: {attempts: 78, labelled: 78, genuine: 76}, reject: {attempts: 78, labelled: 78, genuine: 18}}
  - {attribute: disability, group: without, users: 14360, fallback_users: 27, accept: {attempts: 15196, labelled: 1461, genuine: 1461}, review: {attempts: 249, labelled: 249, genuine: 248}, reject: {attempts: 196, labelled: 196, genuine: 32}}
  - {attribute: disability, group: with, users: 4004, fallback_users: 6, accept: {attempts: 4242, labelled: 410, genuine: 410}, review: {attempts: 66, labelled: 66, genuine: 64}, reject: {attempts: 51, labelled: 51, genuine: 6}, design_effects: {fnmr: 1.01}}
escalations:
  escalated: 315
  decided_automatically: 0
  accepted: 312
  rejected: 3
  late: 0
  overrides: 0
  median_time: 325 seconds
  longest_time: 599 seconds
fallback: {due: 33, offered: 33}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240766}
