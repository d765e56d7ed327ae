# Synthetic example: the bank, its vendor and all of these figures are made up.
kind: governance
format: 1
id: governance
organisation: Example Bank (synthetic)
sector: financial-services
authorities:
  - {name: Chief risk officer, role: Owns model risk, keys: ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINNOXGeRzTCkhj+WlQl5wwS8MYUz0247Z6glnpih4loI synthetic"]}
  - {name: Head of compliance, role: Owns conduct risk}
max_disparity:
  fmr: 2
  fnmr: 2
  justification: A wrongly refused customer reaches a person within minutes, and a wrongly accepted caller still meets payment checks, so a twofold gap is the most that we tolerate while we work to close it.
approval:
  by: Chief risk officer
  date: 2027-01-02
  digest: "602309090cdd3229008f665891113d618e3a9d3533008df03d666bbbbf8247c6"
  signature: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg005cZ5HNMKSGP5aVCXnDBLwxhTPTbjtnqCWemKHiWggAAAAQYWdjaGVjay1hcHByb3ZhbAAAAAAAAAAGc2hhNTEyAAAAUwAAAAtzc2gtZWQyNTUxOQAAAECgMYnCvSShov6twGA9numsiD5gpumODpB3sWoItmO0NkP8E9qerlmyTLcT+yX+7UCxRqbgRMGDIyWZEt4nnI8A
