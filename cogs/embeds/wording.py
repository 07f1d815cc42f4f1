"""Phrases that many cards share."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby

from rules.core.base.arithmetic import divide, divide_up
from rules.core.base.durations import MINUTE, TURN, spoken
from rules.core.base.people import Person, Who
from rules.core.base.refusal import counted, listed
from rules.core.characters.points import Gauge
from rules.core.dice import Roll, Throw
from rules.core.engine.events import Change
from rules.play.checks.check import Modifier, Target, TestResult, Use
from rules.play.checks.grading import chance
from rules.play.roster.groups import group_of

BAR = 10
GM_CHOOSES = "The GM has the choice under **View**."
_SHORTEST_RUN = 3
_PHONE_LINE = 38  # Characters.
_CLAIMS_SPELLED_OUT = 2  # With more, only their menu says when each applies.


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def number(value: int) -> str:
    return str(value).replace("-", "−")


def lasting(seconds: int) -> str:
    """A length of time, in turns if it is under a minute."""
    return counted(divide_up(seconds, TURN), "turn") if seconds < MINUTE else spoken(seconds)


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(part for part in parts if part)


def fitted(parts: Iterable[str]) -> list[str]:
    """Parts in lines, as many to a line as a phone has room for, so that none is broken."""
    lines: list[str] = []
    for part in filter(None, parts):
        if lines and len(dotted([lines[-1], part]).replace("*", "")) <= _PHONE_LINE:
            lines[-1] = dotted([lines[-1], part])
        else:
            lines.append(part)
    return lines


def in_rows(parts: Iterable[str], each: int = 3) -> list[str]:
    """Lines short enough that a phone never parts a name from its number."""
    said = list(parts)
    return [dotted(said[at : at + each]) for at in range(0, len(said), each)]


def names(characters: Iterable[Who]) -> str:
    return listed(who.name for who in characters)


def roll_call(characters: Iterable[Who]) -> str:
    return listed(in_runs(characters))


def in_runs(characters: Iterable[Who]) -> list[str]:
    """Their names, with a range of numbers for a run of one group."""

    def run_of(entry: tuple[int, Who]) -> tuple[str, int]:
        at, who = entry
        group = group_of(who.name)
        return (group, int(who.name.removeprefix(group)) - at) if group != who.name else ("", at)

    said = []
    for _, run in groupby(enumerate(characters), run_of):
        names = [who.name for _, who in run]
        said += [f"{names[0]}–{names[-1].split()[-1]}"] if len(names) >= _SHORTEST_RUN else names
    return said


def player_of(who: Who, owner: Person | None) -> str:
    return owner.name if owner else "hidden NPC" if who.alias else "NPC"


def percent(share: Fraction) -> str:
    """Word a chance to a tenth of a percent, never rounded to impossible or certain."""
    if 0 < share < Fraction(1, 1000):
        return "under 0.1%"
    if Fraction(999, 1000) < share < 1:
        return "over 99.9%"
    return f"{divide(1000 * share.numerator, share.denominator) / 10:g}%"


def bar(value: int | Fraction, of: int) -> str:
    """Draw a bar, never empty while there is some, and never full while there is room."""
    filled = BAR if value >= of else max(value > 0, int(BAR * value / of))
    return "▰" * filled + "▱" * (BAR - filled)


def moved(before: object, after: object) -> str:
    return f"**{after}**" if before == after else f"{before} → **{after}**"


def changed(change: Change) -> str:
    of = "" if change.of is None else f" of {change.of}"
    return f"{change.label} {moved(change.before, change.after)}{of}"


def pool(gauge: Gauge, before: Gauge | None = None) -> str:
    return f"{gauge.pool.label} {moved((before or gauge).left, gauge.left)}/{gauge.rating}"


def working(roll: Roll, most: int = 100) -> str:
    """The dice as they fell: "[5, 3] + 3". Past `most` in one term, the rest are counted."""
    return "".join(_throw(p, most) if isinstance(p, Throw) else p for p in roll.working)


def rolled(roll: Roll) -> str:
    """A roll on one line: "2d10+3: [5, 3] + 3 = 11"."""
    if not any(isinstance(part, Throw) for part in roll.working):
        return number(roll.total)
    if len(roll.working) == 1 and working(roll) == f"[{roll.total}]":
        return f"{roll.notation} = {roll.total}"
    return f"{roll.notation}: {working(roll)} = {number(roll.total)}"


def whose(target: Target) -> str:
    """Who makes which test: "Sava · Guns"."""
    return dotted([target.who.name if target.who else "", target.title])


def term(modifier: Modifier) -> str:
    return f"{modifier.name} {signed(modifier.value)}"


def target_lines(target: Target) -> list[str]:
    """A test that is yet to be rolled."""
    return [f"Target **{number(target.value)}** ({chance(target.value)}% chance)", sum_of(target)]


def sum_of(target: Target) -> str:
    """The target, term by term."""
    if target.concealed or (not target.modifiers and target.base.name == "Target"):
        return ""
    base = f"{target.base.name} {number(target.base.value)}"
    terms = [base + (" (defaulting)" if target.defaulting else ""), *map(term, target.modifiers)]
    is_brief = len(target.claims) > _CLAIMS_SPELLED_OUT
    claims = dotted(term(c.modifier) + ("" if is_brief else f" {c.when}") for c in target.claims)
    return "\n".join([dotted(terms), *target.remarks, *([f"If apt: {claims}"] if claims else [])])


def test_lines(result: TestResult) -> list[str]:
    """The roll against its target, how that target came about, and any point spent."""
    target = result.target
    if target.concealed:
        return []
    roll = f"**{result.roll:02}**"
    if result.rolled != result.roll:
        roll = f"{result.rolled:02}, flipped to {roll},"
    odds = f"{chance(target.value)}% chance"
    return [
        f"Rolled {roll} against **{number(target.value)}** ({odds})",
        sum_of(target),
        _spent(result),
    ]


def graded_lines(result: TestResult) -> list[str]:
    """`test_lines`, for a card whose title tells the consequence and not the grade."""
    first, *rest = test_lines(result) or [""]
    return [f"{first}: {result.grade.label}" if first else result.grade.label.capitalize(), *rest]


def _spent(result: TestResult) -> str:
    if result.spent is None:
        return ""
    purpose = {
        Use.BOOST: "for +20",
        Use.IGNORE: "to ignore all modifiers",
        Use.BORROW: "on the skill",
    }
    uses = (spent.use for spent in (result.spent_first, result.spent) if spent)
    what = " and 1 ".join(purpose.get(use, f"to {use}") for use in uses)
    return f"Spent 1 {result.spent.pool.label} {what} ({result.spent.left} left)"


def _throw(throw: Throw, most: int) -> str:
    faces = [f"{face:02}" if throw.percentile else str(face) for face in throw.faces[:most]]
    shown = [f"~~{face}~~" if at in throw.dropped else face for at, face in enumerate(faces)]
    if len(throw.faces) > most:
        shown.append(f"{len(throw.faces) - most} more")
    return f"[{', '.join(shown)}]"


def short_roll(name: str, result: TestResult, *, can_fumble: bool = True) -> str:
    """A roll for a line that it shares: "Fray 47/80", with a critical or a spent point."""
    if result.target.concealed:
        return f"{name} {'succeeds' if result.grade.success else 'fails'}"
    spent = f"{result.spent.use}, {result.spent.pool.label}" if result.spent else ""
    is_critical = result.grade.critical and (can_fumble or result.grade.success)
    marks = "; ".join(filter(None, [result.grade.label * is_critical, spent]))
    shown = f"{name} **{result.roll:02}/{number(result.target.value)}**"
    return f"{shown} ({marks})" if marks else shown
