"""Reputation: favors, and the scores that earn them."""
