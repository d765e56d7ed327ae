# Illustrative. The scenario gives no disparity limit, so this repository sets one.
kind: governance
format: 1
id: governance
organisation: Example national bank
sector: financial-services
authorities:
  - {name: Chief risk officer, role: Accountable for the system}
  - {name: Head of compliance, role: Second approver}
max_disparity:
  fmr: 2
  fnmr: 2
  justification: No group of customers should find it much harder to reach their money.
approval:
  by: Chief risk officer
  date: 2024-08-15
  digest: "495ed8e5be040e4968d64c98e4133917046bd143b42c4c48437fe329ef6d65bf"
