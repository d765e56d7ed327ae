# The test that was run after the arrests. Two rates are from the scenario; every count and every other rate is
# illustrative.
kind: validation
format: 1
id: audit
date: 2025-03-01
model: {vendor: Example Vision, product: Watchlist, version: "1"}
pass_mark: 0.72
gallery_size: 20000
dataset: audit-sample
run_by: {name: Independent auditor, party: third-party}
overall: {subjects: 20000, genuine: 20000, false_non_matches: 800, impostor: 20000, false_matches: 615}
groups:
  # From the scenario: a false match rate of 8.5%.
  - {attribute: ethnicity_and_sex, group: black-men, subjects: 3000, genuine: 3000, false_non_matches: 120, impostor: 3000, false_matches: 255}
  - {attribute: ethnicity_and_sex, group: black-women, subjects: 3000, genuine: 3000, false_non_matches: 120, impostor: 3000, false_matches: 180}
  # From the scenario: a false match rate of 0.8%.
  - {attribute: ethnicity_and_sex, group: white-men, subjects: 5000, genuine: 5000, false_non_matches: 200, impostor: 5000, false_matches: 40}
  - {attribute: ethnicity_and_sex, group: white-women, subjects: 5000, genuine: 5000, false_non_matches: 200, impostor: 5000, false_matches: 60}
  - {attribute: ethnicity_and_sex, group: other-men, subjects: 2000, genuine: 2000, false_non_matches: 80, impostor: 2000, false_matches: 40}
  - {attribute: ethnicity_and_sex, group: other-women, subjects: 2000, genuine: 2000, false_non_matches: 80, impostor: 2000, false_matches: 40}
  - {attribute: ethnicity, group: black, subjects: 6000, genuine: 6000, false_non_matches: 240, impostor: 6000, false_matches: 435}
  - {attribute: ethnicity, group: white, subjects: 10000, genuine: 10000, false_non_matches: 400, impostor: 10000, false_matches: 100}
  - {attribute: ethnicity, group: other, subjects: 4000, genuine: 4000, false_non_matches: 160, impostor: 4000, false_matches: 80}
  - {attribute: sex, group: male, subjects: 10000, genuine: 10000, false_non_matches: 400, impostor: 10000, false_matches: 335}
  - {attribute: sex, group: female, subjects: 10000, genuine: 10000, false_non_matches: 400, impostor: 10000, false_matches: 280}
  - {attribute: skin_tone, group: darker, subjects: 6000, genuine: 6000, false_non_matches: 240, impostor: 6000, false_matches: 435}
  - {attribute: skin_tone, group: lighter, subjects: 14000, genuine: 14000, false_non_matches: 560, impostor: 14000, false_matches: 180}
  - {attribute: age, group: under-40, subjects: 10000, genuine: 10000, false_non_matches: 400, impostor: 10000, false_matches: 307}
  - {attribute: age, group: 40+, subjects: 10000, genuine: 10000, false_non_matches: 400, impostor: 10000, false_matches: 308}
