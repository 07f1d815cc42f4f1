"""Harm to the mind and to the body."""
