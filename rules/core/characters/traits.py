"""Traits: reading one as people write it, and gaining one."""

import re

from rules.core.base.names import clean
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Trait

_HEAD_LEVEL = re.compile(r"\s(?:level\s*)?([0-9]{1,2})\s*$", re.IGNORECASE)
_DETAIL_LEVEL = re.compile(
    r"\(\s*level\s*([0-9]{1,2})\s*\)|,?\s*\blevel\s*([0-9]{1,2})\s*(?:,|(?=\))|$)", re.IGNORECASE
)
_NUMERALS = ("I", "II", "III", "IV", "V")
_NUMERAL = re.compile(
    r",?(?:\s|(?<=\())(?:level\s+)?(IV|V|I{1,3})(?=\s*(?:[(:)]|$))", re.IGNORECASE
)
_AVERSION = re.compile(r"^((?:bio|synth|info)morph) aversion([^(:]*)$", re.IGNORECASE)


def parse_trait(typed: str, catalog: Catalog) -> Trait:
    """Read "Psi II", "Enemy (Cognite)" or "Addiction (Grin, Level 2)". Any name is accepted."""
    text = in_catalog_form(clean(typed, "trait", 150), catalog)
    head, rest = re.split(r"(?=[(:])|$", text, maxsplit=1)
    level = 1
    if rest.startswith("(") and (found := _HEAD_LEVEL.search(rest)):
        level, rest = int(found[1]), rest[: found.start()]
    elif found := _HEAD_LEVEL.search(head):
        level, head = int(found[1]), head[: found.start()]
    elif found := _DETAIL_LEVEL.search(rest):
        level, rest = int(found[1] or found[2]), rest[: found.start()] + rest[found.end() :]
    rest = rest.strip()
    detail = (rest[1:-1] if rest.startswith("(") and rest.endswith(")") else rest[1:]).strip()
    entry = catalog.traits.get(head)
    if detail.isdecimal() and entry and len(entry.points) > 1 and level == 1:
        level, detail = int(detail), ""
    name = entry.name if entry else clean(head, "trait")
    if level < 1 or (entry and level > len(entry.points)):
        top = len(entry.points) if entry else 99
        levels = f"levels 1 to {top}" if top > 1 else "only one level"
        raise Refusal(f"{name} has {levels}, not level {level}.")
    return Trait(name, level, detail)


def in_catalog_form(typed: str, catalog: Catalog) -> str:
    """With a Roman level in digits, and "Biomorph Aversion" as "Morph Aversion (Biomorphs)".

    A numeral stays where it is no level: in homebrew, or in the detail of "Enemy (Henry II)".
    """
    text = _AVERSION.sub(lambda kind: f"Morph Aversion{kind[2]} ({kind[1].title()}s)", typed)
    for numeral in _NUMERAL.finditer(text):
        head, *detail = re.split("[(:]", text[: numeral.start()], maxsplit=1)
        entry, level = catalog.traits.get(head), _NUMERALS.index(numeral[1].upper()) + 1
        if entry and (not detail or 1 < len(entry.points) >= level):
            return f"{text[: numeral.start()]} Level {level}{text[numeral.end() :]}"
    return text


def with_trait(traits: tuple[Trait, ...], trait: Trait) -> tuple[Trait, ...]:
    """With that trait, in place of any other level of it."""
    return (*(held for held in traits if held.identity != trait.identity), trait)


def is_negative(trait: Trait, catalog: Catalog) -> bool:
    entry = catalog.traits.get(trait.name)
    return entry is not None and not entry.positive


def trait_points(trait: Trait, catalog: Catalog) -> int:
    """What the trait costs or, if negative, gives. A homebrew trait counts a point a level."""
    entry = catalog.traits.get(trait.name)
    return entry.points[trait.level - 1] if entry else trait.level
