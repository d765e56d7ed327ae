# Every share is illustrative.
kind: population
format: 1
id: travellers
date: 2024-11-01
attributes:
  nationality:
    source: Illustrative
    shares: {european: 70%, east-asian: 20%, other: 10%}
  age:
    source: Illustrative
    shares: {up-to-65: 80%, over-65: 20%}
  head_covering:
    source: Illustrative
    shares: {uncovered: 90%, hijab: 10%}
  sex:
    source: Illustrative
    shares: {female: 50%, male: 50%}
  skin_tone:
    source: Illustrative
    shares: {lighter: 50%, darker: 50%}
  ethnicity:
    source: Illustrative
    shares: {majority: 50%, minority: 50%}
