"""Results as cards, a module for each subject. Pure functions."""
