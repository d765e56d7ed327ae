# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: fallback-review
format: 1
id: phone-banking-quarter-3
date: 2026-09-10
threshold: phone-banking
reviewer: Model risk lead
periods: [2026-06, 2026-07, 2026-08]
notes: "Needed the fallback in a month: everyone 0.16%; skin_tone lighter 0.16%; skin_tone darker 0.17%; age 18-39 0.16%; age 40-64 0.16%; age 65+ 0.16%; sex female 0.17%; sex male 0.15%; ethnicity majority 0.13%; ethnicity minority 0.22%; language native 0.16%; language non-native 0.17%; disability without 0.16%; disability with 0.17%."
conclusion: No group leans on the fallback.
