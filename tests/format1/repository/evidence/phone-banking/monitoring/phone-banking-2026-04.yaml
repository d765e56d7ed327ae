# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-04
date: 2026-05-03
threshold: phone-banking
period: 2026-04
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18349
  fallback_users: 24
  accept: {attempts: 19425, labelled: 1880, genuine: 1880}
  review: {attempts: 364, labelled: 364, genuine: 362}
  reject: {attempts: 211, labelled: 211, genuine: 34}
groups:
  - {attribute: skin_tone, group: lighter, users: 11983, fallback_users: 12, accept: {attempts: 12669, labelled: 1284, genuine: 1284}, review: {attempts: 241, labelled: 241, genuine: 240}, reject: {attempts: 127, labelled: 127, genuine: 16}}
  - {attribute: skin_tone, group: darker, users: 6366, fallback_users: 12, accept: {attempts: 6756, labelled: 596, genuine: 596}, review: {attempts: 123, labelled: 123, genuine: 122}, reject: {attempts: 84, labelled: 84, genuine: 18}}
  - {attribute: age, group: 18-39, users: 7483, fallback_users: 9, accept: {attempts: 7934, labelled: 750, genuine: 750}, review: {attempts: 146, labelled: 146, genuine: 145}, reject: {attempts: 80, labelled: 80, genuine: 12}}
  - {attribute: age, group: 40-64, users: 6262, fallback_users: 11, accept: {attempts: 6624, labelled: 648, genuine: 648}, review: {attempts: 116, labelled: 116, genuine: 116}, reject: {attempts: 82, labelled: 82, genuine: 15}}
  - {attribute: age, group: 65+, users: 4604, fallback_users: 4, accept: {attempts: 4867, labelled: 482, genuine: 482}, review: {attempts: 102, labelled: 102, genuine: 101}, reject: {attempts: 49, labelled: 49, genuine: 7}}
  - {attribute: sex, group: female, users: 9533, fallback_users: 10, accept: {attempts: 10088, labelled: 956, genuine: 956}, review: {attempts: 186, labelled: 186, genuine: 185}, reject: {attempts: 110, labelled: 110, genuine: 17}}
  - {attribute: sex, group: male, users: 8816, fallback_users: 14, accept: {attempts: 9337, labelled: 924, genuine: 924}, review: {attempts: 178, labelled: 178, genuine: 177}, reject: {attempts: 101, labelled: 101, genuine: 17}}
  - {attribute: ethnicity, group: majority, users: 12860, fallback_users: 16, accept: {attempts: 13639, labelled: 1319, genuine: 1319}, review: {attempts: 253, labelled: 253, genuine: 252}, reject: {attempts: 152, labelled: 152, genuine: 24}}
  - {attribute: ethnicity, group: minority, users: 5489, fallback_users: 8, accept: {attempts: 5786, labelled: 561, genuine: 561}, review: {attempts: 111, labelled: 111, genuine: 110}, reject: {attempts: 59, labelled: 59, genuine: 10}}
  - {attribute: language, group: native, users: 13784, fallback_users: 19, accept: {attempts: 14601, labelled: 1393, genuine: 1393}, review: {attempts: 282, labelled: 282, genuine: 280}, reject: {attempts: 161, labelled: 161, genuine: 27}}
  - {attribute: language, group: non-native, users: 4565, fallback_users: 5, accept: {attempts: 4824, labelled: 487, genuine: 487}, review: {attempts: 82, labelled: 82, genuine: 82}, reject: {attempts: 50, labelled: 50, genuine: 7}}
  - {attribute: disability, group: without, users: 14337, fallback_users: 15, accept: {attempts: 15196, labelled: 1499, genuine: 1499}, review: {attempts: 280, labelled: 280, genuine: 278}, reject: {attempts: 165, labelled: 165, genuine: 22}}
  - {attribute: disability, group: with, users: 4012, fallback_users: 9, accept: {attempts: 4229, labelled: 381, genuine: 381}, review: {attempts: 84, labelled: 84, genuine: 84}, reject: {attempts: 46, labelled: 46, genuine: 12}}
escalations:
  escalated: 364
  decided_automatically: 0
  accepted: 362
  rejected: 2
  late: 0
  overrides: 0
  median_time: 322 seconds
  longest_time: 599 seconds
fallback: {due: 24, offered: 24}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240783}
