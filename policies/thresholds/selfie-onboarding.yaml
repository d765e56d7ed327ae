# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: threshold
format: 1
id: selfie-onboarding
title: Selfie against an identity document
status: production
live_since: 2025-12-01
modality: face
mode: verification
model: {vendor: Example Biometrics, product: FaceMatch, version: "2.10"}
score: {min: 0, max: 2, match_when: at-most}
pass_mark: 0.59
review_floor: 0.67
escalation: {route: the onboarding team, within: 4 hours}
always_review_when:
  - {photo_source: printed}
fallback:
  after_failures: 3
  methods:
    - {name: Video call with a document check, remote: true}
population: retail-customers
recalibration: {reviewer: Model risk lead, within: 30 days}
deployments:
  - {file: deploy/values.yaml, pass_mark: face.passMark, review_floor: face.reviewFloor, model_version: face.model}
