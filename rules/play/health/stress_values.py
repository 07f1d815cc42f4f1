"""Stress values: the "A/B" notation, and the book's named sources."""

import re

from rules.core.base.arithmetic import half
from rules.core.base.names import did_you_mean, match
from rules.core.base.records import Record
from rules.core.base.refusal import Misread, Refusal
from rules.core.characters.terms import StressKind
from rules.core.dice import Dice, Roll, parse, roll

HALF = "half"
MAX_SV = 999

_SOURCES = {
    StressKind.ALIENATION: {
        "Resleeving": "1d6",
        "Continuity break": "1d6",
        "Lack": "1d6",
        "Lost memories": "1d6",
        "Forced against a motivation": "1d6",
        "Long lack": "1d10/1",
        "Isolation, per week": "1d6+2/half",
        "Puppeted": "1d10/half",
        "Mind control": "1d10+2/half",
    },
    StressKind.HELPLESSNESS: {
        "Asphyxiation": "1d6",
        "On fire": "1d6",
        "Betrayal": "1d6",
        "Cyberbrain hacked": "1d6",
        "Loved one lost": "1d6",
        "Drugged": "1d6-1",
        "Imminent death": "1d10/1",
        "Seeing a loved one die": "1d10",
        "Causing a loved one's death": "1d10+1/1",
        "Moderate torture": "1d6+2/half",
        "Severe torture": "1d10+2/half",
    },
    StressKind.UNKNOWN: {
        "Non-sapient alien": "1d6-2",
        "Active gate": "1d6-2",
        "Seeing sleights": "1d6-2",
        "Advanced tech": "1d6-1",
        "Infected transhuman": "1d6",
        "Sapient alien": "1d10/1",
        "Full exsurgent": "1d10/1",
        "Psi-epsilon": "1d10/half",
    },
    StressKind.VIOLENCE: {
        "Gruesome scene": "1d6-1",
        "Violence in self-defense": "1d6-1",
        "Seeing extreme violence": "1d6",
        "Offensive violence": "1d6",
        "Popping a stack": "1d6",
        "Killing in self-defense": "1d6+1",
        "Cold-blooded murder": "1d10/1",
        "Remembering own death": "1d10/1",
        "Harming an innocent": "1d6+2/1",
        "Killing an innocent": "1d10+2/half",
        "Death via XP": "1d10",
    },
}


class Dose(Record):
    """Stress as it was rolled. It is never below zero."""

    roll: Roll | None = None
    halved: bool = False

    @property
    def points(self) -> int:
        total = max(0, self.roll.total) if self.roll else 0
        return half(total) if self.halved else total


class StressValue(Record):
    """The dice on a failure and on a success, which may be none or `HALF`."""

    failure: str
    success: str = ""
    kind: StressKind | None = None
    source: str = ""

    @property
    def notation(self) -> str:
        return f"{self.failure}/{self.success}" if self.success else self.failure

    def dose(self, dice: Dice, *, success: bool) -> Dose:
        if not success or self.success == HALF:
            return Dose(roll(self.failure, dice), halved=success)
        return Dose(roll(self.success, dice)) if self.success else Dose()


def _from_book(notation: str, kind: StressKind, source: str) -> StressValue:
    failure, _, success = notation.partition("/")
    return StressValue(failure, success, kind, source)


SOURCES = {
    source: _from_book(notation, kind, source)
    for kind, sources in _SOURCES.items()
    for source, notation in sources.items()
}


def stress_value(typed: str) -> StressValue:
    """Read "1d6+2/half", "SV 1d10/1" or a named source."""
    if source := match(typed.lower().replace("defence", "defense"), SOURCES):
        return SOURCES[source]
    if not re.search(r"\d", typed):
        raise Refusal(
            f"“{typed}” is neither dice, such as 1d6+2/half, nor a named source of stress."
            + did_you_mean(typed, SOURCES)
        )
    failure, slash, success = typed.partition("/")
    on_failure = stress_dice(failure, typed)
    word = success.strip().lower()
    if word in ("", "-", "–", "—", "−", "0", "none"):
        return StressValue(on_failure)
    if word in (HALF, "½"):
        return StressValue(on_failure, HALF)
    return StressValue(on_failure, stress_dice(success, typed, len(failure + slash)))


def stress_dice(part: str, whole: str, offset: int = 0) -> str:
    """The notation of one part of what was typed. An error points into the whole of it."""
    try:
        expression = parse(part)
    except Misread as error:
        raise Misread(str(error), whole, offset + error.position) from None
    if expression.high > MAX_SV:
        raise Refusal(f"That could be {expression.high} stress; the limit is {MAX_SV}.")
    return expression.notation
