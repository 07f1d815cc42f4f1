"""Real character files. They are other people's, so a tester names a folder of their own.

Beside each actor, `NAME.json`, lies `NAME.expected.json` with the values that it should give.
"""

import os
from pathlib import Path

import pytest

_FOLDER = os.environ.get("REAL_SHEETS")

needs_real_sheets = pytest.mark.skipif(not _FOLDER, reason="REAL_SHEETS names no folder")


def real_files(pattern):
    return sorted(Path(_FOLDER).glob(pattern)) if _FOLDER else []
