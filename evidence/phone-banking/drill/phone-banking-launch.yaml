# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck drill`.
kind: drill
format: 1
id: phone-banking-launch
date: 2025-11-17
threshold: phone-banking
system: service/login.py
pass_mark: 0.41
review_floor: 0.33
match_when: at-least
stimuli:
  - {score: 1, verdict: accept}
  - {score: 0.9579, verdict: accept}
  - {score: 0.9158, verdict: accept}
  - {score: 0.8736, verdict: accept}
  - {score: 0.8315, verdict: accept}
  - {score: 0.7893, verdict: accept}
  - {score: 0.7472, verdict: accept}
  - {score: 0.705, verdict: accept}
  - {score: 0.6629, verdict: accept}
  - {score: 0.6208, verdict: accept}
  - {score: 0.5786, verdict: accept}
  - {score: 0.5365, verdict: accept}
  - {score: 0.4943, verdict: accept}
  - {score: 0.4522, verdict: accept}
  - {score: 0.41, verdict: accept}
  - {score: 0.4099, verdict: review}
  - {score: 0.4057, verdict: review}
  - {score: 0.4015, verdict: review}
  - {score: 0.3973, verdict: review}
  - {score: 0.3931, verdict: review}
  - {score: 0.3889, verdict: review}
  - {score: 0.3847, verdict: review}
  - {score: 0.3805, verdict: review}
  - {score: 0.3763, verdict: review}
  - {score: 0.3721, verdict: review}
  - {score: 0.3679, verdict: review}
  - {score: 0.3637, verdict: review}
  - {score: 0.3595, verdict: review}
  - {score: 0.3553, verdict: review}
  - {score: 0.3511, verdict: review}
  - {score: 0.3469, verdict: review}
  - {score: 0.3427, verdict: review}
  - {score: 0.3385, verdict: review}
  - {score: 0.3343, verdict: review}
  - {score: 0.33, verdict: review}
  - {score: 0.3299, verdict: reject}
  - {score: 0.235, verdict: reject}
  - {score: 0.14, verdict: reject}
  - {score: 0.045, verdict: reject}
  - {score: -0.05, verdict: reject}
  - {score: -0.145, verdict: reject}
  - {score: -0.24, verdict: reject}
  - {score: -0.335, verdict: reject}
  - {score: -0.43, verdict: reject}
  - {score: -0.525, verdict: reject}
  - {score: -0.62, verdict: reject}
  - {score: -0.715, verdict: reject}
  - {score: -0.81, verdict: reject}
  - {score: -0.905, verdict: reject}
  - {score: -1, verdict: reject}
  - {score: -0.335, verdict: reject}
  - {score: -0.335, consecutive_failures: 1, verdict: reject}
  - {score: -0.335, consecutive_failures: 2, verdict: reject, offer_fallback: true}
