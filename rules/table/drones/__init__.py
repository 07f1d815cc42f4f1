"""Bots and vehicles from a character's gear: deploying them, jamming them and keeping them."""
