# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: fallback-review
format: 1
id: selfie-onboarding-quarter-3
date: 2026-09-10
threshold: selfie-onboarding
reviewer: Model risk lead
periods: [2026-06, 2026-07, 2026-08]
notes: "Needed the fallback in a month: everyone 0.17%; skin_tone lighter 0.18%; skin_tone darker 0.16%; age 18-39 0.21%; age 40-64 0.14%; age 65+ 0.17%; sex female 0.17%; sex male 0.18%; ethnicity majority 0.17%; ethnicity minority 0.19%; language native 0.18%; language non-native 0.15%; disability without 0.15%; disability with 0.25%."
conclusion: No group leans on the fallback.
