"""The d100 test, from its target to its consequence."""
