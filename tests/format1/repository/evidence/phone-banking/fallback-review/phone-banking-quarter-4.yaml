# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: fallback-review
format: 1
id: phone-banking-quarter-4
date: 2026-12-10
threshold: phone-banking
reviewer: Model risk lead
periods: [2026-09, 2026-10, 2026-11]
notes: "Needed the fallback in a month: everyone 0.17%; skin_tone lighter 0.16%; skin_tone darker 0.18%; age 18-39 0.17%; age 40-64 0.15%; age 65+ 0.2%; sex female 0.19%; sex male 0.15%; ethnicity majority 0.17%; ethnicity minority 0.17%; language native 0.18%; language non-native 0.14%; disability without 0.16%; disability with 0.2%."
conclusion: No group leans on the fallback.
