"""Making ended games small."""
