"""How the site stands, for its host."""
