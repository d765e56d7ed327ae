"""What leaves the repository: evidence packs and attestations, and checking them again."""
