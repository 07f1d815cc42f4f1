"""What `docs/architecture.md` says of the code is so."""

import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from rules import wiring
from rules.core.engine.signals import Signal

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
SOURCES = [path for top in ("cogs", "data", "rules") for path in (ROOT / top).rglob("*.py")]
_CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
LAYERS = {c["containers"][0]: c["layers"] for c in _CONTRACTS["contracts"] if "containers" in c}


@cache
def source():
    return "\n".join(path.read_text("utf-8") for path in SOURCES)


def rows(heading):
    """The cells of each row of the table whose first column has that heading."""
    table = PAGE.split(f"\n\n| {heading} |")[1].split("\n\n")[0]
    return [line.strip("|").split("|") for line in table.splitlines()[2:]]


def quoted(text):
    return re.findall(r"`([^`\n]+)`", text)


@pytest.mark.parametrize("package", ["cogs", "rules"])
def test_the_map_has_each_layer_in_the_order_that_is_enforced(package):
    drawn = [Path(quoted(row[0])[0]).stem for row in rows(f"`{package}/`")]
    assert drawn == LAYERS[package]


@pytest.mark.parametrize("layer", ["table", "identity", "play", "core"])
def test_the_map_has_each_package_of_a_layer_in_its_place(layer):
    (cell,) = (row[1] for row in rows("`rules/`") if quoted(row[0]) == [f"{layer}/"])
    assert [" | ".join(quoted(level)) for level in cell.split(";")] == LAYERS[f"rules.{layer}"]


def test_every_signal_is_listed_and_wired():
    defined = set(re.findall(r"^(\w+)\b.* = Signal\(\)$", source(), re.MULTILINE))
    assert {name for row in rows("Signal") for name in quoted(row[0])} == defined
    assert {name for name, value in vars(wiring).items() if isinstance(value, Signal)} == defined


def test_every_file_that_is_named_exists():
    paths = [f"/{path.relative_to(ROOT).as_posix()}" for path in ROOT.glob("[!.]*.*")]
    for top in ("cogs", "data", "rules", "tests"):
        paths += (f"/{path.relative_to(ROOT).as_posix()}" for path in (ROOT / top).rglob("*"))
    named = [name for name in quoted(PAGE) if re.fullmatch(r"\w[\w/]*(/|\.py|\.yaml)", name)]
    assert not [n for n in named if not any(p.endswith(f"/{n.rstrip('/')}") for p in paths)]


def test_every_name_in_the_glossary_and_among_the_readers_exists():
    cells = " ".join(cell for row in (*rows("Word"), *rows("Kind")) for cell in row)
    names = {name for name in quoted(cells) if re.fullmatch(r"\w+(\.(?!py|yaml)\w+)?", name)}
    assert not {part for name in names for part in name.split(".")} - set(
        re.findall(r"\w+", source())
    )


def test_no_public_class_name_is_defined_twice():
    names = Counter(re.findall(r"^class ([A-Z]\w*)", source(), re.MULTILINE))
    assert not [name for name, times in names.items() if times > 1]
