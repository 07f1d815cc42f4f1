"""Reading gear as people write it."""
