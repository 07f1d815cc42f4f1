"""Matching what people type to the names of things."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.core.base.refusal import Refusal, listed

MAX_NAME = 60
_NEAR = 70
_JOINERS = "\u200c\u200d"  # Part of the spelling of some scripts, and of some emoji.
_QUOTED = re.compile(r'\s*["“„«](.+)["”“»]\s*')
_NUMBER = re.compile(r"\d+")
_ACCENTED = ("LATIN", "GREEK")  # In other scripts a mark makes another letter.
_SLIPS_FROM = (4, 9)  # How many letters a name needs for one slip to be seen in it, and for two.


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its case, Latin accents, spaces or punctuation.

    What tells names apart stays: the marks of other scripts, emoji, and a break between numbers.
    """
    plain = unicodedata.normalize("NFKD", name).casefold()
    kept, base = "", " "
    for c in plain:
        if not unicodedata.category(c).startswith("M"):
            breaks_number = c.isdigit() and kept[-1:].isdigit() and not base.isdigit()
            kept += "-" * breaks_number + c if c.isalnum() or c in "@+" or is_picture(c) else ""
            base = c
        elif base.isalpha() and not unicodedata.name(base, "").startswith(_ACCENTED):
            kept += c
    return kept or plain.strip()


def is_picture(character: str) -> bool:
    """Whether it is an emoji or the like. The ° and ® of Latin-1 count as punctuation."""
    return character > "ÿ" and unicodedata.category(character) in ("So", "Sk")


@lru_cache(maxsize=4096)
def letters(name: str) -> str:
    """A name's letters and digits alone. Stored keys are made of these, so this can't change."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return "".join(c for c in plain if c.isalnum() or c in "@+") or plain.strip()


def clean(name: str, what: str = "name", limit: int = MAX_NAME) -> str:
    """A name as it is kept: on one line, not empty and not too long."""
    line = unicodedata.normalize("NFC", " ".join(name.split()))
    tidy = "".join(c for c in line if c.isprintable() or c in _JOINERS).strip(f" {_JOINERS}")
    if not tidy:
        raise Refusal(f"The {what} is empty.")
    if len(tidy) > limit:
        raise Refusal(f"The {what} has {len(tidy)} characters; the limit is {limit}.")
    return tidy


def match(typed: str, names: Iterable[str]) -> str | None:
    """The name that was typed, if any. Of two that fold alike, the one that is spelled so."""
    wanted = fold(typed)
    fitting = [name for name in names if fold(name) == wanted]
    return min(fitting, key=lambda name: name != typed.strip(), default=None)


def did_you_mean(typed: str, names: Iterable[str], cutoff: int = _NEAR) -> str:
    """A sentence, led by a space, that offers the near misses; empty if there are none."""
    near = process.extract(
        typed, sorted(set(names)), scorer=fuzz.WRatio, processor=fold, limit=3, score_cutoff=cutoff
    )
    return f" Did you mean {listed((name for name, _, _ in near), 'or')}?" if near else ""


def pick(typed: str, names: Iterable[str], what: str) -> str:
    """The name that was typed. A near miss is offered and never guessed."""
    known = list(names)
    found = match(typed, known)
    if found is None:
        raise Refusal(f"There is no {what} called “{typed}”.{did_you_mean(typed, known)}")
    return found


def pick_or_new(typed: str, names: Iterable[str], what: str, limit: int = MAX_NAME) -> str:
    """The known name that was typed, or else a new one.

    A slip of a letter or two is asked about. In quotes, a name is taken as it is.
    """
    known, name = list(names), clean(unquoted(typed), what, limit)
    if found := match(name, known):
        return found
    if unquoted(typed) == typed and (near := slips_of(name, known)):
        raise Refusal(
            f"There is no {what} called “{name}”. Did you mean {listed(near, 'or')}? "
            f'To keep it as it is, put it in quotes: "{name}".'
        )
    return name


def slips_of(typed: str, names: Iterable[str]) -> list[str]:
    """The names of which that could be a misspelling. Another number makes another name."""
    numbered_alike = {name for name in names if _NUMBER.findall(name) == _NUMBER.findall(typed)}
    slips = sum(len(fold(typed)) >= length for length in _SLIPS_FROM)
    near = process.extract(
        typed,
        sorted(numbered_alike),
        scorer=OSA.distance,
        processor=fold,
        limit=3,
        score_cutoff=slips,
    )
    return [name for name, _, _ in near]


def unquoted(typed: str) -> str:
    return found[1] if (found := _QUOTED.fullmatch(typed)) else typed


def suggest(typed: str, names: Iterable[str], *, or_new: bool = False) -> list[str]:
    """The names that fit what is typed so far, best first.

    Enter takes the first, so that is the name typed in full, if there is one. With `or_new`, what
    is typed is offered too, ahead of any name that only resembles it.
    """
    known = list(names)
    if not typed.strip():
        return known
    wanted = fold(typed)
    holding = sorted(
        (name for name in known if wanted in fold(name)),
        key=lambda name: (fold(name) != wanted, fold(name).index(wanted)),
    )
    new = [typed.strip()] if or_new and not match(typed, holding[:1]) else []
    if holding:
        return [holding[0], *new, *holding[1:]]
    near = process.extract(typed, known, processor=fold, score_cutoff=_NEAR)
    return [*new, *(name for name, _, _ in near)]


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, else the first free one of "name 2", "name 3" and so on."""
    used = {fold(other) for other in taken}
    free, number = name, 1
    while fold(free) in used:
        number += 1
        free = f"{name[: MAX_NAME - 4]} {number}"
    return free
