# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-10
date: 2026-11-03
threshold: phone-banking
period: 2026-10
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18491
  fallback_users: 33
  accept: {attempts: 19430, labelled: 1925, genuine: 1925}
  review: {attempts: 346, labelled: 346, genuine: 345}
  reject: {attempts: 224, labelled: 224, genuine: 47}
  design_effects: {fnmr: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 12082, fallback_users: 20, accept: {attempts: 12673, labelled: 1259, genuine: 1259}, review: {attempts: 223, labelled: 223, genuine: 223}, reject: {attempts: 153, labelled: 153, genuine: 31}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6409, fallback_users: 13, accept: {attempts: 6757, labelled: 666, genuine: 666}, review: {attempts: 123, labelled: 123, genuine: 122}, reject: {attempts: 71, labelled: 71, genuine: 16}}
  - {attribute: age, group: 18-39, users: 7502, fallback_users: 11, accept: {attempts: 7870, labelled: 785, genuine: 785}, review: {attempts: 141, labelled: 141, genuine: 141}, reject: {attempts: 95, labelled: 95, genuine: 14}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: age, group: 40-64, users: 6366, fallback_users: 12, accept: {attempts: 6701, labelled: 655, genuine: 655}, review: {attempts: 111, labelled: 111, genuine: 110}, reject: {attempts: 77, labelled: 77, genuine: 16}}
  - {attribute: age, group: 65+, users: 4623, fallback_users: 10, accept: {attempts: 4859, labelled: 485, genuine: 485}, review: {attempts: 94, labelled: 94, genuine: 94}, reject: {attempts: 52, labelled: 52, genuine: 17}}
  - {attribute: sex, group: female, users: 9452, fallback_users: 17, accept: {attempts: 9919, labelled: 956, genuine: 956}, review: {attempts: 188, labelled: 188, genuine: 187}, reject: {attempts: 113, labelled: 113, genuine: 25}}
  - {attribute: sex, group: male, users: 9039, fallback_users: 16, accept: {attempts: 9511, labelled: 969, genuine: 969}, review: {attempts: 158, labelled: 158, genuine: 158}, reject: {attempts: 111, labelled: 111, genuine: 22}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: ethnicity, group: majority, users: 13011, fallback_users: 24, accept: {attempts: 13673, labelled: 1378, genuine: 1378}, review: {attempts: 244, labelled: 244, genuine: 244}, reject: {attempts: 160, labelled: 160, genuine: 35}}
  - {attribute: ethnicity, group: minority, users: 5480, fallback_users: 9, accept: {attempts: 5757, labelled: 547, genuine: 547}, review: {attempts: 102, labelled: 102, genuine: 101}, reject: {attempts: 64, labelled: 64, genuine: 12}, design_effects: {fnmr: 1.02, not_accepted: 1.01}}
  - {attribute: language, group: native, users: 13744, fallback_users: 27, accept: {attempts: 14434, labelled: 1441, genuine: 1441}, review: {attempts: 265, labelled: 265, genuine: 264}, reject: {attempts: 173, labelled: 173, genuine: 40}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4747, fallback_users: 6, accept: {attempts: 4996, labelled: 484, genuine: 484}, review: {attempts: 81, labelled: 81, genuine: 81}, reject: {attempts: 51, labelled: 51, genuine: 7}}
  - {attribute: disability, group: without, users: 14406, fallback_users: 28, accept: {attempts: 15102, labelled: 1503, genuine: 1503}, review: {attempts: 272, labelled: 272, genuine: 271}, reject: {attempts: 178, labelled: 178, genuine: 39}, design_effects: {fnmr: 1.01, not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4085, fallback_users: 5, accept: {attempts: 4328, labelled: 422, genuine: 422}, review: {attempts: 74, labelled: 74, genuine: 74}, reject: {attempts: 46, labelled: 46, genuine: 8}}
escalations:
  escalated: 346
  decided_automatically: 0
  accepted: 345
  rejected: 1
  late: 0
  overrides: 0
  median_time: 324 seconds
  longest_time: 597 seconds
fallback: {due: 33, offered: 33}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240760}
