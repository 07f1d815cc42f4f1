"""The downtime in which Rez is spent."""
