"""NPCs set against the party: meeting them, and encounters that are prepared."""
