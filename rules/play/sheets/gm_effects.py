"""The GM's own effects: laying one on characters, and ending any before its time."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.base.names import clean, fold, pick
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat, effect_label
from rules.core.characters.limits import MAX_ITEMS
from rules.core.characters.terms import Aptitude, Network
from rules.core.engine.events import Audience, Event, Notice, Visibility
from rules.core.engine.secrets import knows_of
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.play.roster.gathering import gather
from rules.play.sheets.sheet import Ongoing, ongoing

UNTIL_RECHARGE = "until a recharge"
_GROUPS = (
    Stat.ALL_TESTS,
    Stat.SKILL_TESTS,
    Stat.APTITUDE_CHECKS,
    Stat.PHYSICAL_ACTIONS,
    Stat.INITIATIVE,
    Stat.STRESS,
    Stat.FEAR,
    Stat.RESIST_PSI,
)


class Imposition(Record):
    """An effect as the GM words it. With no modifier it is only a marker, such as "Pinned"."""

    name: str
    modifier: int
    on: str
    lasts: str | None
    secret: bool


class Imposed(Tagged, Event):
    """Characters have come under an effect."""

    bearers: tuple[Who, ...]
    ongoing: Ongoing
    secret: bool


def modifiable(catalog: Catalog) -> dict[str, str]:
    """All that a GM's effect can modify, each by its name."""
    effects = [*_GROUPS, *(e for aptitude in Aptitude for e in (aptitude.check, aptitude.skills))]
    named = {effect_label(effect): str(effect) for effect in effects}
    skills = {skill.name: skill.effect for skill in catalog.skills}
    return named | skills | {network.value: network.value for network in Network}


def known_conditions(table: Table, character: Character) -> list[Condition]:
    if not table.controls(character.ego):
        return []
    return [c for c in character.conditions if knows_of(table.viewer, c)]


async def impose(table: Table, who: str | None, typed: Imposition) -> None:
    """Lay an effect on characters, in place of the GM's last of that name and kind."""
    table.require_gm("add an effect")
    with table.addressing(_audience(secret=typed.secret)):
        condition = _condition(table, typed)
    characters = await gather(table, who)
    for character in characters:
        affected = character.with_condition(condition)
        if len(affected.ego.conditions) > MAX_ITEMS:
            raise Refusal(f"{character.name} has {MAX_ITEMS} effects. End some first.")
        table.save(affected)
    # The audience keeps the secret, so that Reveal has something to show.
    shown = replace(ongoing(condition, table.campaign.now), secret=False)
    with table.addressing(_audience(secret=typed.secret)):
        for bearers in _open_and_hidden(characters):
            table.tell(Imposed(bearers, shown, typed.secret))


async def end_condition(table: Table, who: str, name: str) -> None:
    table.require_gm("end an effect early")
    characters = await gather(table, who)
    held = (c.name for character in characters for c in character.conditions)
    name = pick(name, held, f"effect on {listed(c.name for c in characters)}")
    for ego_id in [character.id for character in characters]:
        character = await table.character(ego_id)
        if ending := [c for c in character.conditions if c.name == name]:
            table.save(character.without_conditions(lambda c: c.name == name))
            with table.addressing(_audience(secret=any(c.secret or c.discreet for c in ending))):
                table.tell(Notice(f"{name} ends for {character.name}", about=(character.who,)))
                await ALTERED.send(table, ego_id)


def _condition(table: Table, typed: Imposition) -> Condition:
    name, known = clean(typed.name), modifiable(table.catalog)
    effect = known[pick(typed.on, known, "skill or kind of test")]
    ends_at_recharge = "recharge" in fold(typed.lasts or "")
    time = read_duration(table, typed.lasts) if typed.lasts and not ends_at_recharge else None
    if time == 0:
        raise Refusal("Give a length of time, such as 3 turns or 2 days, or leave it out.")
    return Condition(
        name,
        {effect: typed.modifier} if typed.modifier else {},
        ends_at_recharge=ends_at_recharge,
        secret=typed.secret,
        key=f"gm:{effect}:{fold(name)}",
    ).lasting(time, table.now)


def _audience(*, secret: bool) -> Audience:
    return Audience(Visibility.BLIND) if secret else Audience()


def _open_and_hidden(characters: Sequence[Character]) -> list[tuple[Who, ...]]:
    """Part the open characters from the hidden.

    Told apart, since players get nothing of an event that names a hidden NPC.
    """
    sides = [tuple(c.who for c in characters if bool(c.ego.alias) is h) for h in (False, True)]
    return [side for side in sides if side]
