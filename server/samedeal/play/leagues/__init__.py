"""A club's monthly table of points."""
