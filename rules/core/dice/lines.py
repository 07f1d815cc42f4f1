"""A line as other dice bots take it: several rolls, each perhaps with a goal and a comment."""

import operator
import re
from dataclasses import dataclass

from rules.core.base.refusal import Misread
from rules.core.dice.expression import DiceGroup, Expression
from rules.core.dice.parser import parse_repeated

MAX_ROLLS = 10
COMPARISONS = {
    "≤": operator.le,
    "<": operator.lt,
    "≥": operator.ge,
    ">": operator.gt,
    "=": operator.eq,
}
_SIGNS = {"<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥", "==": "="}

_DICE = re.compile(r"(?<![a-z])\d*d[\d%]", re.IGNORECASE)
_BETWEEN = re.compile(r";|,(?=\s*(?:\d+#)?\d*d[\d%])", re.IGNORECASE)
_COMMAND = re.compile(r"^\s*[!/.]?r(?:oll)?\s*(?=\d|d[\d%]|\()", re.IGNORECASE)
_TAG = re.compile(r"\[([^\[\]]*)\]")
_COMPARISON = re.compile(r"[<>=]=|=[<>]|[<>=≤≥]|\b(?:vs\b\.?|against\b)", re.IGNORECASE)
_MARKED = re.compile(r"\s(?:!|//(?!\s*\d))\s*(?=\S)|\s*#\s*(?!\s|\d*d[\d%])", re.IGNORECASE)
# A word after a finished term, unless it is one of the dice's own, such as the x of "1d6 x 2".
_WORDS = re.compile(
    r"""(?<=[\d%)]) [\s,:]+
        (?! (?: vs | against | [xkeirtf] | k[hl] | [dp][hl] | i[er] | r[roa] | m[ia] | d )
            (?: \b | \d ) )
        (?= [^\W\d] | ["“'] | \( [^\W\d]{2} )""",
    re.IGNORECASE | re.VERBOSE,
)
_ARITHMETIC = re.compile(
    r"(?:[+*×÷]|\s[-−/])\s*\d|(?<![a-z])\d*d\d|^(?:plus|minus|times|half|halved|adv|dis)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class RollOrder:
    """One roll of a line. `goal` is as typed, and `sign` is one of the `COMPARISONS`, or empty."""

    times: int
    expression: Expression
    label: str = ""
    sign: str = ""
    goal: str = ""

    @property
    def test_target(self) -> str:
        """What a d100 is to be rolled under, which makes it a test. Empty for any other roll."""
        if not (_is_d100(self.expression) and self.sign in ("≤", "<")):
            return ""
        return self.goal if self.sign == "≤" else f"{self.goal} - 1"


def rolls_in(line: str) -> list[str]:
    """The rolls of "1d100; 2d10"."""
    rolls = [roll for roll in map(str.strip, _BETWEEN.split(line)) if roll] or [line]
    if len(rolls) > MAX_ROLLS:
        raise Misread(f"A line can have at most {MAX_ROLLS} rolls.", line, line.rfind(rolls[-1]))
    return rolls


def read_order(text: str) -> RollOrder:
    """Read "2d10+3 pistol damage", "!r 1d6 [fire] + 2 # burning" or "1d100 <= 55"."""
    if (inline := _TAG.fullmatch(text)) and _DICE.search(text):
        text = inline[1]
    # What is no part of the dice is blanked, so that an error still points at the right place.
    plain = _TAG.sub(_blank, _COMMAND.sub(_blank, text))
    plain, comment = _without_comment(plain, text)
    label = " ".join([*_TAG.findall(text[: len(plain)]), comment]).strip()
    compared = _COMPARISON.search(plain)
    try:
        times, expression = parse_repeated(plain[: compared.start()] if compared else plain)
    except Misread as misread:
        raise Misread(str(misread), text, misread.position) from None
    if compared is None:
        return RollOrder(times, expression, label)
    sign, goal = _SIGNS.get(compared[0], compared[0]), plain[compared.end() :].strip()
    if not goal or _COMPARISON.search(goal):
        raise Misread("Compare the total with one number, as in 1d100<=55.", text, compared.end())
    if sign not in COMPARISONS:
        if not _is_d100(expression):
            raise Misread("Say which way it goes, with <= or >=.", text, compared.start())
        sign = "≤"
    return RollOrder(times, expression, label, sign, goal)


def _without_comment(plain: str, text: str) -> tuple[str, str]:
    dice = _DICE.search(plain)
    if dice is None:
        return plain, ""
    marked, words = _MARKED.search(plain, dice.end()), _WORDS.search(plain, dice.end())
    if marked and not (words and words.start() < marked.start()):
        return plain[: marked.start()], text[marked.end() :]
    if words is None:
        return plain, ""
    comment = text[words.end() :]
    if lost := _ARITHMETIC.search(comment):
        message = "Put all of the sum first, in signs, and then the words: 2d10+3 pistol."
        raise Misread(
            f"{message} After a #, anything is a label.", text, words.end() + lost.start()
        )
    return plain[: words.start()], comment


def _is_d100(expression: Expression) -> bool:
    return isinstance(expression, DiceGroup) and expression.percentile and expression.count == 1


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])
