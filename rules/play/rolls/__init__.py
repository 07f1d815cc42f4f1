"""Free rolls, saved rolls and odds."""
