# The trial before launch. Every count is illustrative.
kind: dataset
format: 1
id: trial
date: 2024-11-01
origin: own
supplier: Airport trial
subjects: 5000
groups:
  nationality: {european: 3500, east-asian: 1000, other: 500}
  age: {up-to-65: 4000, over-65: 1000}
  head_covering: {uncovered: 4500, hijab: 500}
  sex: {female: 2500, male: 2500}
  skin_tone: {lighter: 2500, darker: 2500}
  ethnicity: {majority: 2500, minority: 2500}
