# The action, on the synthetic example in policies/ and evidence/. The example's evidence is not kept up to
# date, so only changes are judged here. The workflow that `agcheck init` writes also runs on a schedule.
name: agcheck

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  agcheck:
    name: agcheck
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./ # zizmor: ignore[self-repository] actionlint does not accept the newer `$/`
