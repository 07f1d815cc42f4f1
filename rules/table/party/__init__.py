"""The characters taken together: their state, and what the GM asks of them all at once."""
