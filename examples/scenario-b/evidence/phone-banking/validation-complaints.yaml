# The analysis that followed the complaints. Four rates are from the scenario; every count and every other rate
# is illustrative.
kind: validation
format: 1
id: complaints
date: 2025-03-01
model: {vendor: Example Voice, product: Voiceprint, version: "1"}
pass_mark: 0.81
dataset: callers
run_by: {name: Model risk team, party: own}
overall: {subjects: 20000, genuine: 20000, false_non_matches: 773, impostor: 1000000, false_matches: 800}
groups:
  # From the scenario: a false non-match rate of 1.2%.
  - {attribute: caller, group: native-25-45, subjects: 10000, genuine: 10000, false_non_matches: 120, impostor: 500000, false_matches: 400}
  # From the scenario: a false non-match rate of 4.8%.
  - {attribute: caller, group: native-65+, subjects: 5000, genuine: 5000, false_non_matches: 240, impostor: 250000, false_matches: 200}
  # From the scenario: a false non-match rate of 7.3%.
  - {attribute: caller, group: non-native, subjects: 4000, genuine: 4000, false_non_matches: 292, impostor: 200000, false_matches: 160}
  # From the scenario: a false non-match rate of 12.1%.
  - {attribute: caller, group: speech-condition, subjects: 1000, genuine: 1000, false_non_matches: 121, impostor: 50000, false_matches: 40}
  - {attribute: age, group: under-65, subjects: 15000, genuine: 15000, false_non_matches: 533, impostor: 750000, false_matches: 600}
  - {attribute: age, group: 65+, subjects: 5000, genuine: 5000, false_non_matches: 240, impostor: 250000, false_matches: 200}
  - {attribute: language, group: native, subjects: 16000, genuine: 16000, false_non_matches: 481, impostor: 800000, false_matches: 640}
  - {attribute: language, group: non-native, subjects: 4000, genuine: 4000, false_non_matches: 292, impostor: 200000, false_matches: 160}
  - {attribute: disability, group: without, subjects: 19000, genuine: 19000, false_non_matches: 652, impostor: 950000, false_matches: 760}
  - {attribute: disability, group: speech, subjects: 1000, genuine: 1000, false_non_matches: 121, impostor: 50000, false_matches: 40}
  - {attribute: sex, group: female, subjects: 10000, genuine: 10000, false_non_matches: 386, impostor: 500000, false_matches: 400}
  - {attribute: sex, group: male, subjects: 10000, genuine: 10000, false_non_matches: 387, impostor: 500000, false_matches: 400}
  - {attribute: skin_tone, group: lighter, subjects: 10000, genuine: 10000, false_non_matches: 386, impostor: 500000, false_matches: 400}
  - {attribute: skin_tone, group: darker, subjects: 10000, genuine: 10000, false_non_matches: 387, impostor: 500000, false_matches: 400}
  - {attribute: ethnicity, group: majority, subjects: 10000, genuine: 10000, false_non_matches: 386, impostor: 500000, false_matches: 400}
  - {attribute: ethnicity, group: minority, subjects: 10000, genuine: 10000, false_non_matches: 387, impostor: 500000, false_matches: 400}
