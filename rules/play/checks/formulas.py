"""The arithmetic that people type around a test's target: "Fray/2 + 10", "half Fray", "55+10"."""

import re
from dataclasses import dataclass

from rules.core.base.refusal import Refusal
from rules.core.dice import parse

MAX_TARGET = 999

_ROLL_UNDER = re.compile(r"^1?d(?:100|%)\s*(?:<=|≤|vs\b\.?)\s*", re.IGNORECASE)
_SUM = re.compile(r"[-+*x×/÷()\s]*+[0-9][-+*x×/÷()\s0-9]*+")
_HALF = r"(?:half(?:\s+of)?\s|1/2\s|½)"
_FORMULA = re.compile(
    rf"""(?P<half> {_HALF} )? \s* (?P<subject> .+? )
         (?: \s* (?: (?P<halved> [/÷] \s* 2 | \s halved ) | [x×*] \s* (?P<times> [1-9] ) ) )?
         (?P<modifiers> (?: \s* [-+] \s* [0-9]{{1,3}} )* )""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Formula:
    """What is tested, what is done to its rating, and what is then added."""

    subject: str
    halved: bool = False
    times: int | None = None
    modifier: int = 0


def read_formula(typed: str) -> Formula:
    found = _FORMULA.fullmatch(_plain(typed))
    if found is None:
        return Formula(typed)
    return Formula(
        found["subject"],
        bool(found["half"] or found["halved"]),
        int(found["times"]) if found["times"] else None,
        sum(map(int, re.findall("[-+][0-9]+", found["modifiers"].replace(" ", "")))),
    )


def number_in(typed: str) -> int | None:
    """The number that "55", "55%", "40 + 10" or "half 60" comes to. None if it is no sum."""
    text = re.sub(rf"(?i)^{_HALF}\s*([0-9]+)", r"\1/2", _plain(typed)).replace("%", "")
    if not _SUM.fullmatch(text):
        return None
    number = int(text) if text.isdecimal() else parse(text).low
    if abs(number) > MAX_TARGET:
        raise Refusal(f"A target is a number from -{MAX_TARGET} to {MAX_TARGET}.")
    return number


def _plain(typed: str) -> str:
    return _ROLL_UNDER.sub("", " ".join(typed.split())).replace("−", "-").replace("–", "-")
