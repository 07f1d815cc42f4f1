"""Damage: wounds and their checks, Durability and the Death Rating."""

from collections.abc import Awaitable, Callable
from functools import reduce
from typing import Self

from msgspec.structs import replace

from rules.core.base.arithmetic import clamp
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.ego import Ego, sleeve_key
from rules.core.characters.limits import MAX_COUNT
from rules.core.characters.terms import Aptitude, MorphKind
from rules.core.characters.tracks import Track, damage_track, nothing_healed
from rules.core.dice import Roll
from rules.core.engine.events import Concealable, Event
from rules.core.engine.signals import ALTERED, Signal
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import Consequence, call_test
from rules.play.health.conditions import (
    DISRUPTED,
    UNCONSCIOUS,
    Ailment,
    condition_named,
    is_immune,
    prolonged,
)


class Injury(Record, Concealable):
    """What one hit did to one morph."""

    who: Who
    morph_id: str
    value: int
    armor: int
    before: Track
    after: Track
    kind: MorphKind
    bleeding: bool = False
    is_played: bool = False  # Not an NPC.
    is_veiled: bool = False  # The viewer is told how the body looks, and none of its totals.

    def masked(self, user_id: int | None) -> Self:
        return replace(self, is_veiled=not self.is_played)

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


class HarmFelt(Tagged, Event):
    """Damage from a hazard, or from anything else that needs a word to say what it was."""

    injury: Injury
    cause: str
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


class Bodily(Tagged, Consequence, kw_only=True):
    """What hangs on a test for one morph, and so can't follow an ego into another."""

    morph_id: str | None = None  # None only in what release 0.1 stored.

    async def require_possible(self, table: Table) -> None:
        if self.morph_id and not await occupant(table, self.morph_id):
            raise Refusal("Nobody is in that body any more.")

    async def patient(self, table: Table, ego_id: str | None) -> Character:
        """That ego in person or, if it has left the morph, whoever is in it now."""
        assert ego_id is not None
        character = await in_person(table, ego_id)
        if self.morph_id in (None, character.ego.morph_id):
            return character
        return await occupant(table, self.morph_id or "") or character


class WoundShock(Bodily):
    """One wound can knock down. Two or more at once will, and can knock out."""

    several: bool

    @property
    def stakes(self) -> str:
        return "Prone already; unconscious on a failure." if self.several else "Prone on a failure."

    @property
    def is_slight(self) -> bool:
        return not self.several

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        table.tell(WoundFelt(result, self.several))
        if not result.grade.success:
            fallen = UNCONSCIOUS if self.several else condition_named(table, Ailment.PRONE)
            await afflict(table, check, fallen)


async def hurt(
    table: Table,
    ego_id: str,
    value: int,
    armor: int = 0,
    told_as: Callable[[Injury], Event] = DamageTaken,
) -> None:
    """`injure` an ego's own morph, as an attack on that name would."""
    await injure(table, await in_person(table, ego_id), value, armor, told_as)


async def injure(
    table: Table,
    character: Character,
    value: int,
    armor: int = 0,
    told_as: Callable[[Injury], Event] = DamageTaken,
    call: Callable[[Table, Check, Consequence], Awaitable[None]] = call_test,
    *,
    on_top_of: int = 0,
) -> Injury:
    """Apply one hit, tell it as the caller words it, and `call` for any wound check.

    For its wounds, it is one with the damage that it comes `on_top_of`.
    """
    before, kind = damage_track(character), character.sleeve.kind
    points = clamp(value - armor, 0, MAX_COUNT - before.points)
    wounds = before.injuries_from(on_top_of + points) - before.injuries_from(on_top_of)
    character = character.with_morph(damage=before.points + points, wounds=before.injuries + wounds)
    if wounds > 1:
        character = prolonged(character, condition_named(table, Ailment.PRONE))
    morph = character.sleeve.morph
    table.store.put(morph)
    after = damage_track(character)
    bleeding = points > 0 and can_bleed_out(character)
    is_played = character.ego.owner is not None
    injury = Injury(character.who, morph.id, value, armor, before, after, kind, bleeding, is_played)
    table.tell(told_as(injury))
    if points:
        await HURT.send(table, injury)
    can_fall = not is_immune(character, Ailment.PRONE)
    if after.is_down:
        await alter_all_aboard(table, character)
    elif wounds and (kind is not MorphKind.INFO if wounds > 1 else can_fall):
        await call(
            table, som_check(character, "Wound check"), WoundShock(wounds > 1, morph_id=morph.id)
        )
    return injury


def som_check(character: Character, label: str, *modifiers: Modifier) -> Check:
    """A SOM Check with the morph that this character stands in, whichever its ego runs."""
    at_home = not character.is_remote
    return Check(character.id, Aptitude.SOM, None, label, modifiers, at_home=at_home)


async def afflict(table: Table, failed: Check, *conditions: Condition) -> None:
    """Give conditions to the morph that made a check."""
    assert failed.ego_id is not None
    roller = await (
        in_person(table, failed.ego_id) if failed.at_home else table.character(failed.ego_id)
    )
    if roller.morph is None:
        return
    table.save(reduce(prolonged, conditions, roller))
    await alter_all_aboard(table, roller)


async def heal_damage(table: Table, character: Character, points: int, wounds: int) -> None:
    healed = await mend(table, await in_person(table, character.id), points, wounds)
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
    if not after.points:
        healed = healed.without_condition(DISRUPTED.key)
    woke = not after.is_down and (before.is_down or bool(healed.condition(UNCONSCIOUS.key)))
    table.store.put(healed.sleeve.morph)
    for ego_id in await aboard(table, healed) if woke else ():
        sleeper = replace(healed, ego=await table.ego(ego_id))
        table.save(sleeper.without_condition(UNCONSCIOUS.key))
    return DamageHealed(character.who, before, after, woke)


def can_bleed_out(character: Character) -> bool:
    track = damage_track(character)
    open_wounds = character.sleeve.kind is MorphKind.BIO and track.injuries > 0
    dying = track.is_down and not track.is_gone
    return open_wounds and dying and not character.having(Stat.STABILIZES)


async def in_person(table: Table, ego_id: str) -> Character:
    """A character as others can hit or treat them: in their own morph."""
    return await table.at_home((await table.character(ego_id)).ego)


async def occupant(table: Table, morph_id: str) -> Character | None:
    """Whoever is in a morph, in person."""
    ego = await table.occupant(morph_id)
    return await table.at_home(ego) if ego else None


async def aboard(table: Table, character: Character) -> list[str]:
    """The ids of all the egos that feel what this character's morph does."""
    egos = await table.store.find(Ego, sleeve_key(character.sleeve.morph.id))
    return list(dict.fromkeys([*(ego.id for ego in egos), character.id]))


async def alter_all_aboard(table: Table, character: Character) -> None:
    """Send `ALTERED` for each ego in this character's morph."""
    for ego_id in await aboard(table, character):
        await ALTERED.send(table, ego_id)


async def wake_in_a_whole_body(table: Table, ego_id: str) -> None:
    """Wake an ego that release 0.1 knocked out, since it kept that with the mind."""
    character = await table.at_home(await table.ego(ego_id))
    is_out = any(c.key == UNCONSCIOUS.key and not c.bodily for c in character.ego.conditions)
    if is_out and not (character.morph and character.morph.wounds):
        table.save(character.without_condition(UNCONSCIOUS.key))
