# Synthetic example: the bank, its vendor and all of these figures are made up.
# Written by `agcheck drill`.
kind: drill
format: 1
id: selfie-onboarding-launch
date: 2025-11-17
threshold: selfie-onboarding
system: service/login.py
pass_mark: 0.59
review_floor: 0.67
match_when: at-most
stimuli:
  - {score: 0, context: {photo_source: other}, verdict: accept}
  - {score: 0.0421, context: {photo_source: other}, verdict: accept}
  - {score: 0.0842, context: {photo_source: other}, verdict: accept}
  - {score: 0.1264, context: {photo_source: other}, verdict: accept}
  - {score: 0.1685, context: {photo_source: other}, verdict: accept}
  - {score: 0.2107, context: {photo_source: other}, verdict: accept}
  - {score: 0.2528, context: {photo_source: other}, verdict: accept}
  - {score: 0.295, context: {photo_source: other}, verdict: accept}
  - {score: 0.3371, context: {photo_source: other}, verdict: accept}
  - {score: 0.3792, context: {photo_source: other}, verdict: accept}
  - {score: 0.4214, context: {photo_source: other}, verdict: accept}
  - {score: 0.4635, context: {photo_source: other}, verdict: accept}
  - {score: 0.5057, context: {photo_source: other}, verdict: accept}
  - {score: 0.5478, context: {photo_source: other}, verdict: accept}
  - {score: 0.59, context: {photo_source: other}, verdict: accept}
  - {score: 0.5901, context: {photo_source: other}, verdict: review}
  - {score: 0.5943, context: {photo_source: other}, verdict: review}
  - {score: 0.5985, context: {photo_source: other}, verdict: review}
  - {score: 0.6027, context: {photo_source: other}, verdict: review}
  - {score: 0.6069, context: {photo_source: other}, verdict: review}
  - {score: 0.6111, context: {photo_source: other}, verdict: review}
  - {score: 0.6153, context: {photo_source: other}, verdict: review}
  - {score: 0.6195, context: {photo_source: other}, verdict: review}
  - {score: 0.6237, context: {photo_source: other}, verdict: review}
  - {score: 0.6279, context: {photo_source: other}, verdict: review}
  - {score: 0.6321, context: {photo_source: other}, verdict: review}
  - {score: 0.6363, context: {photo_source: other}, verdict: review}
  - {score: 0.6405, context: {photo_source: other}, verdict: review}
  - {score: 0.6447, context: {photo_source: other}, verdict: review}
  - {score: 0.6489, context: {photo_source: other}, verdict: review}
  - {score: 0.6531, context: {photo_source: other}, verdict: review}
  - {score: 0.6573, context: {photo_source: other}, verdict: review}
  - {score: 0.6615, context: {photo_source: other}, verdict: review}
  - {score: 0.6657, context: {photo_source: other}, verdict: review}
  - {score: 0.67, context: {photo_source: other}, verdict: review}
  - {score: 0.6701, context: {photo_source: other}, verdict: reject}
  - {score: 0.765, context: {photo_source: other}, verdict: reject}
  - {score: 0.86, context: {photo_source: other}, verdict: reject}
  - {score: 0.955, context: {photo_source: other}, verdict: reject}
  - {score: 1.05, context: {photo_source: other}, verdict: reject}
  - {score: 1.145, context: {photo_source: other}, verdict: reject}
  - {score: 1.24, context: {photo_source: other}, verdict: reject}
  - {score: 1.335, context: {photo_source: other}, verdict: reject}
  - {score: 1.43, context: {photo_source: other}, verdict: reject}
  - {score: 1.525, context: {photo_source: other}, verdict: reject}
  - {score: 1.62, context: {photo_source: other}, verdict: reject}
  - {score: 1.715, context: {photo_source: other}, verdict: reject}
  - {score: 1.81, context: {photo_source: other}, verdict: reject}
  - {score: 1.905, context: {photo_source: other}, verdict: reject}
  - {score: 2, context: {photo_source: other}, verdict: reject}
  - {score: 1.335, context: {photo_source: other}, verdict: reject}
  - {score: 1.335, context: {photo_source: other}, consecutive_failures: 1, verdict: reject}
  - {score: 1.335, context: {photo_source: other}, consecutive_failures: 2, verdict: reject, offer_fallback: true}
  - {score: 0, context: {photo_source: printed}, verdict: review}
