"""Reads what people type into an expression, checking every limit before a die is rolled."""

import re
from collections.abc import Iterator

from rules.core.base.refusal import Misread
from rules.core.dice.expression import (
    OPERATIONS,
    Brackets,
    DiceGroup,
    Expression,
    Negative,
    Number,
    Operation,
    Roll,
)
from rules.core.dice.source import Dice

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_REPEATS = 20
MAX_DEPTH = 10
MAX_NUMBER = 1_000_000
MAX_TOTAL = 1_000_000_000

# One character for one, so that a position in the plain text is a position in what was typed.
_PLAIN = {
    **{code: chr(code).lower() for code in range(128)},
    **{0xFEE0 + code: chr(code).lower() for code in range(ord("!"), ord("~") + 1)},
    **dict.fromkeys(map(ord, "−‐‑‒–—―﹣➖"), "-"),
    **dict.fromkeys(map(ord, "✕✖⨯∗⋅·"), "×"),
    **dict.fromkeys(map(ord, "∕⁄➗"), "÷"),
    **dict.fromkeys(map(ord, "\u200b\u2060\ufe0f\ufeff"), " "),
    ord("➕"): "+",
}
_PRODUCT_SIGNS = {"*": "×", "x": "×", "×": "×", "/": "÷", "÷": "÷"}

_FOREIGN = re.compile(r"(?:i?[er]|r[roa]|m[ia]|[tf])[<>]?\d*\b", re.IGNORECASE)

_LABEL = r"(?:[ds]v\s*+:?\s*+)?"
_OPENING = re.compile(
    rf"\s*+{_LABEL}(?:(?P<times>[0-9]++)(?P<mark>\s*+#|[x×]\s(?=.*d)|x(?=.*d))\s*+{_LABEL})?",
    re.DOTALL,
)
# The last branch takes any other character, or none at the end, so this always matches.
_TOKEN = re.compile(
    r"""
    (?: (?P<dice> (?P<count>[0-9]*+) \s*+ d \s*+ (?P<sides>[0-9]++|%|)
                  (?: \s*+ (?P<end>k[hl]?|[dp][hl]|d(?=[1-3]\b)) \s*+ (?P<keep>[0-9]*+) )? )
      | (?P<number> [0-9]++ )
      | (?P<symbol> \S? )
    ) \s*+
    """,
    re.VERBOSE,
)


def parse(text: str) -> Expression:
    """One expression, such as `2d10+3`. A repeat is refused."""
    return _Parser(text).read(may_repeat=False)


def parse_repeated(text: str) -> tuple[int, Expression]:
    """An expression and how many times to roll it: `3#1d6`, `6x 4d6kh3`, or else once.

    An x also multiplies, so its spacing decides. It repeats only when it touches an opening
    number, has a space after it and has dice to repeat, which leaves `2x3`, `1d6x2` and
    `2 x 1d6` as products. People mean either thing by `2x1d6`, and `3 1d6` may have lost a
    plus, so those two are refused with the spellings that leave no doubt.
    """
    parser = _Parser(text)
    expression = parser.read(may_repeat=True)
    return parser.times, expression


def roll(text: str, dice: Dice) -> Roll:
    return parse(text).roll(dice)


