"""Game time, counted in seconds. A month is 30 days and a year 365."""

import re
from fractions import Fraction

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
    TURN: "turn turns",
    MINUTE: "m min mins minute minutes",
    HOUR: "h hr hrs hour hours",
    DAY: "d day days",
    WEEK: "w wk wks week weeks",
    MONTH: "mo mos month months",
    YEAR: "y yr yrs year years",
}
_UNITS = {word: size for size, words in _SPELLINGS.items() for word in words.split()}
_PART = re.compile(
    r"(\d{1,9}(?:\.\d{1,6})?|an?\b)\s*([a-z]+)(?:[\s,+]|and\b)*", re.IGNORECASE | re.ASCII
)
_SPOKEN = {YEAR: "year", MONTH: "month", DAY: "day", HOUR: "hour", MINUTE: "minute", 1: "second"}


def parse_duration(text: str) -> int:
    """Read "3 days", "1h30m", "1.5 hours" or "a week and 2 days"."""
    text = " ".join(text.split())
    if text == "0":
        return 0
    total, at = Fraction(), 0
    while at < len(text) or not at:
        part = _PART.match(text, at)
        if part is None or part[2].lower() not in _UNITS:
            raise Misread(
                "Give a number and a unit, such as 10 minutes, 4 hours, 3 days or 2 weeks.",
                text,
                part.start(2) if part else at,
            )
        total += Fraction(1 if part[1].isalpha() else part[1]) * _UNITS[part[2].lower()]
        at = part.end()
    if total > LONGEST:
        raise Refusal(f"That is too long; the limit is {spoken(LONGEST)}.")
    return int(total)


def spoken(seconds: int) -> str:
    """A length of time, exactly: "2 weeks", "2 days 1 minute"."""
    if seconds % WEEK == 0 and 0 < seconds < 2 * MONTH:
        return counted(seconds // WEEK, "week")
    parts = []
    for size, unit in _SPOKEN.items():
        number, seconds = divmod(seconds, size)
        if number:
            parts.append(counted(number, unit))
    return " ".join(parts) or "no time"


def clock_face(now: int) -> str:
    """A moment of the campaign: "Day 3, 14:05"."""
    return f"Day {now // DAY + 1}, {now % DAY // HOUR:02}:{now % HOUR // MINUTE:02}"
