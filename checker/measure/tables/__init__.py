"""Any table that people bring, as one DuckDB relation with every row accounted for."""
