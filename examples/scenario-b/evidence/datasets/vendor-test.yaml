# From the scenario: the vendor's data is short of older and non-native speakers. Every count is illustrative.
kind: dataset
format: 1
id: vendor-test
date: 2024-08-01
origin: vendor
supplier: Example Voice
subjects: 10000
groups:
  age: {under-65: 9600, 65+: 400}
  language: {native: 9700, non-native: 300}
  disability: {without: 10000}
  sex: {female: 5000, male: 5000}
  skin_tone: {lighter: 5000, darker: 5000}
  ethnicity: {majority: 5000, minority: 5000}
