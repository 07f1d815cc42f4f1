"""The game. No Discord, SQL, files, wall clock or global random source."""
