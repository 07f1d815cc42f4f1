"""Rez Points: earning them, and what they buy."""
