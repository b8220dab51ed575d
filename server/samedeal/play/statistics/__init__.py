"""A player's own figures in each game."""
