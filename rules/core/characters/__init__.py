"""Egos, morphs, and the numbers derived from the two."""
