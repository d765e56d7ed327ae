# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: fallback-review
format: 1
id: phone-banking-quarter-1
date: 2026-03-10
threshold: phone-banking
reviewer: Model risk lead
periods: [2025-12, 2026-01, 2026-02]
notes: "Needed the fallback in a month: everyone 0.17%; skin_tone lighter 0.16%; skin_tone darker 0.19%; age 18-39 0.17%; age 40-64 0.12%; age 65+ 0.23%; sex female 0.18%; sex male 0.16%; ethnicity majority 0.17%; ethnicity minority 0.16%; language native 0.15%; language non-native 0.22%; disability without 0.17%; disability with 0.17%."
conclusion: No group leans on the fallback.
