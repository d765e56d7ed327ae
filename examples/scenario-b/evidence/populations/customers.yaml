# Every share is illustrative.
kind: population
format: 1
id: customers
date: 2024-08-01
attributes:
  age:
    source: Illustrative
    shares: {under-65: 75%, 65+: 25%}
  language:
    source: Illustrative
    shares: {native: 80%, non-native: 20%}
  disability:
    source: Illustrative
    shares: {without: 95%, speech: 5%}
  sex:
    source: Illustrative
    shares: {female: 50%, male: 50%}
  skin_tone:
    source: Illustrative
    shares: {lighter: 50%, darker: 50%}
  ethnicity:
    source: Illustrative
    shares: {majority: 50%, minority: 50%}
