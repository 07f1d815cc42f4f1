"""Drugs and toxins, as the book lists them."""

from enum import StrEnum, auto
from typing import Literal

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


class Substance(Record, forbid_unknown_fields=True):
    """What a dose is, and what it does."""

    type: Literal["biochem", "nano", "electronic"]
    applied: tuple[Application, ...] = ANY_APPLICATION
    lasts: str = ""  # Empty if what it does is done at once, and for good.
    addiction: Addictiveness | None = None
