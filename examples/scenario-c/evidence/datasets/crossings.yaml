# A sample from the first three months. Every count is illustrative.
kind: dataset
format: 1
id: crossings
date: 2025-03-01
origin: own
supplier: Airport gates
subjects: 20000
groups:
  traveller: {european-20-50: 10000, east-asian-passport: 4000, aged-over-65: 4000, women-in-hijab: 2000}
  nationality: {european: 14000, east-asian: 4000, other: 2000}
  age: {up-to-65: 16000, over-65: 4000}
  head_covering: {uncovered: 18000, hijab: 2000}
  sex: {female: 10000, male: 10000}
  skin_tone: {lighter: 10000, darker: 10000}
  ethnicity: {majority: 10000, minority: 10000}
