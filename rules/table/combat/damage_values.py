"""A damage value once it is rolled, and what halves or doubles its total."""

from rules.core.base.arithmetic import half
from rules.core.base.records import Record
from rules.core.dice import Dice, Roll, roll
from rules.core.gear.dv import Dv, summed


class Scaling(Record):
    """One thing that was done to a rolled total, and the value that it left."""

    name: str
    value: int


class Damage(Record):
    """A damage value after its dice."""

    parts: tuple[Dv, ...]
    roll: Roll
    scalings: tuple[Scaling, ...] = ()

    @property
    def value(self) -> int:
        return max(0, self.scalings[-1].value if self.scalings else self.roll.total)

    def becoming(self, value: int, why: str) -> "Damage":
        return Damage(self.parts, self.roll, (*self.scalings, Scaling(why, max(0, value))))

    def halved(self, why: str) -> "Damage":
        return self.becoming(half(self.value), f"{why}, halved")


def roll_damage(parts: tuple[Dv, ...], dice: Dice) -> Damage:
    return Damage(parts, roll(str(summed(parts)), dice))
