# Synthetic example: the bank, its vendor and all of these figures are made up.
# Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores.
kind: dataset
format: 1
id: phone-banking-annual-data
date: 2026-11-05
title: Seeded synthetic comparisons
origin: own
supplier: Synthetic data
subjects: 2000
groups:
  skin_tone: {darker: 718, lighter: 1282}
  age: {18-39: 831, 40-64: 693, 65+: 476}
  sex: {female: 985, male: 1015}
  ethnicity: {majority: 1429, minority: 571}
  language: {native: 1509, non-native: 491}
  disability: {with: 447, without: 1553}
