"""A damage value as the book prints it: d10s, d6s and a number."""

import re
from collections.abc import Iterable

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal

NOTATION = r"\d{1,3}(?:d\d{1,4})?(?: ?[+-] ?\d{1,3}(?:d\d{1,4})?)*"
MAX_DICE = 30
_TERM = re.compile(r"([+-]?)(\d+)(?:d(\d+))?")


class Dv(Record):
    """So many d10, so many d6 and a number, and what they are for."""

    d10: int = 0
    d6: int = 0
    flat: int = 0
    name: str = ""

    def __str__(self) -> str:
        terms = [(self.d10, "d10"), (self.d6, "d6"), (self.flat, "")]
        ordered = sorted(terms, key=lambda term: term[0] < 0)
        return "".join(f"{n:+}{die}" for n, die in ordered if n).removeprefix("+") or "0"


def read_dv(text: str, name: str = "") -> Dv:
    """Read a DV from text that fits `NOTATION`."""
    counts = {"10": 0, "6": 0, "": 0}
    for sign, number, sides in _TERM.findall(text.lower().replace(" ", "")):
        if sides not in counts:
            raise Refusal(f"A DV is made of d10s, d6s and a number, so “{text}” won't do.")
        counts[sides] += int(sign + number)
    if abs(counts["10"]) + abs(counts["6"]) > MAX_DICE:
        raise Refusal(f"A DV has {MAX_DICE} dice at most.")
    return Dv(counts["10"], counts["6"], counts[""], name)


def summed(parts: Iterable[Dv]) -> Dv:
    d10, d6, flat = 0, 0, 0
    for part in parts:
        d10, d6, flat = d10 + part.d10, d6 + part.d6, flat + part.flat
    return Dv(d10, d6, flat)
