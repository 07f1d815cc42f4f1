"""SQLite: the connection, its migrations, the unit of work and the journal."""
