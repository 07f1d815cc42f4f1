"""Text as it is copied from the books: a stat block, or a page of the Character Pack."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from rules.core.base.lists import items_in
from rules.core.base.names import match, slips_of
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.limits import PROFILE
from rules.core.characters.terms import Aptitude
from rules.play.npcs.block_lines import MAX_TEXT

_SHEET = re.compile(rb"""(?im)^\W{0,9}aptitudes["']?[ \t]*:[ \t]*(?:[{#\r\n]|$)""")
_FIGURE = re.compile(rb"(?i)\b(?:DUR|WT|Durability|Threat Pool|Initiative|DV|COG)\b[*:= \t]{1,9}\d")
_PAGE = re.compile(rb"APTITUDES & DERIVED STATS|\bEGO FLEX\b")

_NAME = re.compile(r"^(.*)\n(.*) ◀▶ .*\n(.*)", re.MULTILINE)
_SCORE = r"\s+(\d+)\s\d+(?:\s?[↑↓]\s?\d+)?"  # With its check, and what ware makes of that.
_APTITUDES = re.compile(r"COG\s+INT\s+REF\s+SAV\s+SOM\s+WIL" + _SCORE * 6)
_SKILL = re.compile(r"^(.+)\n[ivm] (\d+)\b.*(?=\n(.*))", re.MULTILINE)
_MORPH = re.compile(r"^(.+)\n\1\n([A-Z]+)\n\2$", re.MULTILINE)
_BOX = r"\d+(?: ?↑ ?\d+)?\s+"
# WT, DUR and DR; Ego Flex; three pools; and all Flex, before and after what was bought.
_FLEX = re.compile(rf"EGO FLEX\D+(?:{_BOX}){{3}}(\d)\s+(?:{_BOX}){{3}}(\d)(?: ?↑ ?(\d))?")
_PRICE = re.compile(r"(?:Min|Mod|Maj|Rare)(?:/R)?/")
_CAPTION = re.compile(r"^(?:[A-Z][A-Z -]+|Ware|Morph Traits|Notes):", re.MULTILINE)
_BOUGHT = re.compile(r"↑ ?[GM]P ?")


def is_stat_block(content: bytes) -> bool:
    """Whether a file is neither a sheet nor a Pack's page, and has a figure of a block."""
    is_data = content.lstrip(b"\xef\xbb\xbf \r\n\t").startswith((b"{", b"%PDF", b"PK"))
    if is_data or _SHEET.search(content) or is_pack_page(content):
        return False
    return _FIGURE.search(content) is not None


def is_pack_page(content: bytes) -> bool:
    return _PAGE.search(content) is not None and not _SHEET.search(content)


def text_of(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal("That is not plain UTF-8 text. Save it as a text file in UTF-8.") from error


def sheet_from_page(text: str, catalog: Catalog) -> dict[str, object]:
    """A sample character's first page, whose boxes come in any order, as a sheet file's data."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"That is {len(text):,} characters; a page has {MAX_TEXT:,} at most.")
    # A ligature is copied with a space after it, in the middle of its word.
    spaced = re.sub(r"(ﬁ|ﬂ|fi|fl) (?=[a-z])", r"\1", text)
    lines = [" ".join(line.split()) for line in unicodedata.normalize("NFKC", spaced).splitlines()]
    page = "\n".join(["", *filter(None, lines), ""])
    aptitudes = _box(_APTITUDES, page, "its table of aptitudes")
    model = _box(_MORPH, page, "its morph's name")[1].title()
    ware = items_in(_captioned("Ware", page))
    added = [_BOUGHT.sub("", name) for name in ware if _BOUGHT.match(name)]
    gear = list(_gear(page, catalog))
    implants = [name for name in gear if catalog.ware.get(name)]
    known = [catalog.ware.get(name) for name in added]
    morph_traits = items_in(_captioned("Morph Traits", page))
    ego_flex, flex, raised = _box(_FLEX, page, "its pools").groups()
    return {
        "name": _name(page),
        "aptitudes": dict(zip(map(str, Aptitude), aptitudes.groups(), strict=True)),
        "skills": dict(_skills(page, catalog)),
        "ego_flex": ego_flex,
        "rep": dict(re.findall(r"([@cfgirx]-rep) ?(\d+)", page)),
        "traits": list(_traits(page, catalog)),
        "psi": {
            "strain": _captioned("PSI SUB-STRAIN", page),
            "sleights": [line for line in lines if match(line, catalog.sleights.names)],
        },
        "motivations": _dotted(re.sub(r" (?=[-+−–]\w)", " • ", _captioned("MOTIVATIONS", page))),
        "languages": _dotted(_captioned("LANGUAGES", page)),
        "profile": {
            part: found[1]
            for part in PROFILE
            if (found := re.search(rf"^{part.upper()}: (\w.*)", page, re.MULTILINE))
        },
        "gear": [name for name in gear if name not in implants],
        "morph": {
            "model": model,
            "extra_flex": str(int(raised or flex) - int(flex)),
            "ware": added + [name for name in implants if catalog.ware.get(name) not in known],
            "traits": [_BOUGHT.sub("", trait) for trait in morph_traits if _BOUGHT.match(trait)],
        },
    }


def _box(pattern: re.Pattern[str], page: str, what: str) -> re.Match[str]:
    if found := pattern.search(page):
        return found
    raise Refusal(f"That page of the Character Pack lacks {what}. Copy the whole first page.")


def _name(page: str) -> str:
    """The handle, which stands just above or below the full name."""
    above, full, below = _box(_NAME, page, "its name").groups()
    return (above if below.startswith("[") else below or full).title()


def _captioned(caption: str, page: str) -> str:
    """What follows a caption, up to the next caption or the morph's name."""
    rest = page.partition(f"\n{caption}:")[2]
    ends = [found.start() for mark in (_CAPTION, _MORPH) if (found := mark.search(rest))]
    return " ".join(rest[: min(ends, default=0)].split())


def _dotted(text: str) -> list[str]:
    return [part.strip() for part in text.split("•") if part.strip()]


def _traits(page: str, catalog: Catalog) -> Iterator[str]:
    """The ego's traits. A ligature may have cost one a letter, as in "Drone Afinity"."""
    for trait in _dotted(re.sub(r"\) (?=[A-Z])", ") • ", _captioned("EGO TRAITS", page))):
        yield match(trait.replace("f", "ff", 1), catalog.traits.names) or trait


def _skills(page: str, catalog: Catalog) -> Iterator[tuple[str, str]]:
    """Each skill and its total. A long field is under the total, or is cut off by its column."""
    for name, total, below in _SKILL.findall(page):
        family, colon, field = name.partition(":")
        if (entry := catalog.skills.get(family)) and colon:
            field = field.strip() or below
            whole = (near for near in slips_of(field, entry.fields) if near.startswith(field))
            yield f"{family}: {next(whole, field)}", total
        elif entry:
            yield name, total


def _gear(page: str, catalog: Catalog) -> Iterator[str]:
    """Whatever has a price under it."""
    for line, below in pairwise(page.splitlines()):
        if _PRICE.match(below):
            plain = re.sub(" (?:Firearm|Bot)$", "", line)
            yield plain if catalog.weapons.get(plain) or catalog.gear.get(plain) else line
