"""What a weapon's traits do to a target who is still standing."""

from rules.characters.catalog import WeaponEntry
from rules.characters.terms import Aptitude, MorphKind
from rules.checks.check import Check, Modifier, TestResult
from rules.checks.flow import Consequence, call_test
from rules.combat.circumstances import SIZES, size_of
from rules.combat.protection import armor_around
from rules.durations import MINUTE, TURN
from rules.engine.events import Event
from rules.engine.records import Tagged
from rules.engine.signals import ALTERED
from rules.engine.table import Table
from rules.health.conditions import incapacitated, is_helpless, prolonged, stunned
from rules.health.damage import WoundShock, aboard


class ShockFelt(Tagged, Event):
    """The SOM Check against a shock, and for how long it leaves them out and then stunned."""

    test: TestResult
    out_for: int
    stunned_for: int


class Shock(Tagged, Consequence):
    """Even a success leaves the target stunned."""

    @property
    def stakes(self) -> str:
        return "Stunned for 3 turns on a success. On a failure, prone and incapacitated as well."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return result.grade.success, -result.grade.superior_failures

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        grade = result.grade
        out = 0 if grade.success else (1 + 2 * grade.superiors) * TURN
        dazed = 3 * (TURN if grade.success else MINUTE)
        table.tell(ShockFelt(result, out, dazed))
        character = await table.character(check.ego_id)
        for ego_id in await aboard(table, character) if character.morph else ():
            shocked = prolonged(await table.character(ego_id), stunned(table.now + out + dazed))
            table.save(prolonged(shocked, incapacitated(table.now + out)) if out else shocked)
            await ALTERED.send(table, ego_id)


async def jolt(table: Table, ego_id: str, weapon: WeaponEntry, *, wounded: bool) -> None:
    """A wound has a check against falling already, so knockdown adds no second."""
    target = await table.character(ego_id)
    if is_helpless(target) or target.sleeve.kind is MorphKind.INFO:
        return
    if "knockdown" in weapon.traits and not wounded:
        check = Check(ego_id, Aptitude.SOM, label="Knockdown check")
        await call_test(table, check, WoundShock(several=False))
    if "shock" in weapon.traits and target.sleeve.kind is MorphKind.BIO:
        modifiers = (
            Modifier("Energy armor", (await armor_around(table, target)).energy),
            Modifier("Size", SIZES[size_of(target)]),
        )
        await call_test(table, Check(ego_id, Aptitude.SOM, None, "Shock check", modifiers), Shock())
