# Synthetic example: the bank, its vendor and all of these figures are made up.
# Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores.
kind: dataset
format: 1
id: selfie-onboarding-launch-data
date: 2025-11-01
title: Seeded synthetic comparisons
origin: own
supplier: Synthetic data
subjects: 2000
groups:
  skin_tone: {darker: 704, lighter: 1296}
  age: {18-39: 836, 40-64: 702, 65+: 462}
  sex: {female: 1047, male: 953}
  ethnicity: {majority: 1428, minority: 572}
  language: {native: 1494, non-native: 506}
  disability: {with: 432, without: 1568}
