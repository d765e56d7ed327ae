# A rule reads many files, and a deleted one matters too, so both hooks always look at the whole repository.
- id: agcheck
  name: agcheck check
  description: Judge what is about to be committed against the last commit, as the merge gate would.
  entry: agcheck check --staged
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit]

- id: agcheck-validate
  name: agcheck validate
  description: Check every policy and evidence document against its schema.
  entry: agcheck validate
  language: python
  pass_filenames: false
  always_run: true
