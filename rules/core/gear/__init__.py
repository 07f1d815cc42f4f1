"""Gear: what the books say of it, and the items that characters have."""
