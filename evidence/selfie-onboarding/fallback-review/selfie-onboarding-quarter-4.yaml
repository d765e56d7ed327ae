# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: fallback-review
format: 1
id: selfie-onboarding-quarter-4
date: 2026-12-10
threshold: selfie-onboarding
reviewer: Model risk lead
periods: [2026-09, 2026-10, 2026-11]
notes: "Needed the fallback in a month: everyone 0.17%; skin_tone lighter 0.18%; skin_tone darker 0.16%; age 18-39 0.14%; age 40-64 0.13%; age 65+ 0.27%; sex female 0.15%; sex male 0.19%; ethnicity majority 0.18%; ethnicity minority 0.15%; language native 0.16%; language non-native 0.2%; disability without 0.17%; disability with 0.17%."
conclusion: No group leans on the fallback.
