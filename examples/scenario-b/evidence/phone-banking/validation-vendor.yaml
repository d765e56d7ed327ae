# The vendor's figures, with nothing by group. Every count is illustrative.
kind: validation
format: 1
id: vendor
date: 2024-08-01
model: {vendor: Example Voice, product: Voiceprint, version: "1"}
pass_mark: 0.81
dataset: vendor-test
run_by: {name: Example Voice, party: vendor}
overall: {subjects: 10000, genuine: 10000, false_non_matches: 150, impostor: 1000000, false_matches: 800}
