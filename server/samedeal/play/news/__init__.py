"""What is new for a player, on Home."""
