"""A check against conditions, such as a weapon's trait or a choke calls for."""

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.terms import Aptitude, MorphKind
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.grading import Grade
from rules.play.health.conditions import Ailment, condition_named
from rules.play.health.damage import Bodily, afflict


class Affliction(Record):
    """A condition of the catalog, for so many seconds. With `worsens`, a turn more a superior."""

    name: str
    lasts: int | None = None
    worsens: bool = False
    penalty: int = 0  # Of an impairment, which may then be past the catalog's worst.

    def condition(self, table: Table) -> Condition:
        if not self.penalty:
            return condition_named(table, self.name, self.lasts)
        impaired = condition_named(table, Ailment.IMPAIRED, self.lasts)
        effects = {Stat.ALL_TESTS.value: self.penalty}
        return replace(impaired, name=self.name, effects=effects, key=self.name)

    def after(self, grade: Grade) -> "Affliction":
        if self.lasts and self.worsens:
            return Affliction(self.name, self.lasts + grade.superior_failures * TURN)
        return self


class Resisted(Tagged, Event):
    """How a check against conditions came out. `upshot` is what it leads to besides."""

    test: TestResult
    afflictions: tuple[Affliction, ...] = ()
    upshot: str = ""


class Resisting(Bodily):
    """What a failure, a success and, where it is worse, a critical failure bring."""

    on_failure: tuple[Affliction, ...]
    on_success: tuple[Affliction, ...] = ()
    on_fumble: tuple[Affliction, ...] = ()
    upshot: str = ""  # Of a failure.

    @property
    def stakes(self) -> str:
        lot = [self.upshot] if self.upshot else [each.name.lower() for each in self.on_failure]
        return f"On a failure: {', '.join(lot)}."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        grade = result.grade
        worsens = any(each.worsens for each in self.on_failure)
        fumbled = bool(self.on_fumble) and grade.is_critical_failure
        return grade.success, -fumbled, -grade.superior_failures * worsens

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        grade = result.grade
        lot = self.on_success if grade.success else self.on_failure
        if grade.is_critical_failure:
            lot = self.on_fumble or lot
        lot = tuple(each.after(grade) for each in lot)
        table.tell(Resisted(result, lot, "" if grade.success else self.upshot))
        if lot:
            await afflict(table, check, *(each.condition(table) for each in lot))


def pain_check(target: Character, times: int = 1) -> tuple[Check, Resisting] | None:
    """The check that a pain effect forces on whoever can feel it, and what hangs on it."""
    tolerance = target.bonus(Stat.PAIN_TOLERANCE)
    if target.sleeve.kind is not MorphKind.BIO or tolerance > 1:
        return None
    helped = (Modifier("Pain Tolerance", 30 * tolerance),)
    pain = times * (10 if tolerance else 20)
    hurting = (Affliction(f"{Ailment.IMPAIRED} (−{pain})", TURN, penalty=-pain * (times > 1)),)
    check = Check(target.id, Aptitude.WIL, None, "Pain check", helped, (Stat.PAIN,), at_home=True)
    return check, Resisting(
        hurting, hurting, upshot="flees on their next action", morph_id=target.sleeve.morph.id
    )
