"""Posting a club's daily results to its chat."""
