# From the scenario: 78% of the subjects are white and 6% are Black. The counts are illustrative.
kind: dataset
format: 1
id: vendor-benchmark
date: 2023-12-01
origin: vendor
supplier: Example Vision
subjects: 10000
groups:
  ethnicity: {white: 7800, black: 600, other: 1600}
  sex: {female: 5000, male: 5000}
  skin_tone: {lighter: 9400, darker: 600}
  age: {under-40: 5000, 40+: 5000}
