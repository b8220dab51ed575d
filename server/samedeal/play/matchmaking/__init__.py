"""Quick races, and how many are playing."""
