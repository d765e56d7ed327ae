# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-07
date: 2026-08-03
threshold: phone-banking
period: 2026-07
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18475
  fallback_users: 30
  accept: {attempts: 19459, labelled: 1938, genuine: 1938}
  review: {attempts: 327, labelled: 327, genuine: 326}
  reject: {attempts: 214, labelled: 214, genuine: 35}
  design_effects: {fnmr: 1.01, not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 12017, fallback_users: 17, accept: {attempts: 12654, labelled: 1242, genuine: 1242}, review: {attempts: 215, labelled: 215, genuine: 214}, reject: {attempts: 139, labelled: 139, genuine: 20}, design_effects: {not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6458, fallback_users: 13, accept: {attempts: 6805, labelled: 696, genuine: 696}, review: {attempts: 112, labelled: 112, genuine: 112}, reject: {attempts: 75, labelled: 75, genuine: 15}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7420, fallback_users: 14, accept: {attempts: 7811, labelled: 814, genuine: 814}, review: {attempts: 129, labelled: 129, genuine: 128}, reject: {attempts: 76, labelled: 76, genuine: 15}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: age, group: 40-64, users: 6387, fallback_users: 9, accept: {attempts: 6768, labelled: 650, genuine: 650}, review: {attempts: 95, labelled: 95, genuine: 95}, reject: {attempts: 72, labelled: 72, genuine: 11}}
  - {attribute: age, group: 65+, users: 4668, fallback_users: 7, accept: {attempts: 4880, labelled: 474, genuine: 474}, review: {attempts: 103, labelled: 103, genuine: 103}, reject: {attempts: 66, labelled: 66, genuine: 9}, design_effects: {not_accepted: 1.01}}
  - {attribute: sex, group: female, users: 9462, fallback_users: 16, accept: {attempts: 9985, labelled: 957, genuine: 957}, review: {attempts: 164, labelled: 164, genuine: 163}, reject: {attempts: 109, labelled: 109, genuine: 17}}
  - {attribute: sex, group: male, users: 9013, fallback_users: 14, accept: {attempts: 9474, labelled: 981, genuine: 981}, review: {attempts: 163, labelled: 163, genuine: 163}, reject: {attempts: 105, labelled: 105, genuine: 18}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 12928, fallback_users: 17, accept: {attempts: 13611, labelled: 1331, genuine: 1331}, review: {attempts: 223, labelled: 223, genuine: 222}, reject: {attempts: 149, labelled: 149, genuine: 18}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5547, fallback_users: 13, accept: {attempts: 5848, labelled: 607, genuine: 607}, review: {attempts: 104, labelled: 104, genuine: 104}, reject: {attempts: 65, labelled: 65, genuine: 17}}
  - {attribute: language, group: native, users: 13851, fallback_users: 22, accept: {attempts: 14566, labelled: 1467, genuine: 1467}, review: {attempts: 255, labelled: 255, genuine: 254}, reject: {attempts: 157, labelled: 157, genuine: 25}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4624, fallback_users: 8, accept: {attempts: 4893, labelled: 471, genuine: 471}, review: {attempts: 72, labelled: 72, genuine: 72}, reject: {attempts: 57, labelled: 57, genuine: 10}}
  - {attribute: disability, group: without, users: 14360, fallback_users: 23, accept: {attempts: 15116, labelled: 1513, genuine: 1513}, review: {attempts: 259, labelled: 259, genuine: 258}, reject: {attempts: 163, labelled: 163, genuine: 26}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4115, fallback_users: 7, accept: {attempts: 4343, labelled: 425, genuine: 425}, review: {attempts: 68, labelled: 68, genuine: 68}, reject: {attempts: 51, labelled: 51, genuine: 9}}
escalations:
  escalated: 327
  decided_automatically: 0
  accepted: 326
  rejected: 1
  late: 0
  overrides: 0
  median_time: 351 seconds
  longest_time: 599 seconds
fallback: {due: 30, offered: 30}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240773}
