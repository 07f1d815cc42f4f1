"""Matching what people type to the names of things."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process

from rules.core.base.refusal import Refusal, listed

MAX_NAME = 60
_NEAR = 70
_JOINER = "\u200d"  # Part of some emoji and scripts.


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(c for c in letters if c.isalnum() or c in "@+") or letters.strip()


def clean(name: str, what: str = "name", limit: int = MAX_NAME) -> str:
    """A name as it is kept: on one line, not empty and not too long."""
    letters = unicodedata.normalize("NFC", " ".join(name.split()))
    tidy = "".join(c for c in letters if c.isprintable() or c == _JOINER).strip(f" {_JOINER}")
    if not tidy:
        raise Refusal(f"The {what} is empty.")
    if len(tidy) > limit:
        raise Refusal(f"The {what} has {len(tidy)} characters; the limit is {limit}.")
    return tidy


def match(typed: str, names: Iterable[str]) -> str | None:
    wanted = fold(typed)
    return next((name for name in names if fold(name) == wanted), None)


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


def suggest(typed: str, names: Iterable[str]) -> list[str]:
    """The names that fit what is typed so far, best first."""
    known = list(names)
    if not typed.strip():
        return known
    wanted = fold(typed)
    holding = sorted((n for n in known if wanted in fold(n)), key=lambda n: fold(n).index(wanted))
    return holding or [
        name for name, _, _ in process.extract(typed, known, processor=fold, score_cutoff=_NEAR)
    ]


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, else the first free one of "name 2", "name 3" and so on."""
    used = {fold(other) for other in taken}
    free, number = name, 1
    while fold(free) in used:
        number += 1
        free = f"{name[: MAX_NAME - 4]} {number}"
    return free
