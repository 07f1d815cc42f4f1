"""Giving a character a portrait, and finding the one that they wear."""

from enum import StrEnum, auto

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.control import ControlMode
from rules.core.characters.ego import Ego
from rules.core.characters.portrait import Portrait
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.roster.finding import controlled


class Likeness(StrEnum):
    """What a portrait is of."""

    EGO = auto()
    MORPH = auto()


class PortraitShown(Tagged, Event):
    """Which portrait a character wears, if any, and which has just been given or removed."""

    who: Who
    worn: Likeness | None
    given: Likeness | None = None
    removed: Likeness | None = None


async def face_of(table: Table, ego_id: str) -> Portrait | None:
    """The portrait that a character wears: their morph's, or else their ego's."""
    with table.store.glancing():
        ego = await table.store.get(Ego, ego_id)
        return (await morph_portrait(table, ego) or await ego_portrait(table, ego)) if ego else None


async def morph_portrait(table: Table, ego: Ego) -> Portrait | None:
    """That of their own morph. A guest has none, which would tell whose body they ride in."""
    portrait = await table.store.get(Portrait, ego.morph_id) if ego.morph_id else None
    is_theirs = portrait and (await table.at_home(ego)).mode is ControlMode.SLEEVED
    return portrait if is_theirs else None


async def ego_portrait(table: Table, ego: Ego) -> Portrait | None:
    """Their own, or that of the nearest ego whose fork they are known to be."""
    while (portrait := await table.store.get(Portrait, ego.id)) is None:
        if ego.lineage is None or ego.lineage.secret:
            break
        if (ego := await table.ego(ego.lineage.parent)).alias:
            break
    return portrait


async def show_portrait(table: Table, typed: str | None) -> None:
    await _tell(table, await controlled(table, typed))


async def give_portrait(table: Table, typed: str | None, of: Likeness, image: bytes) -> None:
    ego = await controlled(table, typed)
    subject = await _subject(table, ego, of)
    await table.store.get(Portrait, subject)  # A document is read before it is replaced.
    table.store.put(Portrait(subject, image, ego.id, table.actor.id))
    await _tell(table, ego, given=of)


async def remove_portrait(table: Table, typed: str | None, of: Likeness) -> None:
    ego = await controlled(table, typed)
    portrait = await table.store.get(Portrait, await _subject(table, ego, of))
    if portrait is None:
        raise Refusal(f"{ego.name}'s {of} has no portrait of its own.")
    table.store.remove(portrait)
    await _tell(table, ego, removed=of)


async def _subject(table: Table, ego: Ego, of: Likeness) -> str:
    if of is Likeness.EGO:
        return ego.id
    character = await table.at_home(ego)
    if character.mode is not ControlMode.SLEEVED:
        raise Refusal(f"{ego.name} is a guest in that body. Give the portrait to their ego.")
    return character.sleeve.morph.id


async def _tell(
    table: Table, ego: Ego, given: Likeness | None = None, removed: Likeness | None = None
) -> None:
    table.is_aside = True  # So the journal keeps no copy of an image that was taken down.
    table.answer_privately()
    face = await face_of(table, ego.id)
    worn = (Likeness.MORPH if face.id == ego.morph_id else Likeness.EGO) if face else None
    table.tell(PortraitShown(ego.who, worn, given, removed))
