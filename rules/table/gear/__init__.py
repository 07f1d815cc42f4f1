"""A character's gear in play: keeping it, using it, and the inventory that does both."""
