"""Damage: wounds and their checks, Durability and the Death Rating."""

from collections.abc import Callable

from rules.arithmetic import clamp
from rules.cast.limits import MAX_COUNT
from rules.characters.character import Character
from rules.characters.effects import Stat
from rules.characters.ego import Ego, sleeve_key
from rules.characters.terms import Aptitude, MorphKind
from rules.checks.check import Check, TestResult
from rules.checks.flow import Consequence, call_test
from rules.dice import Roll
from rules.engine.events import Event
from rules.engine.people import Who
from rules.engine.records import Record, Tagged
from rules.engine.signals import ALTERED, Signal
from rules.engine.table import Table
from rules.health.conditions import UNCONSCIOUS
from rules.health.tracks import Track, damage_track, nothing_healed


class Injury(Record):
    """What one hit did to one morph."""

    who: Who
    value: int
    armor: int
    before: Track
    after: Track
    kind: MorphKind
    bleeding: bool = False
    is_played: bool = False  # Not an NPC.

    @property
    def points(self) -> int:
        return self.after.points - self.before.points

    @property
    def wounds(self) -> int:
        return self.after.injuries - self.before.injuries


HURT: Signal[Injury] = Signal()
"""A hit has done damage, and has been told."""


class DamageTaken(Tagged, Event):
    """Damage with no attack behind it."""

    injury: Injury
    roll: Roll | None = None


class DamageHealed(Tagged, Event):
    """Damage and wounds taken off."""

    who: Who
    before: Track
    after: Track
    woke: bool = False


class WoundFelt(Tagged, Event):
    """A wound check. After several wounds at once it was against passing out, not falling."""

    test: TestResult
    several: bool


class WoundShock(Tagged, Consequence):
    """One wound can knock down. Two or more at once will, and can knock out."""

    several: bool

    @property
    def stakes(self) -> str:
        return "Prone already; unconscious on a failure." if self.several else "Prone on a failure."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        if self.several and not result.grade.success and check.ego_id:
            for ego_id in await aboard(table, await table.character(check.ego_id)):
                table.save((await table.character(ego_id)).with_condition(UNCONSCIOUS))
        table.tell(WoundFelt(result, self.several))


async def hurt(
    table: Table,
    ego_id: str,
    value: int,
    armor: int = 0,
    told_as: Callable[[Injury], Event] = DamageTaken,
) -> None:
    """Apply one hit, tell it as the caller words it, and call for any check."""
    character = await table.character(ego_id)
    before, kind = damage_track(character), character.sleeve.kind
    points = clamp(value - armor, 0, MAX_COUNT - before.points)
    wounds = before.injuries_from(points)
    character = character.with_morph(damage=before.points + points, wounds=before.injuries + wounds)
    table.save(character)
    after = damage_track(character)
    bleeding = points > 0 and can_bleed_out(character)
    is_played = character.ego.owner is not None
    injury = Injury(character.who, value, armor, before, after, kind, bleeding, is_played)
    table.tell(told_as(injury))
    if points:
        await HURT.send(table, injury)
    if after.is_down:
        for affected in await aboard(table, character):
            await ALTERED.send(table, affected)
    elif wounds and kind is not MorphKind.INFO:  # An infomorph has no body to knock down.
        await call_test(
            table, Check(ego_id, Aptitude.SOM, label="Wound check"), WoundShock(wounds > 1)
        )


async def heal_damage(table: Table, character: Character, points: int, wounds: int) -> None:
    healed = await mend(table, character, points, wounds)
    if healed.after == healed.before:
        raise nothing_healed(character.name, healed.before, "damage", "wound")
    table.tell(healed)


async def mend(table: Table, character: Character, points: int, wounds: int) -> DamageHealed:
    """Take damage and wounds off a character's morph, and leave the telling to the caller."""
    before = damage_track(character)
    healed = character.with_morph(
        damage=max(0, before.points - points), wounds=max(0, before.injuries - wounds)
    )
    after = damage_track(healed)
    if after == before:
        return DamageHealed(character.who, before, after)
    woke = not after.is_down and (before.is_down or bool(healed.condition(UNCONSCIOUS.key)))
    table.store.put(healed.sleeve.morph)
    for ego_id in await aboard(table, healed) if woke else ():
        table.save((await table.character(ego_id)).without_condition(UNCONSCIOUS.key))
    return DamageHealed(character.who, before, after, woke)


def can_bleed_out(character: Character) -> bool:
    track = damage_track(character)
    open_wounds = character.sleeve.kind is MorphKind.BIO and track.injuries > 0
    dying = track.is_down and not track.is_gone
    return open_wounds and dying and not character.having(Stat.STABILIZES)


async def occupant(table: Table, morph_id: str) -> Character | None:
    """Whose body a morph is, as the players know it. Not for saving: they may be jamming."""
    egos = await table.store.find(Ego, sleeve_key(morph_id))
    return await table.at_home(min(egos, key=lambda ego: bool(ego.alias))) if egos else None


async def aboard(table: Table, character: Character) -> list[str]:
    """The ids of all the egos that feel what this character's morph does."""
    egos = await table.store.find(Ego, sleeve_key(character.sleeve.morph.id))
    return list(dict.fromkeys([*(ego.id for ego in egos), character.id]))


@ALTERED.follow
async def _wake_in_a_whole_body(table: Table, ego_id: str) -> None:
    character = await table.sleeved(await table.ego(ego_id))
    if character.condition(UNCONSCIOUS.key) and not (character.morph and character.morph.wounds):
        table.save(character.without_condition(UNCONSCIOUS.key))
