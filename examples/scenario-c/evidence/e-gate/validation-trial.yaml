# From the scenario: only the overall rate was looked at before launch. Every count is illustrative.
kind: validation
format: 1
id: trial
date: 2024-11-01
model: {vendor: Example Gates, product: Passport match, version: "1"}
pass_mark: 0.78
dataset: trial
run_by: {name: Biometrics team, party: own}
overall: {subjects: 5000, genuine: 5000, false_non_matches: 325, impostor: 250000, false_matches: 200}
