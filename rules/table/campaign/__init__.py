"""A server's campaigns: their GMs and history, and moving or erasing them."""
