# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck monitor`.
kind: monitoring
format: 1
id: phone-banking-2026-12
date: 2027-01-02
threshold: phone-banking
period: 2026-12
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
pass_mark: 0.41
review_floor: 0.33
overall:
  users: 18362
  fallback_users: 29
  accept: {attempts: 19438, labelled: 1930, genuine: 1930}
  review: {attempts: 337, labelled: 337, genuine: 337}
  reject: {attempts: 225, labelled: 225, genuine: 33}
  design_effects: {not_accepted: 1.01}
groups:
  - {attribute: skin_tone, group: lighter, users: 11914, fallback_users: 24, accept: {attempts: 12608, labelled: 1229, genuine: 1229}, review: {attempts: 221, labelled: 221, genuine: 221}, reject: {attempts: 156, labelled: 156, genuine: 27}, design_effects: {not_accepted: 1.01}}
  - {attribute: skin_tone, group: darker, users: 6448, fallback_users: 5, accept: {attempts: 6830, labelled: 701, genuine: 701}, review: {attempts: 116, labelled: 116, genuine: 116}, reject: {attempts: 69, labelled: 69, genuine: 6}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 18-39, users: 7464, fallback_users: 9, accept: {attempts: 7903, labelled: 745, genuine: 745}, review: {attempts: 132, labelled: 132, genuine: 132}, reject: {attempts: 77, labelled: 77, genuine: 11}, design_effects: {not_accepted: 1.01}}
  - {attribute: age, group: 40-64, users: 6286, fallback_users: 9, accept: {attempts: 6683, labelled: 703, genuine: 703}, review: {attempts: 100, labelled: 100, genuine: 100}, reject: {attempts: 80, labelled: 80, genuine: 9}}
  - {attribute: age, group: 65+, users: 4612, fallback_users: 11, accept: {attempts: 4852, labelled: 482, genuine: 482}, review: {attempts: 105, labelled: 105, genuine: 105}, reject: {attempts: 68, labelled: 68, genuine: 13}, design_effects: {not_accepted: 1.01}}
  - {attribute: sex, group: female, users: 9379, fallback_users: 21, accept: {attempts: 9905, labelled: 967, genuine: 967}, review: {attempts: 175, labelled: 175, genuine: 175}, reject: {attempts: 121, labelled: 121, genuine: 21}}
  - {attribute: sex, group: male, users: 8983, fallback_users: 8, accept: {attempts: 9533, labelled: 963, genuine: 963}, review: {attempts: 162, labelled: 162, genuine: 162}, reject: {attempts: 104, labelled: 104, genuine: 12}, design_effects: {not_accepted: 1.02}}
  - {attribute: ethnicity, group: majority, users: 12764, fallback_users: 16, accept: {attempts: 13529, labelled: 1335, genuine: 1335}, review: {attempts: 222, labelled: 222, genuine: 222}, reject: {attempts: 152, labelled: 152, genuine: 19}, design_effects: {not_accepted: 1.01}}
  - {attribute: ethnicity, group: minority, users: 5598, fallback_users: 13, accept: {attempts: 5909, labelled: 595, genuine: 595}, review: {attempts: 115, labelled: 115, genuine: 115}, reject: {attempts: 73, labelled: 73, genuine: 14}}
  - {attribute: language, group: native, users: 13655, fallback_users: 19, accept: {attempts: 14461, labelled: 1431, genuine: 1431}, review: {attempts: 237, labelled: 237, genuine: 237}, reject: {attempts: 171, labelled: 171, genuine: 23}, design_effects: {not_accepted: 1.01}}
  - {attribute: language, group: non-native, users: 4707, fallback_users: 10, accept: {attempts: 4977, labelled: 499, genuine: 499}, review: {attempts: 100, labelled: 100, genuine: 100}, reject: {attempts: 54, labelled: 54, genuine: 10}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: without, users: 14350, fallback_users: 19, accept: {attempts: 15205, labelled: 1493, genuine: 1493}, review: {attempts: 253, labelled: 253, genuine: 253}, reject: {attempts: 172, labelled: 172, genuine: 23}, design_effects: {not_accepted: 1.01}}
  - {attribute: disability, group: with, users: 4012, fallback_users: 10, accept: {attempts: 4233, labelled: 437, genuine: 437}, review: {attempts: 84, labelled: 84, genuine: 84}, reject: {attempts: 53, labelled: 53, genuine: 10}}
escalations:
  escalated: 337
  decided_automatically: 0
  accepted: 337
  rejected: 0
  late: 0
  overrides: 0
  median_time: 335 seconds
  longest_time: 599 seconds
fallback: {due: 29, offered: 29}
wrong_verdicts: 0
complaints: 0
fraud_reports: 0
model_versions: ["4.2.0"]
source:
  files:
    - {name: phone-banking-log.parquet, sha256: b36cdff74f610512ada9a5612541ba30cc87b153308d601f4bb4794d63b0cbaf, role: log}
  rows: 260834
  set_aside: {another period: 240774}
