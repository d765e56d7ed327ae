# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: recalibration
format: 1
id: selfie-onboarding-annual
threshold: selfie-onboarding
date: 2026-11-05
trigger: scheduled
reviewer: Model risk lead
due: 2026-12-05
validation: selfie-onboarding-annual
max_disparity: {fmr: 2, fnmr: 2}
completed: 2026-11-15
decision: unchanged
approval:
  by: Head of compliance
  date: 2026-11-15
  digest: e10bdcd1fd389a63c1c90320b7e682d0f69c8497e5e2f97182ff9158d73b5592
