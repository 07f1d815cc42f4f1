"""The rules as people look them up, and the help."""
