# A sample of the bank's own callers. Every count is illustrative.
kind: dataset
format: 1
id: callers
date: 2025-03-01
origin: own
supplier: Call centre
subjects: 20000
groups:
  caller: {native-25-45: 10000, native-65+: 5000, non-native: 4000, speech-condition: 1000}
  age: {under-65: 15000, 65+: 5000}
  language: {native: 16000, non-native: 4000}
  disability: {without: 19000, speech: 1000}
  sex: {female: 10000, male: 10000}
  skin_tone: {lighter: 10000, darker: 10000}
  ethnicity: {majority: 10000, minority: 10000}
