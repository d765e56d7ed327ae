# Every share is illustrative.
kind: population
format: 1
id: residents
date: 2023-12-01
attributes:
  ethnicity:
    source: Illustrative
    shares: {white: 50%, black: 30%, other: 20%}
  sex:
    source: Illustrative
    shares: {female: 50%, male: 50%}
  skin_tone:
    source: Illustrative
    shares: {lighter: 70%, darker: 30%}
  age:
    source: Illustrative
    shares: {under-40: 50%, 40+: 50%}