class _Parser:
    """Recursive descent, one token ahead. `symbol` is None at a number or dice, "" at the end."""

    tokens: Iterator[re.Match[str]]
    token: re.Match[str]
    symbol: str | None

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise Misread(f"A roll can be at most {MAX_LENGTH} characters long.", text, MAX_LENGTH)
        self.text = text
        self.times = 1
        self.dice = 0
        self.depth = 0

    def read(self, *, may_repeat: bool) -> Expression:
        plain = self.text.lower() if self.text.isascii() else self.text.translate(_PLAIN)
        opening = _OPENING.match(plain)
        assert opening
        if opening["times"]:
            self.times = self.repeats(opening, may_repeat)
        self.tokens = _TOKEN.finditer(plain, opening.end())
        self.advance()
        expression = self.sum()
        if self.symbol != "":
            raise self.stray()
        return expression

    def repeats(self, opening: re.Match[str], may_repeat: bool) -> int:
        times = int(opening["times"])
        if opening["mark"] == "x":
            advice = f"Write {times}* to multiply"
            if may_repeat:
                advice += f", or {times}# to roll that many times"
            raise self.misread(f"That x could mean two things. {advice}.", opening.start("mark"))
        if not may_repeat:
            raise self.misread("Give a single roll here, with no repeat.", opening.start("times"))
        if not 1 <= times <= MAX_REPEATS:
            message = f"A roll can be repeated from 1 to {MAX_REPEATS} times."
            raise self.misread(message, opening.start("times"))
        return times

    def advance(self) -> None:
        self.token = next(self.tokens)
        self.symbol = self.token["symbol"]

    def sum(self) -> Expression:
        left = self.product()
        while (sign := self.symbol) == "+" or sign == "-":
            position = self.token.start()
            self.advance()
            left = self.join(left, sign, self.product(), position)
        return left

    def product(self) -> Expression:
        left = self.signed()
        while self.symbol in _PRODUCT_SIGNS:
            sign, position = _PRODUCT_SIGNS[self.symbol], self.token.start()
            self.advance()
            left = self.join(left, sign, self.signed(), position)
        return left

    def signed(self) -> Expression:
        if self.symbol == "-":
            self.advance()
            inner = self.term()
            return Negative(f"-{inner.notation}", -inner.high, -inner.low, inner)
        if self.symbol == "+":
            self.advance()
        return self.term()

    def term(self) -> Expression:
        term: Expression
        if self.symbol is None:
            term = self.number() if self.token["number"] else self.pool()
        elif self.symbol == "(":
            term = self.brackets()
        else:
            raise self.misread("I expected a number or dice here, like 3 or 2d10.")
        self.advance()
        return term

    def number(self) -> Number:
        value = int(self.token["number"])
        if value > MAX_NUMBER:
            raise self.misread(f"Numbers can be at most {MAX_NUMBER:,}.")
        return Number(str(value), value, value)

    def pool(self) -> DiceGroup:
        sides, count = self.sides(), self.count()
        notation, keep, lowest = f"{count}d{sides}", count, False
        if end := self.token["end"]:
            keep, lowest = int(self.token["keep"] or 1), end in ("kl", "dh", "ph")
            keep = keep if end.startswith("k") else count - keep  # The others say how many to drop.
            if not 1 <= keep <= count:
                message = "Keep at least one die, and no more than you roll."
                raise self.misread(message, self.token.start("end"))
            notation += f"{'kl' if lowest else 'kh'}{keep}"
        low, high = (0, 99 * keep) if sides == 100 else (keep, sides * keep)
        return DiceGroup(notation, low, high, count, sides, keep, lowest)

    def count(self) -> int:
        count = int(self.token["count"] or 1)
        self.dice += count * self.times
        if self.dice > MAX_DICE:
            repeats = ", counting repeats" if self.times > 1 else ""
            raise self.misread(f"A roll can have at most {MAX_DICE} dice in all{repeats}.")
        return count

    def sides(self) -> int:
        typed = self.token["sides"]
        if not typed:
            message = "Dice need a number of sides after the d, like 2d10."
            raise self.misread(message, self.token.start("sides"))
        sides = 100 if typed in ("%", "00") else int(typed)
        if not 1 <= sides <= MAX_SIDES:
            message = f"A die can have from 1 to {MAX_SIDES} sides."
            raise self.misread(message, self.token.start("sides"))
        return sides

    def brackets(self) -> Brackets:
        position = self.token.start()
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.misread(f"Brackets can go at most {MAX_DEPTH} deep.")
        self.advance()
        inner = self.sum()
        if self.symbol == "":
            raise self.misread("This bracket is never closed.", position)
        if self.symbol != ")":
            raise self.stray()
        self.depth -= 1
        return Brackets(f"({inner.notation})", inner.low, inner.high, inner)

    def join(self, left: Expression, sign: str, right: Expression, position: int) -> Operation:
        if sign == "+":
            low, high = left.low + right.low, left.high + right.high
        elif sign == "÷" and right.low <= 0 <= right.high:
            raise self.misread("Divide by something that stays clear of zero.", position)
        else:
            apply = OPERATIONS[sign]
            ends = [apply(a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
            low, high = min(ends), max(ends)
        if low < -MAX_TOTAL or high > MAX_TOTAL:
            raise self.misread(f"That could pass {MAX_TOTAL:,}. Use smaller numbers.", position)
        return Operation(f"{left.notation}{sign}{right.notation}", low, high, left, sign, right)

    def stray(self) -> Misread:
        """Why the token after a finished term does not belong there."""
        match self.symbol:
            case ")":
                return self.misread("This bracket was never opened.")
            case "!":
                return self.misread("Dice don't explode in this game. Leave out the !.")
            case "e" | "i" | "r" | "m" | "t" | "f" if _FOREIGN.match(self.text, self.token.start()):
                return self.misread("This game has no exploding, rerolled or counted dice.")
            case "." | ",":
                return self.misread("Use one roll, with whole numbers in plain digits.")
            case "#":
                return self.misread("A repeat goes once, at the very start, like 3#1d6.")
            case "k":
                return self.misread("A keep goes once, straight after its dice, like 4d6kh3.")
            case "(":
                return self.misread("Put +, -, * or / before this bracket.")
            case None if self.token["number"] or self.token["sides"]:
                return self.misread("Put +, -, * or / before this. To repeat, write 3#1d6.")
            case _:
                return self.misread("I can't read this part. A roll looks like 2d10+3.")

    def misread(self, message: str, position: int | None = None) -> Misread:
        return Misread(message, self.text, self.token.start() if position is None else position)
