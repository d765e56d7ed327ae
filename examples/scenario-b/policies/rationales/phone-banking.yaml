# From the scenario: one target, for false matches alone, met on the vendor's data. The rest is illustrative.
kind: rationale
format: 1
id: phone-banking
threshold: phone-banking
pass_mark: 0.81
targets: {fmr: 0.001}
actual: {fmr: 0.08%, fnmr: 1.5%}
dataset: vendor-test
composition:
  age: {under-65: 9600, 65+: 400}
  language: {native: 9700, non-native: 300}
  disability: {without: 10000}
  sex: {female: 5000, male: 5000}
  skin_tone: {lighter: 5000, darker: 5000}
  ethnicity: {majority: 5000, minority: 5000}
validation: vendor
justification: At most one fraudster in a thousand should get in.
approval:
  by: Chief risk officer
  date: 2024-08-15
  digest: "2dbb44682d6349bc5a4d652d4c43625c74d020070cd04cb37f08a387097e3600"
