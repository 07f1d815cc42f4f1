"""Exact chances, counted and never simulated."""
