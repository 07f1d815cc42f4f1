"""The attack roll. A miss ends there, so nobody is asked to defend against one."""

from msgspec.structs import replace

from rules.core.base.records import Record, Tagged
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Spend, TestResult
from rules.play.checks.flow import Consequence, TestRolled, roll_test
from rules.table.combat.attacks import Attack, AttackRolled, AttackVerdict, Struck
from rules.table.combat.breakage import strain_weapon
from rules.table.combat.defense import meet_attack
from rules.table.combat.hits import LOST_PER_METER, Blow, damage_of, force, notes_on
from rules.table.combat.payloads import miss
from rules.table.combat.weapons import is_blast


class Swing(Record):
    """An attack, and the test that it takes."""

    check: Check
    attack: Attack


class Attacking(Tagged, Consequence):
    """One attack roll, and those that are to follow it."""

    attack: Attack
    following: tuple[Swing, ...] = ()

    @property
    def stakes(self) -> str:
        if not self.attack.marks:
            return "A failure misses. Each superior success adds 1d6 damage."
        if self._is_shared or self.attack.is_one_of_several:
            return "The roll has to stand before anyone defends. Each superior adds 1d6 damage."
        return "A failure misses."

    @property
    def _is_shared(self) -> bool:
        return len(self.attack.marks) != 1 or is_blast(self.attack.weapon)

    def worth(self, result: TestResult) -> tuple[int, ...]:
        """Order the results of an attack roll.

        Against one target, a success can still be bettered once the defense is known.
        """
        grade, attack = result.grade, self.attack
        if not grade.success:
            is_graded = is_blast(attack.weapon) or "fragile" in attack.weapon.traits
            return 0, grade.rank if is_graded else -grade.critical
        if not (self._is_shared or attack.is_one_of_several):
            return (1,)
        is_opposed = attack.marks and not (attack.weapon.area or attack.guard.none)
        return 1, force(attack, grade), result.roll if is_opposed else 0

    def pending(self, result: TestResult) -> Event:
        attack, targets = self.attack, tuple(mark.who for mark in self.attack.marks)
        if result.grade.success or is_blast(attack.weapon) or not targets:
            return TestRolled(result, self.stakes)
        return Struck(attack.by, targets, AttackVerdict.MISSED, result, deciding=attack.by.who)

    def leads_to(self, result: TestResult) -> str:
        return "" if result.grade.success else "still misses"

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        attack, targets = self.attack, tuple(mark.who for mark in self.attack.marks)
        broken = await strain_weapon(table, attack, result.grade)
        missed = Struck(attack.by, targets, AttackVerdict.MISSED, result, notes=broken)
        if not (result.grade.success or is_blast(attack.weapon)):
            table.tell(missed)
            await miss(table, attack, attack.marks, result.grade)
        elif attack.may_miss and (chance := table.dice.d100()) < 50:
            table.tell(replace(missed, notes=(f"The 50% chance to miss came up: {chance:02}.",)))
        elif self._is_shared:
            await self._spread(table, check, result)
        else:
            await meet_attack(table, Blow(attack, attack.marks[0]), check, result)
        await swing(table, self.following)

    async def _spread(self, table: Table, check: Check, result: TestResult) -> None:
        """Apply an area attack to all who are in it.

        One damage roll serves every target. With none, it is told for the GM to apply.
        """
        attack, grade = self.attack, result.grade
        scatter = 0 if grade.success else table.dice.die(10) * 2**grade.superiors
        damage = damage_of(attack, grade, table.dice)
        value = damage.value if damage else None
        table.tell(AttackRolled(attack.by, result, tuple(m.who for m in attack.marks), scatter))
        if not attack.marks:
            landed = Struck(attack.by, (), AttackVerdict.HIT, None, notes=notes_on(attack, grade))
            table.tell(replace(landed, damage=damage, value=value))
        for mark in attack.marks:
            blow = Blow(attack, replace(mark, meters=mark.meters + scatter), True, damage)
            if blow.outside_by and (value or 0) <= LOST_PER_METER * blow.outside_by:
                clear = (f"{blow.mark.meters} m from the blast, and out of its reach.",)
                table.tell(Struck(attack.by, (mark.who,), AttackVerdict.MISSED, None, notes=clear))
            else:
                await meet_attack(table, blow, check, result)


async def swing(table: Table, swings: tuple[Swing, ...], spend: Spend | None = None) -> None:
    """Roll attacks one after another, since a character's next roll would settle their last."""
    if swings:
        first, consequence = swings[0], Attacking(swings[0].attack, swings[1:])
        about = tuple(dict.fromkeys(ego for each in swings for ego in each.attack.egos))
        check = replace(first.check, in_fight=True)
        await roll_test(table, check, consequence, spend, about=about)
