# Illustrative. The scenario gives no disparity limit, so this repository sets one.
kind: governance
format: 1
id: governance
organisation: Example border agency
sector: border-control
authorities:
  - {name: Director of operations, role: Accountable for the system}
  - {name: Legal adviser, role: Second approver}
max_disparity:
  fmr: 2
  fnmr: 2
  justification: No group of travellers should be sent to the desk much more often than another.
approval:
  by: Director of operations
  date: 2025-03-01
  digest: "53696ad972de06330eb8d6164ef4d3a82e69cbf1e58f327d39ac4d04e4e41a35"
