"""Game time, counted in seconds. A month is 30 days and a year 365."""

import re
from collections.abc import Callable
from fractions import Fraction

from rules.core.base.arithmetic import divide
from rules.core.base.refusal import Misread, Refusal, counted

TURN = 3
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY
LONGEST = 100 * YEAR

_SPELLINGS = {
    1: "s sec secs second seconds",
    TURN: "turn turns round rounds",
    MINUTE: "m min mins minute minutes",
    HOUR: "h hr hrs hour hours",
    DAY: "d day days",
    WEEK: "w wk wks week weeks",
    MONTH: "mo mos month months",
    YEAR: "y yr yrs year years",
}
_UNITS = {word: size for size, words in _SPELLINGS.items() for word in words.split()}
_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_AMOUNTS = {"a": 1, "an": 1, "half a": 0.5, "half an": 0.5}
_AMOUNTS |= {word: number for number, word in enumerate(_WORDS.split(), 1)}
_TERM = r"(?:\d*+d\d++|\d++(?!d\d))"
_PART = re.compile(
    rf"""(?: (?P<dice> (?=[^a-z]*+d\d) \(? {_TERM} (?: \)? \ ? [-+−*x×/÷] \ ? \(? {_TERM} )*+ \)? )
             (?! [hms] (?![a-z]) )
           | (?P<number> \d{{1,9}} (?:\.\d{{1,6}})? )
           | (?P<word> {"|".join(map(re.escape, _AMOUNTS))} ) \b
         ) \ ? (?: (?:action|combat) \ )? (?P<unit> [a-z]+ ) (?: [\ ,+] | and\b )*""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
# 1d12h is a day and a half, but with a die of this game it could as well be a roll.
_DAYS_OR_DICE = re.compile(r"\b(\d+)d(6|10)([hms])\b", re.IGNORECASE)
_UNITS_SPOKEN = 2
_SPOKEN = {YEAR: "year", MONTH: "month", DAY: "day", HOUR: "hour", MINUTE: "minute", 1: "second"}


def parse_duration(text: str, roll: Callable[[str], int] | None = None) -> int:
    """Read "3 days", "1h30m" or "a week and 2 days"; and, given a way to roll, "1d6 hours".

    A rule reads what was typed with `read_duration`, which shows the roll.
    """
    text = " ".join(text.split())
    if text == "0":
        return 0
    if both := _DAYS_OR_DICE.search(text):
        count, sides, unit = both.groups()
        advice = f"Write {count}d{sides} {unit} to roll it, or {count}d {sides}{unit} for days."
        raise Misread(f"That could mean two things. {advice}", text, both.start())
    total, at = Fraction(), 0
    while at < len(text) or not at:
        part = _PART.match(text, at)
        if part is None or part["unit"].lower() not in _UNITS:
            raise Misread(
                "Give a number or dice and a unit, such as 3 turns, 10 minutes or 1d6 hours.",
                text,
                part.start("unit") if part else at,
            )
        if not part["dice"]:
            amount = Fraction(part["number"] or _AMOUNTS[part["word"].lower()])
        elif roll:
            amount = Fraction(max(0, roll(part["dice"])))
        else:
            raise Misread("Give a fixed length of time here, with no dice.", text, at)
        total += amount * _UNITS[part["unit"].lower()]
        at = part.end()
    if total > LONGEST:
        raise Refusal(f"That is too long; the limit is {spoken(LONGEST)}.")
    return int(total)


def spoken(seconds: int, *, exactly: bool = False) -> str:
    """A length of time, in two units unless it must be exact: "about 22 days 23 hours"."""
    if seconds % WEEK == 0 and 0 < seconds < 2 * MONTH:
        return counted(seconds // WEEK, "week")
    parts, rest = dict[int, str](), seconds
    for size, unit in _SPOKEN.items():
        number, rest = divmod(rest, size)
        if number and len(parts) == _UNITS_SPOKEN and not exactly:
            largest, finest = parts
            rounded = seconds - seconds % largest + divide(seconds % largest, finest) * finest
            return f"about {spoken(rounded).removeprefix('about ')}"
        if number:
            parts[size] = counted(number, unit)
    return " ".join(parts.values()) or "no time"


def clock_face(now: int) -> str:
    """A moment of the campaign: "Day 3, 14:05"."""
    return f"Day {now // DAY + 1}, {now % DAY // HOUR:02}:{now % HOUR // MINUTE:02}"
