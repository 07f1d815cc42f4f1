"""Records, refusals, names, numbers and time, which know nothing of the game."""
