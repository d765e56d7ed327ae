# Synthetic.
kind: external-audit
format: 1
id: outside
date: 2026-12-01
auditor: Example Auditors
areas: [dataset, method]
report: {file: evidence/attachments/report.txt, sha256: "0d81b1dc88a7f32f314ed029a011e2ecfb214df70cb5dd12e97f1c7d313684ff"}
extra: {engagement: 007, Çà: [1.10, true]}
