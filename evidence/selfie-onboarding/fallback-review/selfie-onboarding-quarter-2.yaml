# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: fallback-review
format: 1
id: selfie-onboarding-quarter-2
date: 2026-06-10
threshold: selfie-onboarding
reviewer: Model risk lead
periods: [2026-03, 2026-04, 2026-05]
notes: "Needed the fallback in a month: everyone 0.2%; skin_tone lighter 0.21%; skin_tone darker 0.17%; age 18-39 0.18%; age 40-64 0.17%; age 65+ 0.26%; sex female 0.18%; sex male 0.22%; ethnicity majority 0.19%; ethnicity minority 0.22%; language native 0.19%; language non-native 0.21%; disability without 0.2%; disability with 0.2%."
conclusion: No group leans on the fallback.
