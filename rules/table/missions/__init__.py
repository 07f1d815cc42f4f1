"""A mission's logistics: getting there, getting gear, and coming home."""
