# The outside review. Four rates are from the scenario, which gives them as refusals at the gate; every count
# and every other rate is illustrative.
kind: validation
format: 1
id: review
date: 2025-03-01
model: {vendor: Example Gates, product: Passport match, version: "1"}
pass_mark: 0.78
dataset: crossings
run_by: {name: Independent reviewer, party: third-party}
overall: {subjects: 20000, genuine: 20000, false_non_matches: 1316, impostor: 1000000, false_matches: 800}
groups:
  # From the scenario: a false non-match rate of 2.1%.
  - {attribute: traveller, group: european-20-50, subjects: 10000, genuine: 10000, false_non_matches: 210, impostor: 500000, false_matches: 400}
  # From the scenario: a false non-match rate of 8.9%.
  - {attribute: traveller, group: east-asian-passport, subjects: 4000, genuine: 4000, false_non_matches: 356, impostor: 200000, false_matches: 160}
  # From the scenario: a false non-match rate of 11.4%.
  - {attribute: traveller, group: aged-over-65, subjects: 4000, genuine: 4000, false_non_matches: 456, impostor: 200000, false_matches: 160}
  # From the scenario: a false non-match rate of 14.7%.
  - {attribute: traveller, group: women-in-hijab, subjects: 2000, genuine: 2000, false_non_matches: 294, impostor: 100000, false_matches: 80}
  - {attribute: nationality, group: european, subjects: 14000, genuine: 14000, false_non_matches: 666, impostor: 700000, false_matches: 560}
  - {attribute: nationality, group: east-asian, subjects: 4000, genuine: 4000, false_non_matches: 356, impostor: 200000, false_matches: 160}
  - {attribute: nationality, group: other, subjects: 2000, genuine: 2000, false_non_matches: 294, impostor: 100000, false_matches: 80}
  - {attribute: age, group: up-to-65, subjects: 16000, genuine: 16000, false_non_matches: 860, impostor: 800000, false_matches: 640}
  - {attribute: age, group: over-65, subjects: 4000, genuine: 4000, false_non_matches: 456, impostor: 200000, false_matches: 160}
  - {attribute: head_covering, group: uncovered, subjects: 18000, genuine: 18000, false_non_matches: 1022, impostor: 900000, false_matches: 720}
  - {attribute: head_covering, group: hijab, subjects: 2000, genuine: 2000, false_non_matches: 294, impostor: 100000, false_matches: 80}
  - {attribute: sex, group: female, subjects: 10000, genuine: 10000, false_non_matches: 658, impostor: 500000, false_matches: 400}
  - {attribute: sex, group: male, subjects: 10000, genuine: 10000, false_non_matches: 658, impostor: 500000, false_matches: 400}
  - {attribute: skin_tone, group: lighter, subjects: 10000, genuine: 10000, false_non_matches: 658, impostor: 500000, false_matches: 400}
  - {attribute: skin_tone, group: darker, subjects: 10000, genuine: 10000, false_non_matches: 658, impostor: 500000, false_matches: 400}
  - {attribute: ethnicity, group: majority, subjects: 10000, genuine: 10000, false_non_matches: 658, impostor: 500000, false_matches: 400}
  - {attribute: ethnicity, group: minority, subjects: 10000, genuine: 10000, false_non_matches: 658, impostor: 500000, false_matches: 400}
