# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: governance
format: 1
id: governance
organisation: Example Bank (synthetic)
sector: financial-services
authorities:
  - {name: Chief risk officer, role: Owns model risk}
  - {name: Head of compliance, role: Owns conduct risk}
max_disparity:
  fmr: 2
  fnmr: 2
  justification: A wrongly refused customer reaches a person within minutes, and a wrongly accepted caller still meets payment checks, so a twofold gap is the most that we tolerate while we work to close it.
approval:
  by: Chief risk officer
  date: 2025-10-01
  digest: "888be1fe9d373b110aa9642a39dfa5d379e054a5c07917311d5eceac198630fb"
