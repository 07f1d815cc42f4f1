"""Discord, and nothing else. Each module here is a cog for one subject."""
