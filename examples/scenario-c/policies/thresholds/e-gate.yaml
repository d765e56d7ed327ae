# From the scenario: one pass mark of 0.78 for everyone, a staffed desk for those refused, and no rationale. The
# rest is illustrative.
kind: threshold
format: 1
id: e-gate
title: Live face against the passport photograph
status: production
live_since: 2024-12-01
modality: face
mode: verification
model: {vendor: Example Gates, product: Passport match, version: "1"}
score: {min: 0, max: 1, match_when: at-least}
pass_mark: 0.78
population: travellers
fallback:
  after_failures: 1
  methods: [{name: Inspection at a staffed desk}]
recalibration: {reviewer: Biometrics lead, within: 30d}
