"""How distance and the kind of mind bear on a Psi Test."""

import re
from enum import StrEnum

from rules.core.base.arithmetic import divide_up
from rules.core.base.names import match
from rules.core.base.refusal import Refusal
from rules.play.checks.check import Modifier

POINT_BLANK_METERS = 2
CLOSE_METERS = 10
STEP_METERS = 2
STEP_PENALTY = -10
LEASH_METERS = 10  # Past Close, at which a sustained sleight ends.


class Band(StrEnum):
    """A range that is named and not measured."""

    TOUCH = "Touch"
    POINT_BLANK = "Point-blank"
    CLOSE = "Close"


class Creature(StrEnum):
    """A mind that is not transhuman."""

    PART_SAPIENT = "Part-sapient animal"
    ANIMAL = "Animal"
    ALIEN = "Alien"


BANDS = {Band.TOUCH: 20, Band.POINT_BLANK: 10, Band.CLOSE: 0}
CREATURES = {Creature.PART_SAPIENT: -20, Creature.ANIMAL: -30, Creature.ALIEN: -20}
CYBERBRAIN = -30


def read_distance(typed: str) -> Band | int:
    if band := match(typed, Band):
        return Band(band)
    if found := re.fullmatch(r"([0-9]{1,4}) ?(?:m|met(?:er|re)s?)?", typed.strip(), re.IGNORECASE):
        return int(found[1])
    raise Refusal("A distance is Touch, Point-blank, Close, or whole meters, such as 14 m.")


def scale(*, against_async: bool, pushed: bool) -> int:
    """What multiplies psi's distances. Either doubles every distance. Both together triple it."""
    return 1 + against_async + pushed


def range_modifier(distance: Band | int, times: int) -> Modifier:
    if isinstance(distance, Band):
        return Modifier(distance.value, BANDS[distance])
    if distance <= POINT_BLANK_METERS * times:
        return range_modifier(Band.POINT_BLANK, times)
    beyond = max(0, distance - CLOSE_METERS * times)
    return Modifier(f"Range {distance} m", STEP_PENALTY * divide_up(beyond, STEP_METERS * times))
