"""The GM's characters: making them, hiding them, and their Threat."""
