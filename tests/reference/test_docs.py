"""The pages of the manual that are written from the code."""

import pytest

from tests.tools.write_docs import DOCS, REMEDY, pages


@pytest.mark.parametrize("name", ["rules.md", "commands.md"])
async def test_the_page_is_up_to_date(name):
    is_current = (DOCS / name).read_text(encoding="utf-8") == (await pages())[name]
    assert is_current, f"docs/{name} is stale. Run: {REMEDY}"
