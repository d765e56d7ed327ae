# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-03
date: 2026-04-03
threshold: phone-banking
period: 2026-03
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18417
  fallback_users: 37
  accept: {attempts: 19417, labelled: 1958, genuine: 1958}
  review: {attempts: 347, labelled: 347, genuine: 346}
  reject: {attempts: 236, labelled: 236, genuine: 47}
groups:
  - {attribute: skin_tone, group: lighter, users: 12049, fallback_users: 28, accept: {attempts: 12704, labelled: 1287, genuine: 1287}, review: {attempts: 227, labelled: 227, genuine: 226}, reject: {attempts: 162, labelled: 162, genuine: 31}}
  - {attribute: skin_tone, group: darker, users: 6368, fallback_users: 9, accept: {attempts: 6713, labelled: 671, genuine: 671}, review: {attempts: 120, labelled: 120, genuine: 120}, reject: {attempts: 74, labelled: 74, genuine: 16}}
  - {attribute: age, group: 18-39, users: 7469, fallback_users: 15, accept: {attempts: 7857, labelled: 794, genuine: 794}, review: {attempts: 134, labelled: 134, genuine: 133}, reject: {attempts: 93, labelled: 93, genuine: 18}}
  - {attribute: age, group: 40-64, users: 6394, fallback_users: 13, accept: {attempts: 6761, labelled: 714, genuine: 714}, review: {attempts: 105, labelled: 105, genuine: 105}, reject: {attempts: 83, labelled: 83, genuine: 16}}
  - {attribute: age, group: 65+, users: 4554, fallback_users: 9, accept: {attempts: 4799, labelled: 450, genuine: 450}, review: {attempts: 108, labelled: 108, genuine: 108}, reject: {attempts: 60, labelled: 60, genuine: 13}}
  - {attribute: sex, group: female, users: 9430, fallback_users: 20, accept: {attempts: 9969, labelled: 1022, genuine: 1022}, review: {attempts: 171, labelled: 171, genuine: 170}, reject: {attempts: 118, labelled: 118, genuine: 25}}
  - {attribute: sex, group: male, users: 8987, fallback_users: 17, accept: {attempts: 9448, labelled: 936, genuine: 936}, review: {attempts: 176, labelled: 176, genuine: 176}, reject: {attempts: 118, labelled: 118, genuine: 22}}
  - {attribute: ethnicity, group: majority, users: 12820, fallback_users: 32, accept: {attempts: 13520, labelled: 1369, genuine: 1369}, review: {attempts: 248, labelled: 248, genuine: 247}, reject: {attempts: 159, labelled: 159, genuine: 40}}
  - {attribute: ethnicity, group: minority, users: 5597, fallback_users: 5, accept: {attempts: 5897, labelled: 589, genuine: 589}, review: {attempts: 99, labelled: 99, genuine: 99}, reject: {attempts: 77, labelled: 77, genuine: 7}}
  - {attribute: language, group: native, users: 13783, fallback_users: 32, accept: {attempts: 14536, labelled: 1447, genuine: 1447}, review: {attempts: 255, labelled: 255, genuine: 254}, reject: {attempts: 183, labelled: 183, genuine: 39}}
  - {attribute: language, group: non-native, users: 4634, fallback_users: 5, accept: {attempts: 4881, labelled: 511, genuine: 511}, review: {attempts: 92, labelled: 92, genuine: 92}, reject: {attempts: 53, labelled: 53, genuine: 8}}
  - {attribute: disability, group: without, users: 14315, fallback_users: 30, accept: {attempts: 15088, labelled: 1546, genuine: 1546}, review: {attempts: 269, labelled: 269, genuine: 268}, reject: {attempts: 199, labelled: 199, genuine: 38}}
  - {attribute: disability, group: with, users: 4102, fallback_users: 7, accept: {attempts: 4329, labelled: 412, genuine: 412}, review: {attempts: 78, labelled: 78, genuine: 78}, reject: {attempts: 37, labelled: 37, genuine: 9}}
escalations:
  escalated: 347
  decided_automatically: 0
  accepted: 346
  rejected: 1
  late: 0
  overrides: 0
  median_time: 371 seconds
  longest_time: 598 seconds
fallback: {due: 37, offered: 37}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240754}
