# Synthetic example: the bank, its vendor and all of these figures are made up.
# Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores.
kind: dataset
format: 1
id: phone-banking-launch-data
date: 2025-11-01
title: Seeded synthetic comparisons
origin: own
supplier: Synthetic data
subjects: 2000
groups:
  skin_tone: {darker: 723, lighter: 1277}
  age: {18-39: 826, 40-64: 681, 65+: 493}
  sex: {female: 1044, male: 956}
  ethnicity: {majority: 1426, minority: 574}
  language: {native: 1486, non-native: 514}
  disability: {with: 424, without: 1576}
