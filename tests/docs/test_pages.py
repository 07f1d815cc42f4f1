"""The manual's links lead somewhere, and the commands that it shows can be typed."""

import re
from pathlib import Path

import pytest

from tests.support.sweeping import COMMANDS, FAMILIES

DOCS = Path(__file__).parents[2] / "docs"
# In the host's pages, what starts with a slash may be a path.
PAGES = sorted(p for p in DOCS.glob("*.md") if p.stem not in ("hosting", "performance"))
OPTIONS = {c.qualified_name: {p.display_name for p in c.parameters} for c in COMMANDS}


@pytest.fixture(params=PAGES, ids=lambda page: page.name)
def page(request):
    return request.param


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https://)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_every_command_that_is_shown_exists_with_its_options(page):
    shown = re.findall(r"(?:^|`)/([a-z]+)( [^`\n]*)?(?=`|$)", page.read_text("utf-8"), re.MULTILINE)
    for root, rest in shown:
        assert root in FAMILIES, root
        name = root if root in OPTIONS or not rest else f"{root} {rest.split()[0]}"
        if rest:
            assert name in OPTIONS, name
            assert set(re.findall(r" ([a-z_]+):", rest)) <= OPTIONS[name], name + rest
