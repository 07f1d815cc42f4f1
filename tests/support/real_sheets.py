"""Real character files. They are other people's, so they lie outside the checkout.

Beside each actor, `NAME.json`, lies `NAME.expected.json` with the values that it should give.
"""

from pathlib import Path

import pytest

_FOLDER = Path(__file__).parents[3] / "shared" / "sheets"

needs_real_sheets = pytest.mark.skipif(not _FOLDER.is_dir(), reason="../shared/sheets is absent")


def real_files(pattern):
    return sorted(_FOLDER.glob(pattern))
