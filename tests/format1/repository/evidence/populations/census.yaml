# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: population
format: 1
id: census  # A name that no other document of this kind has.
date: 2027-01-02  # The day that the record was made, as year-month-day.
title: Retail customers
attributes:
  skin_tone:
    source: Enrolment records (synthetic)
    counts: {lighter: 260000, darker: 140000}
  age:
    source: Enrolment records (synthetic)
    counts: {18-39: 160000, 40-64: 140000, 65+: 100000}
  sex:
    source: Enrolment records (synthetic)
    counts: {female: 204000, male: 196000}
  ethnicity:
    source: Enrolment records (synthetic)
    counts: {majority: 280000, minority: 120000}
  language:
    source: Enrolment records (synthetic)
    counts: {native: 300000, non-native: 100000}
  disability:
    source: Enrolment records (synthetic)
    counts: {without: 312000, with: 88000}
supersedes: retail-customers  # The record that this one corrects. Needs an approval.
reason: A recount  # Why the earlier record is superseded.
approval:
  by: Chief risk officer
  date: 2027-01-02
  digest: e40f3cfa09b6c3f09eadf30b91aaab5b6fc9cd6bb639fa09b9234ccf9969a6ff
  signature: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg005cZ5HNMKSGP5aVCXnDBLwxhTPTbjtnqCWemKHiWggAAAAQYWdjaGVjay1hcHByb3ZhbAAAAAAAAAAGc2hhNTEyAAAAUwAAAAtzc2gtZWQyNTUxOQAAAEBc+yZejF6VuIvR+4nFJ/PyWNPfmh+qQcHugDxdz5FTLglvg0wscdERwzW/TYpwfoUM58iOTenv41Y+fK5HSzgL
