"""The two panels from which everything is reached: a player's, and the GM's screen."""
