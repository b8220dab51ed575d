"""Series of races."""
