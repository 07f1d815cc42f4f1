"""Going without air: the checks, the blackout, and the minutes from there to death."""

from msgspec.structs import replace

from rules.core.base.arithmetic import divide_up
from rules.core.base.durations import MINUTE, spoken
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Aptitude
from rules.core.characters.tracks import damage_track
from rules.core.engine.events import Notice
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import roll_check, roll_test
from rules.play.clock import Happening, book, unbook
from rules.play.health.conditions import (
    UNCONSCIOUS,
    Ailment,
    condition_named,
    is_helpless,
    prolonged,
    suffers,
)
from rules.play.health.damage import (
    Bodily,
    HarmFelt,
    Injury,
    afflict,
    alter_all_aboard,
    occupant,
    som_check,
)
from rules.play.health.resisting import Resisted
from rules.play.health.stress import Stress
from rules.play.health.stress_values import StressValue

_BETWEEN_CHECKS = 30
_LOST_EACH_MINUTE = 10
_BREATH = "breath"
_BLACKOUT = replace(UNCONSCIOUS, key="blackout")
_PANIC = Stress(StressValue("1d6", source="Asphyxiation"))


class Gasp(Tagged, Happening):
    """Another half minute without air."""

    morph_id: str
    checks: int = 0  # So far.

    async def happen(self, table: Table, ego_id: str) -> None:
        await settle_open_rolls(table, ego_id)
        victim = await occupant(table, self.morph_id)
        if victim is None or not _lacks_air(victim) or victim.condition(_BLACKOUT.key):
            return
        later = replace(self, checks=self.checks + 1)
        await book(table, table.now + _BETWEEN_CHECKS, victim.id, _BREATH, later)
        if not (is_helpless(victim) or victim.ego.mindless):
            panic = Check(victim.id, Aptitude.WIL, label="Panic check", situations=(Stat.STRESS,))
            await _PANIC.settle(table, panic, await roll_check(table, panic))
        check = som_check(victim, "Breath check", Modifier("Time without air", -10 * self.checks))
        await roll_test(table, check, Blackout(morph_id=self.morph_id))


class Blackout(Bodily):
    """What hangs on holding out with no air.

    A failure counts as damage up to Durability, which grows until the next breath ends it.
    """

    @property
    def stakes(self) -> str:
        return "Unconscious on a failure, and dead within minutes."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        victim = await self.patient(table, check.ego_id)
        if result.grade.success or not _lacks_air(victim):
            table.tell(Resisted(result))
            return
        track = damage_track(victim)
        left = MINUTE * divide_up(
            track.limit - max(track.capacity, track.points), _LOST_EACH_MINUTE
        )
        table.tell(Resisted(result, upshot=f"unconscious, and dead in {spoken(left)} with no air"))
        await book(table, table.now + left, victim.id, _BREATH, Suffocation(victim.sleeve.morph.id))
        await afflict(table, check, _BLACKOUT)


class Suffocation(Tagged, Happening):
    """The minute in which the lack of air reaches the Death Rating."""

    morph_id: str

    async def happen(self, table: Table, ego_id: str) -> None:
        victim = await occupant(table, self.morph_id)
        if victim is None or not _lacks_air(victim):
            return
        before, dead = damage_track(victim), victim.with_morph(damage=victim.death_rating)
        table.save(dead)
        after, kind, is_played = damage_track(dead), dead.sleeve.kind, dead.ego.owner is not None
        lost = after.points - before.points
        injury = Injury(dead.who, self.morph_id, lost, 0, before, after, kind, is_played=is_played)
        table.tell(HarmFelt(injury, "lack of air"))
        await alter_all_aboard(table, dead)


async def hold_breath(table: Table, victim: Character, *, in_vacuum: bool) -> None:
    """Start the count. In vacuum, only a sealed body keeps the air that its ware holds."""
    keeps_air = not in_vacuum or victim.having(Stat.VACUUM_SEALED)
    minutes = max(1, victim.bonus(Stat.BREATH_MINUTES) if keeps_air else 0)
    if not victim.condition(_BLACKOUT.key):
        at = table.now + minutes * MINUTE + _BETWEEN_CHECKS
        await book(table, at, victim.id, _BREATH, Gasp(victim.sleeve.morph.id))


async def breathe_again(table: Table, ego_id: str) -> None:
    """Revive someone who blacked out, once they have air."""
    victim = await table.at_home(await table.ego(ego_id))
    if victim.condition(_BLACKOUT.key) and not (_lacks_air(victim) or victim.is_dead):
        winded = condition_named(table, Ailment.INCAPACITATED, MINUTE)
        table.save(prolonged(victim.without_condition(_BLACKOUT.key), winded))
        await unbook(table, ego_id, _BREATH)
        lines = ("They can act in a minute.",)
        table.tell(Notice(f"{victim.name} breathes again", lines, about=(victim.who,)))


def _lacks_air(victim: Character) -> bool:
    return not victim.is_dead and any(suffers(victim, m) for m in ("Asphyxiating", "In vacuum"))
