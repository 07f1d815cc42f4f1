"""A dose in a body, and what is told of it."""

from rules.core.base.arithmetic import half
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.catalog import Catalog
from rules.core.engine.events import Event
from rules.core.gear.substances import Application, Substance
from rules.play.checks.check import TestResult
from rules.play.sheets.sheet import Ongoing


class Dosage(Record):
    """A substance in one morph. Taken by `APP`, any drug is its narcoalgorithm."""

    name: str
    morph_id: str
    way: Application
    willing: bool = False
    count: int = 1  # More at once do no more, but for the habit.
    sleight: str = ""
    left: int | None = None  # In the taker's gear.
    halved_by: str = ""  # The ware that has weakened it.

    @property
    def key(self) -> str:
        return dose_key(self.name)

    def substance(self, catalog: Catalog) -> Substance:
        substance = catalog.gear[self.name].substance
        assert substance is not None
        return substance

    def scaled(self, number: int) -> int:
        """A figure of the substance's, as this dose has it. A half is rounded away from zero."""
        if not self.halved_by:
            return number
        return half(number) if number >= 0 else -half(-number)


class DoseTaken(Tagged, Event):
    """A dose that has yet to set in."""

    who: Who
    dose: Dosage
    onset: int

    @property
    def takes(self) -> int:
        return self.onset


class DoseFelt(Tagged, Event):
    """A dose has set in. `course` is the time over which it does harm."""

    who: Who
    dose: Dosage
    summary: str
    is_toxin: bool
    ongoing: Ongoing | None
    cured: tuple[str, ...] = ()
    course: int = 0
    test: TestResult | None = None

    @property
    def takes(self) -> int:
        return self.course


class DoseFoiled(Tagged, Event):
    """A dose that does nothing, and what stopped it."""

    who: Who
    dose: Dosage
    why: str
    test: TestResult | None = None


class SeverityTested(Tagged, Event):
    """The check that a substance calls for, and the condition that a failure brought."""

    test: TestResult
    ongoing: Ongoing | None = None


def dose_key(name: str) -> str:
    """The key of the condition of being under a substance. Those that it brings on start so."""
    return f"dose:{name}"
