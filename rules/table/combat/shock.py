"""What a weapon's traits do to a target who is still standing."""

from msgspec.structs import replace

from rules.core.base.durations import MINUTE, TURN
from rules.core.base.records import Tagged
from rules.core.characters.terms import MorphKind
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.core.gear.entries import WeaponEntry
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import Consequence, call_test
from rules.play.health.conditions import Ailment, condition_named, is_helpless
from rules.play.health.damage import Bodily, WoundShock, afflict, in_person, som_check
from rules.table.combat.circumstances import SIZES, size_of
from rules.table.combat.protection import armor_of


class ShockFelt(Tagged, Event):
    """The SOM Check against a shock, and for how long it leaves them out and then stunned."""

    test: TestResult
    out_for: int
    stunned_for: int


class Shock(Bodily):
    """Even a success leaves the target stunned."""

    @property
    def stakes(self) -> str:
        return "Stunned for 3 turns on a success. On a failure, prone and incapacitated as well."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return result.grade.success, -result.grade.superior_failures

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        grade = result.grade
        out = 0 if grade.success else (1 + 2 * grade.superiors) * TURN
        dazed = 3 * (TURN if grade.success else MINUTE)
        table.tell(ShockFelt(result, out, dazed))
        conditions = [condition_named(table, Ailment.STUNNED, out + dazed)]
        if out:
            conditions.append(condition_named(table, Ailment.INCAPACITATED, out))
            conditions.append(condition_named(table, Ailment.PRONE))
        await afflict(table, check, *conditions)


async def call_briskly(table: Table, check: Check, consequence: Consequence) -> None:
    """Call a check that an attack has brought on."""
    await call_test(table, replace(check, in_fight=True), consequence)


async def apply_weapon_traits(
    table: Table, ego_id: str, weapon: WeaponEntry, *, wounded: bool
) -> None:
    """Call the checks that knockdown and shock force. A wound has its own against falling."""
    target = await in_person(table, ego_id)
    if is_helpless(target) or target.sleeve.kind is MorphKind.INFO:
        return
    morph_id = target.sleeve.morph.id
    if "knockdown" in weapon.traits and not wounded:
        await call_briskly(
            table,
            som_check(target, "Knockdown check"),
            WoundShock(several=False, morph_id=morph_id),
        )
    if "shock" in weapon.traits and target.sleeve.kind is MorphKind.BIO:
        armor = Modifier("Energy armor", armor_of(target).energy)
        size = Modifier("Size", SIZES[size_of(target)])
        await call_briskly(
            table, som_check(target, "Shock check", armor, size), Shock(morph_id=morph_id)
        )
