"""The client, and the path from an interaction to a rule."""
