# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: population
format: 1
id: retail-customers
date: 2025-10-01
title: Retail customers
attributes:
  skin_tone:
    source: Enrolment records (synthetic)
    counts: {lighter: 260000, darker: 140000}
  age:
    source: Enrolment records (synthetic)
    counts: {18-39: 160000, 40-64: 140000, 65+: 100000}
  sex:
    source: Enrolment records (synthetic)
    counts: {female: 204000, male: 196000}
  ethnicity:
    source: Enrolment records (synthetic)
    counts: {majority: 280000, minority: 120000}
  language:
    source: Enrolment records (synthetic)
    counts: {native: 300000, non-native: 100000}
  disability:
    source: Enrolment records (synthetic)
    counts: {without: 312000, with: 88000}
