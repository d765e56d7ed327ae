# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-02
date: 2026-03-03
threshold: phone-banking
period: 2026-02
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18443
  fallback_users: 30
  accept: {attempts: 19441, labelled: 2023, genuine: 2023}
  review: {attempts: 330, labelled: 330, genuine: 328}
  reject: {attempts: 229, labelled: 229, genuine: 35}
groups:
  - {attribute: skin_tone, group: lighter, users: 11990, fallback_users: 18, accept: {attempts: 12649, labelled: 1334, genuine: 1334}, review: {attempts: 217, labelled: 217, genuine: 216}, reject: {attempts: 140, labelled: 140, genuine: 20}}
  - {attribute: skin_tone, group: darker, users: 6453, fallback_users: 12, accept: {attempts: 6792, labelled: 689, genuine: 689}, review: {attempts: 113, labelled: 113, genuine: 112}, reject: {attempts: 89, labelled: 89, genuine: 15}}
  - {attribute: age, group: 18-39, users: 7443, fallback_users: 12, accept: {attempts: 7847, labelled: 810, genuine: 810}, review: {attempts: 113, labelled: 113, genuine: 113}, reject: {attempts: 105, labelled: 105, genuine: 14}}
  - {attribute: age, group: 40-64, users: 6507, fallback_users: 8, accept: {attempts: 6877, labelled: 701, genuine: 701}, review: {attempts: 122, labelled: 122, genuine: 120}, reject: {attempts: 64, labelled: 64, genuine: 9}}
  - {attribute: age, group: 65+, users: 4493, fallback_users: 10, accept: {attempts: 4717, labelled: 512, genuine: 512}, review: {attempts: 95, labelled: 95, genuine: 95}, reject: {attempts: 60, labelled: 60, genuine: 12}}
  - {attribute: sex, group: female, users: 9413, fallback_users: 17, accept: {attempts: 9933, labelled: 1043, genuine: 1043}, review: {attempts: 162, labelled: 162, genuine: 161}, reject: {attempts: 128, labelled: 128, genuine: 21}}
  - {attribute: sex, group: male, users: 9030, fallback_users: 13, accept: {attempts: 9508, labelled: 980, genuine: 980}, review: {attempts: 168, labelled: 168, genuine: 167}, reject: {attempts: 101, labelled: 101, genuine: 14}}
  - {attribute: ethnicity, group: majority, users: 12997, fallback_users: 23, accept: {attempts: 13697, labelled: 1431, genuine: 1431}, review: {attempts: 231, labelled: 231, genuine: 229}, reject: {attempts: 165, labelled: 165, genuine: 25}}
  - {attribute: ethnicity, group: minority, users: 5446, fallback_users: 7, accept: {attempts: 5744, labelled: 592, genuine: 592}, review: {attempts: 99, labelled: 99, genuine: 99}, reject: {attempts: 64, labelled: 64, genuine: 10}}
  - {attribute: language, group: native, users: 13893, fallback_users: 23, accept: {attempts: 14623, labelled: 1528, genuine: 1528}, review: {attempts: 257, labelled: 257, genuine: 256}, reject: {attempts: 167, labelled: 167, genuine: 27}}
  - {attribute: language, group: non-native, users: 4550, fallback_users: 7, accept: {attempts: 4818, labelled: 495, genuine: 495}, review: {attempts: 73, labelled: 73, genuine: 72}, reject: {attempts: 62, labelled: 62, genuine: 8}}
  - {attribute: disability, group: without, users: 14396, fallback_users: 23, accept: {attempts: 15157, labelled: 1560, genuine: 1560}, review: {attempts: 261, labelled: 261, genuine: 259}, reject: {attempts: 192, labelled: 192, genuine: 27}}
  - {attribute: disability, group: with, users: 4047, fallback_users: 7, accept: {attempts: 4284, labelled: 463, genuine: 463}, review: {attempts: 69, labelled: 69, genuine: 69}, reject: {attempts: 37, labelled: 37, genuine: 8}}
escalations:
  escalated: 330
  decided_automatically: 0
  accepted: 328
  rejected: 2
  late: 0
  overrides: 0
  median_time: 318 seconds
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
  set_aside: {another period: 240772}
