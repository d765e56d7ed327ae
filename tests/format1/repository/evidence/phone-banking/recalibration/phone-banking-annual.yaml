# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: recalibration
format: 1
id: phone-banking-annual
threshold: phone-banking
date: 2026-11-05
trigger: scheduled
reviewer: Model risk lead
due: 2026-12-05
validation: phone-banking-annual
max_disparity: {fmr: 2, fnmr: 2}
completed: 2026-11-15
decision: unchanged
approval:
  by: Head of compliance
  date: 2026-11-15
  digest: f92acf7a60d08e2d5ba180c7eec1b4c3703b334e87595c739da279161df199aa
