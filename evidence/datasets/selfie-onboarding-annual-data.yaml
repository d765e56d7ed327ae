# Synthetic example: the bank, its vendor and all of these figures are made up.
# Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores.
kind: dataset
format: 1
id: selfie-onboarding-annual-data
date: 2026-11-05
title: Seeded synthetic comparisons
origin: own
supplier: Synthetic data
subjects: 2000
groups:
  skin_tone: {darker: 707, lighter: 1293}
  age: {18-39: 795, 40-64: 724, 65+: 481}
  sex: {female: 1025, male: 975}
  ethnicity: {majority: 1439, minority: 561}
  language: {native: 1508, non-native: 492}
  disability: {with: 451, without: 1549}
