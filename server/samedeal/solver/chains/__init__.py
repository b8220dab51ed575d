"""Solving the games of `engine.chains`. Each describes its positions as a `Tableau`."""
