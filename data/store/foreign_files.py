"""Looking into a database file that may be someone else's, and so must not be upgraded."""

import sqlite3
from contextlib import closing
from pathlib import Path


def has_setting(path: Path, name: str) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as sql:
            return bool(sql.execute("SELECT 1 FROM settings WHERE name = ?", (name,)).fetchall())
    except sqlite3.Error:
        return False
