# From the scenario: the pass mark, its scale, and 14 months of use with no rationale and no plan for review.
# The rest is illustrative.
kind: threshold
format: 1
id: watchlist
title: Camera images against a list of wanted people
status: production
live_since: 2024-01-01
modality: face
mode: identification
gallery_size: 20000
model: {vendor: Example Vision, product: Watchlist, version: "1"}
score: {min: 0, max: 1, match_when: at-least}
pass_mark: 0.72
population: residents
