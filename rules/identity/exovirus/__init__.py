"""A secret exsurgent infection: exposure, its course, where it spreads, and its cure."""
