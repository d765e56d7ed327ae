# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: threshold
format: 1
id: phone-banking
title: Telephone banking voice login
status: production
live_since: 2025-12-01
modality: voice
mode: verification
model: {vendor: Example Biometrics, product: VoiceMatch, version: "4.2.0"}
score: {min: -1, max: 1, match_when: at-least}
pass_mark: 0.41
review_floor: 0.33
escalation: {route: the fraud desk, within: 15 minutes}
fallback:
  after_failures: 3
  methods:
    - {name: One-time code by app or post, remote: true}
population: retail-customers
recalibration: {reviewer: Model risk lead, within: 30 days}
deployments:
  - {file: deploy/values.yaml, pass_mark: voice.passMark, review_floor: voice.reviewFloor, model_version: voice.model}
