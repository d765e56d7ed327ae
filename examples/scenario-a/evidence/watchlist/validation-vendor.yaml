# The vendor's figures, with nothing by group. Every count is illustrative.
kind: validation
format: 1
id: vendor
date: 2023-12-01
model: {vendor: Example Vision, product: Watchlist, version: "1"}
pass_mark: 0.72
gallery_size: 20000
dataset: vendor-benchmark
run_by: {name: Example Vision, party: vendor}
overall: {subjects: 10000, genuine: 10000, false_non_matches: 400, impostor: 10000, false_matches: 140}
