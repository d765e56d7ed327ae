# The auditor's sample, which mirrors the city. Every count is illustrative.
kind: dataset
format: 1
id: audit-sample
date: 2025-03-01
origin: third-party
supplier: Independent auditor
subjects: 20000
groups:
  ethnicity_and_sex: {black-men: 3000, black-women: 3000, white-men: 5000, white-women: 5000, other-men: 2000, other-women: 2000}
  ethnicity: {black: 6000, white: 10000, other: 4000}
  sex: {male: 10000, female: 10000}
  skin_tone: {darker: 6000, lighter: 14000}
  age: {under-40: 10000, 40+: 10000}
