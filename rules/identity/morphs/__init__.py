"""Getting a body and moving into it."""
