"""Forking an ego, and merging two."""
