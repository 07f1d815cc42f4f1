"""Drugs and toxins, as the book lists them."""

from enum import StrEnum, auto
from typing import Literal

from rules.core.base.bonuses import AptBonus
from rules.core.base.records import Record


class Application(StrEnum):
    """How a substance gets in."""

    INHALED = auto()
    INJECTED = auto()
    DERMAL = auto()
    ORAL = auto()
    APP = auto()


ANY_APPLICATION = tuple(way for way in Application if way is not Application.APP)


class Addictiveness(Record, forbid_unknown_fields=True):
    """The modifier to the WIL Check against a habit, and whether it is the ego's or the morph's."""

    modifier: int
    type: Literal["mental", "physical"]


class Severity(Record, forbid_unknown_fields=True):
    """A check that a substance calls for, and what more a failure brings."""

    aptitude: Literal["som", "wil"]
    modifier: int = 0
    condition: str = ""
    effects: dict[str, int] = {}
    stress: str = ""


class Substance(Record, forbid_unknown_fields=True):
    """What a dose is, and what it does."""

    type: Literal["biochem", "nano", "electronic"]
    applied: tuple[Application, ...] = ANY_APPLICATION
    lasts: str = ""  # Empty if what it does is done at once, and for good.
    addiction: Addictiveness | None = None

    # While it lasts.
    effects: dict[str, int] = {}
    bonuses: tuple[AptBonus, ...] = ()
    needs_a_body: bool = False  # An infomorph is spared its effects.
    condition: str = ""
    check: Severity | None = None
    damage: str = ""  # Each turn, whatever the armor.
    turns: int | None = None  # Of damage, if not all that it lasts.
    hourly: int = 0  # To all tests. It adds up, and outlasts the dose.
    pain: int = 0  # To all tests, less 10 for each wound that could be ignored.
    treatment: str = ""
    cures: tuple[str, ...] = ()
    cuts_off_after: str = ""  # The cortical stack records nothing more.
    opens: str = ""  # It gives the sleight that its item names, if that is of this level.

    # When it has run its course.
    stress_after: str = ""
    kills: bool = False
    destroys: str = ""  # Ware.
