"""A test that has been called, while its extras and other rules still bear on it."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Claim, Modifier, Spend
from rules.play.checks.tasks import MAX_CUT, Task

_ON_THE_MESH = {"Infosec", "Interface", "Program", "Research"}


def task_of(character: Character, timeframe: int, change: int, *, on_mesh: bool) -> Task:
    """A task at that character's pace."""
    pace = character.bonus(Stat.TASK_TIME) + on_mesh * character.bonus(Stat.MESH_TASK_TIME)
    return Task(timeframe, max(-MAX_CUT, change + pace))


@dataclass
class Draft:
    """A test, as its extras build it up."""

    table: Table
    check: Check
    character: Character | None
    spend: Spend | None = None
    opposition: Check | None = None
    helpers: int = 0
    named_helpers: list[str] = field(default_factory=list)
    timeframe: int | None = None
    time_change: int = 0
    claims: list[Claim] = field(default_factory=list)

    @property
    def roller(self) -> Character:
        if self.character is None:
            raise Refusal("That extra needs a character. Name one with the character option.")
        return self.character

    @property
    def task(self) -> Task | None:
        if not self.timeframe:
            return None
        if self.character is None:
            return Task(self.timeframe, max(-MAX_CUT, self.time_change))
        on_mesh = self.check.skill in _ON_THE_MESH
        return task_of(self.character, self.timeframe, self.time_change, on_mesh=on_mesh)

    def add(self, name: str, value: int, *, secret: bool = False) -> None:
        self.check = replace(
            self.check, modifiers=(*self.check.modifiers, Modifier(name, value, secret))
        )

    def remark(self, text: str) -> None:
        if text not in self.check.remarks:
            self.check = replace(self.check, remarks=(*self.check.remarks, text))

    def situate(self, situation: str) -> None:
        self.check = replace(self.check, situations=(*self.check.situations, situation))
