# Illustrative. The scenario gives no disparity limit, so this repository sets one.
kind: governance
format: 1
id: governance
organisation: Example city police
sector: law-enforcement
authorities:
  - {name: Deputy chief, role: Accountable for the system}
  - {name: Legal adviser, role: Second approver}
max_disparity:
  fmr: 2
  fnmr: 2
  justification: A false match can put an innocent person in a cell.
vendors:
  - {vendor: Example Vision, product: Watchlist, default: 0.72, source: "AG-676, scenario A"}
approval:
  by: Deputy chief
  date: 2025-03-01
  digest: "069a89bf586232d99a951afa2b21a6e75d458e00cd5036a24b305924c4fa97e3"
