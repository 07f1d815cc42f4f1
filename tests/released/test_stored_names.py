"""Stored classes and fields may be added to, with defaults. Any other change takes a migration."""

import json

import msgspec
import pytest

from rules.core.base import records
from rules.core.base.records import Document, Tagged, Variant, decode, encode
from tests.released.stored_names import MANIFEST, breaks, manifest

MIGRATED = {"Ego.gear has another type", "Ego.jamming is gone"}
"""What `data/upgrades.py` converts of release 0.1's."""


def kinds(name="Wound", **fields):
    """The manifest of one stored class. Each field is a type, or a type and a default."""
    spec = [(key, *f) if isinstance(f, tuple) else (key, f) for key, f in fields.items()]
    return manifest({name: msgspec.defstruct(name, spec)})


@pytest.mark.parametrize("names", sorted(MANIFEST.parent.rglob(MANIFEST.name)))
def test_all_that_was_released_is_still_read(names):
    expected = MIGRATED if names == MANIFEST else set()
    assert breaks(json.loads(names.read_text()), manifest()) == expected


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        (kinds(size=int, open=(bool, True), note=(str, "")), set()),
        (kinds(size=int | None, open=(bool, True)), set()),
        (kinds("Injury", size=int, open=(bool, True)), {"Wound is gone"}),
        (kinds(depth=(int, 0), open=(bool, True)), {"Wound.size is gone"}),
        (kinds(size=str, open=(bool, True)), {"Wound.size has another type"}),
        (kinds(size=int, open=(bool, False)), {"Wound.open has another default"}),
        (kinds(size=int, by=str, open=(bool, True)), {"Wound.by is new and has no default"}),
    ],
)
def test_only_additions_with_defaults_pass(now, expected):
    assert breaks(kinds(size=int, open=(bool, True)), now) == expected


@pytest.mark.parametrize("name", ["Defending", "ConfirmMerge", "AskedTest", "ActiveSleight"])
def test_renaming_a_stored_class_fails(name):
    now = manifest()
    now["stored"]["Renamed"] = now["stored"].pop(name)
    assert f"{name} is gone" in breaks(json.loads(MANIFEST.read_text()), now)


def test_a_second_kind_of_one_name_is_refused():
    manifest()
    with pytest.raises(TypeError, match="Two stored kinds are called Ego"):
        type(Document)("Ego", (Document,), {"__module__": __name__})


def test_a_renamed_class_keeps_its_stored_name(monkeypatch):
    monkeypatch.setattr(records, "KINDS", {})
    monkeypatch.setitem(records.STORED_AS, "Dozed", "Napped")
    dozed = type(Tagged)("Dozed", (Tagged, Variant), {"__module__": __name__})
    assert encode(dozed()) == '{"type":"Napped"}'
    assert decode(Variant, '{"type":"Napped"}') == dozed()
