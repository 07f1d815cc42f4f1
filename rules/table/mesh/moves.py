"""The shape of a move: when it is open, what it tests, and what comes of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum

from rules.core.base.durations import TURN
from rules.core.base.records import Record
from rules.play.checks.check import Check, TestResult
from rules.play.checks.grading import MAX_SUPERIORS
from rules.play.checks.opposed import winner
from rules.table.mesh.hacks import Hack
from rules.table.mesh.records import Mark
from rules.table.mesh.terms import Privilege, Vantage


class Repertoire(StrEnum):
    """Where a card offers a move. Each but the first two is a menu's label."""

    NOWHERE = "nowhere"  # It follows from another.
    BUTTON = "button"
    APPROACH = "From outside…"
    USE = "Use the system…"
    SUBVERT = "Subvert it…"
    MIND = "Hack the mind…"
    FIGHT = "Fight, or dig in…"
    DEFEND = "Defend…"
    RULE = "Rule as the GM…"


class Trial(Record):
    """The dice of a move: its maker's and the other side's, where each has rolled."""

    own: TestResult | None = None
    other: TestResult | None = None

    @property
    def won(self) -> bool:
        if self.own and self.other:
            return winner(self.own, self.other) == 0
        return self.own is None or self.own.grade.success

    @property
    def lost(self) -> bool:
        """Whether the other side won. After a deadlock, neither has."""
        return bool(self.own and self.other and winner(self.own, self.other) == 1)

    @property
    def is_noticed(self) -> bool:
        return self.other is not None and self.other.grade.success

    @property
    def superiors(self) -> int:
        return self.own.grade.superior_successes if self.own else 0

    @property
    def is_critical(self) -> bool:
        return self.own is not None and self.own.grade.is_critical_success

    @property
    def superiors_with_critical(self) -> int:
        """The superiors of an intrusion, which a critical does not take the place of."""
        if self.own and self.is_critical:
            return min(MAX_SUPERIORS, self.own.roll // 33)
        return self.superiors

    @property
    def exposure(self) -> int:
        """2 for a critical failure, and 1 for a superior one."""
        if self.own is None:
            return 0
        return 2 if self.own.grade.is_critical_failure else min(1, self.own.grade.superior_failures)


Tests = Callable[[Hack, "Move"], tuple[Check, ...]]
"""No test, the maker's alone, or the maker's and the one that opposes it."""

Upshot = Callable[[Hack, Trial], Awaitable[None]]


def by_degree(trial: Trial) -> tuple[int, ...]:
    return (trial.own.grade.rank,) if trial.own and trial.won else ()


@dataclass(frozen=True, kw_only=True)
class Move:
    """One thing that a hacker, a defender or a system can do."""

    key: str
    label: str
    among: Repertoire
    tests: Tests
    by: Vantage = Vantage.HACKER
    skill: str = "Infosec"
    modifier: int = 0
    needs: Privilege | None = None  # With these it takes no test.
    app: str = ""
    takes: int | Callable[[Hack], int] = TURN
    when: Callable[[Hack], object] = lambda _: True
    hint: str = ""  # For its line of a menu.
    done: str = ""  # What its maker is told of a win.
    leaves: str = ""  # What is in effect after a win, until it is undone.
    marks: tuple[Mark, ...] = ()
    on_win: Upshot | None = None
    otherwise: Upshot | None = None
    is_forced: bool = False  # A test to keep what one has, so a deadlock will do.
    degree: Callable[[Trial], tuple[int, ...]] = lambda _: ()  # Orders wins, where they differ.

    def is_won(self, trial: Trial) -> bool:
        return not trial.lost if self.is_forced else trial.won
