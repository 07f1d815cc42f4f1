"""Making a character from packages: with menus, or at random."""
