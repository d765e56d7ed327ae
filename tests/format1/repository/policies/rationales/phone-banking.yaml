# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: rationale
format: 1
id: phone-banking
threshold: phone-banking
targets: {fmr: 0.2%, fnmr: 3%}
justification: A false match exposes an account, while a false non-match costs a short talk with the fraud desk. So the pass mark is set from the impostor side, and the band is wide enough that few customers are refused.
pass_mark: 0.41
review_floor: 0.33
validation: phone-banking-launch
actual: {fmr: 0.101%, fnmr: 1.79%}
dataset: phone-banking-launch-data
composition:
  skin_tone: {darker: 723, lighter: 1277}
  age: {18-39: 826, 40-64: 681, 65+: 493}
  sex: {female: 1044, male: 956}
  ethnicity: {majority: 1426, minority: 574}
  language: {native: 1486, non-native: 514}
  disability: {with: 424, without: 1576}
approval:
  by: Chief risk officer
  date: 2027-01-02
  digest: "07d1fb782dcf3f52a4958d6e63fcc699c8ebabe0dbcafd4e23ee1ada69a03d2d"
  signature: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg005cZ5HNMKSGP5aVCXnDBLwxhTPTbjtnqCWemKHiWggAAAAQYWdjaGVjay1hcHByb3ZhbAAAAAAAAAAGc2hhNTEyAAAAUwAAAAtzc2gtZWQyNTUxOQAAAEDJqQXOu9dVH/hfpSeSTHHlB7NY6stBV/5wn/Ra+tax/lRerupTKXC49bnrSlbzLYoS2WilZCJUvFqbfWO8VHoI
