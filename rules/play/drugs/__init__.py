"""Drugs and toxins: getting into a body, running their course, and leaving a habit."""
