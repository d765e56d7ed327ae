# From the scenario: a score above 0.81 lets the caller in, and there is no `fallback`, since PINs were
# withdrawn. The rest is illustrative.
kind: threshold
format: 1
id: phone-banking
title: Voice login for telephone banking
status: production
live_since: 2024-09-01
modality: voice
mode: verification
model: {vendor: Example Voice, product: Voiceprint, version: "1"}
score: {min: 0, max: 1, match_when: above}
pass_mark: 0.81
population: customers
recalibration: {reviewer: Model risk lead, within: 30d}
