# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-09
date: 2026-10-03
threshold: phone-banking
period: 2026-09
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18489
  fallback_users: 28
  accept: {attempts: 19456, labelled: 1994, genuine: 1994}
  review: {attempts: 313, labelled: 313, genuine: 313}
  reject: {attempts: 231, labelled: 231, genuine: 33}
  design_effects: {not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 12087, fallback_users: 16, accept: {attempts: 12732, labelled: 1348, genuine: 1348}, review: {attempts: 199, labelled: 199, genuine: 199}, reject: {attempts: 159, labelled: 159, genuine: 19}, design_effects: {not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6402, fallback_users: 12, accept: {attempts: 6724, labelled: 646, genuine: 646}, review: {attempts: 114, labelled: 114, genuine: 114}, reject: {attempts: 72, labelled: 72, genuine: 14}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7399, fallback_users: 9, accept: {attempts: 7771, labelled: 796, genuine: 796}, review: {attempts: 109, labelled: 109, genuine: 109}, reject: {attempts: 106, labelled: 106, genuine: 13}, design_effects: {not_accepted: 1.03}}
  - {attribute: age, group: 40-64, users: 6459, fallback_users: 8, accept: {attempts: 6798, labelled: 688, genuine: 688}, review: {attempts: 112, labelled: 112, genuine: 112}, reject: {attempts: 75, labelled: 75, genuine: 9}}
  - {attribute: age, group: 65+, users: 4631, fallback_users: 11, accept: {attempts: 4887, labelled: 510, genuine: 510}, review: {attempts: 92, labelled: 92, genuine: 92}, reject: {attempts: 50, labelled: 50, genuine: 11}}
  - {attribute: sex, group: female, users: 9493, fallback_users: 19, accept: {attempts: 10014, labelled: 1044, genuine: 1044}, review: {attempts: 147, labelled: 147, genuine: 147}, reject: {attempts: 111, labelled: 111, genuine: 21}, design_effects: {not_accepted: 1.02}}
  - {attribute: sex, group: male, users: 8996, fallback_users: 9, accept: {attempts: 9442, labelled: 950, genuine: 950}, review: {attempts: 166, labelled: 166, genuine: 166}, reject: {attempts: 120, labelled: 120, genuine: 12}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12960, fallback_users: 17, accept: {attempts: 13653, labelled: 1412, genuine: 1412}, review: {attempts: 236, labelled: 236, genuine: 236}, reject: {attempts: 157, labelled: 157, genuine: 22}, design_effects: {not_accepted: 1.02}}
  - {attribute: ethnicity, group: minority, users: 5529, fallback_users: 11, accept: {attempts: 5803, labelled: 582, genuine: 582}, review: {attempts: 77, labelled: 77, genuine: 77}, reject: {attempts: 74, labelled: 74, genuine: 11}}
  - {attribute: language, group: native, users: 13825, fallback_users: 21, accept: {attempts: 14530, labelled: 1481, genuine: 1481}, review: {attempts: 233, labelled: 233, genuine: 233}, reject: {attempts: 170, labelled: 170, genuine: 26}, design_effects: {not_accepted: 1.02}}
  - {attribute: language, group: non-native, users: 4664, fallback_users: 7, accept: {attempts: 4926, labelled: 513, genuine: 513}, review: {attempts: 80, labelled: 80, genuine: 80}, reject: {attempts: 61, labelled: 61, genuine: 7}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: without, users: 14386, fallback_users: 17, accept: {attempts: 15169, labelled: 1547, genuine: 1547}, review: {attempts: 222, labelled: 222, genuine: 222}, reject: {attempts: 160, labelled: 160, genuine: 22}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4103, fallback_users: 11, accept: {attempts: 4287, labelled: 447, genuine: 447}, review: {attempts: 91, labelled: 91, genuine: 91}, reject: {attempts: 71, labelled: 71, genuine: 11}, design_effects: {not_accepted: 1.02}}
escalations:
  escalated: 313
  decided_automatically: 0
  accepted: 313
  rejected: 0
  late: 0
  overrides: 0
  median_time: 331 seconds
  longest_time: 596 seconds
fallback: {due: 28, offered: 28}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240774}
