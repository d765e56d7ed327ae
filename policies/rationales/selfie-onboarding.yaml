# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: rationale
format: 1
id: selfie-onboarding
threshold: selfie-onboarding
targets: {fmr: 0.2%, fnmr: 3%}
justification: A false match opens an account in someone else's name, which is hard to undo. An applicant can wait some hours for a person to compare the photos, so doubtful cases go to review.
pass_mark: 0.59
review_floor: 0.67
validation: selfie-onboarding-launch
actual: {fmr: 0.0995%, fnmr: 1.96%}
dataset: selfie-onboarding-launch-data
composition:
  skin_tone: {darker: 704, lighter: 1296}
  age: {18-39: 836, 40-64: 702, 65+: 462}
  sex: {female: 1047, male: 953}
  ethnicity: {majority: 1428, minority: 572}
  language: {native: 1494, non-native: 506}
  disability: {with: 432, without: 1568}
approval:
  by: Chief risk officer
  date: 2025-11-17
  digest: "2dabf7b947ccfac1ca4f4a4e3fdd7b1675db27ad5c3679ce672d7e5f684ba477"
