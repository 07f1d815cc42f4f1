"""Hacking and the mesh: systems, intrusions into them, and their defense."""
