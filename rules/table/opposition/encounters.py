"""Encounters: NPCs that a GM lists while preparing, and brings into a fight at once."""

import re
from collections import Counter
from collections.abc import Callable

from rules.core.base.lists import items_in
from rules.core.base.names import clean, fold, match, pick
from rules.core.base.records import Document, Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.recruit import Recruit
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.table import Table
from rules.play.npcs.mustering import MAX_GROUP, Muster, enlist
from rules.play.roster.groups import group_of, known_npcs
from rules.table.opposition.meeting import start_fight

MAX_ENCOUNTERS = MENU_SIZE
MAX_CONTINGENTS = 10
MAX_FOES = 40
_SAVED = "encounter"
_COUNTED = (
    re.compile(r"(?P<count>\d{1,3}) ?[x×]? (?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) [x×] ?(?P<count>\d{1,3})", re.IGNORECASE),
)

Bestiary = Callable[[str], Recruit]
"""Gives the stat block or the sample character of a name, or refuses."""


class Contingent(Record):
    """So many NPCs of one sheet, which are made anew at each launch."""

    recruit: Recruit
    count: int = 1


class Encounter(Document):
    """NPCs to be made, and NPCs of the campaign, who meet the party together."""

    name: str
    contingents: tuple[Contingent, ...] = ()
    ego_ids: tuple[str, ...] = ()
    hidden: bool = False  # Whether those that are made come in under an alias.

    @property
    def caption(self) -> str:
        return "An encounter"

    def keys(self) -> frozenset[str]:
        return frozenset({_SAVED})


async def encounters(table: Table) -> list[Encounter]:
    """Those that are saved, by name. Only a GM may know of them."""
    table.require_gm("see the encounters")
    return sorted(await table.store.find(Encounter, _SAVED), key=lambda saved: fold(saved.name))


async def encounter_named(table: Table, typed: str) -> Encounter:
    saved = {encounter.name: encounter for encounter in await encounters(table)}
    return saved[pick(typed, saved, "encounter")]


async def read_encounter(
    table: Table, name: str, typed: str, bestiary: Bestiary, *, hidden: bool = False
) -> Encounter:
    """Read a list such as "2 Headhunter, Whipper, Lantern". It has the id of any namesake.

    A name with no count means the campaign's own NPCs of that name, if any of them can fight.
    """
    saved = {encounter.name: encounter.id for encounter in await encounters(table)}
    same = match(name, saved)
    if same is None and len(saved) >= MAX_ENCOUNTERS:
        raise Refusal(f"A campaign keeps {MAX_ENCOUNTERS} encounters at most. Delete one first.")
    items = items_in(typed)
    if not 1 <= len(items) <= MAX_CONTINGENTS:
        raise Refusal(f"List 1 to {MAX_CONTINGENTS} kinds of NPC, as in “2 Headhunter, Whipper”.")
    contingents: list[Contingent] = []
    ego_ids: list[str] = []
    for item in items:
        if own := await _able_npcs(table, item):
            ego_ids += (ego_id for ego_id in own if ego_id not in ego_ids)
        else:
            contingents.append(_contingent(item, bestiary))
    if (foes := len(ego_ids) + sum(c.count for c in contingents)) > MAX_FOES:
        raise Refusal(f"That is {foes} NPCs; an encounter has {MAX_FOES} at most.")
    encounter_id = saved[same] if same else table.store.new_id()
    return Encounter(encounter_id, clean(name), tuple(contingents), tuple(ego_ids), hidden)


async def foes_in(table: Table, encounter: Encounter) -> Counter[str]:
    """How many there are of each name."""
    foes = Counter(npc.name for npc in await standing_cast(table, encounter))
    for contingent in encounter.contingents:
        foes[contingent.recruit.ego.name] += contingent.count
    return foes


async def launch(table: Table, encounter: Encounter) -> None:
    """Make an encounter's NPCs, and roll them all into this channel's fight. It stays saved."""
    table.require_gm("launch an encounter")
    npcs = await standing_cast(table, encounter)
    for contingent in encounter.contingents:
        order = Muster(contingent.count, hidden=encounter.hidden)
        npcs += [
            await table.character(e.id) for e in await enlist(table, contingent.recruit, order)
        ]
    await start_fight(table, npcs)


async def standing_cast(table: Table, encounter: Encounter) -> list[Character]:
    """The NPCs of the campaign that it names, less any that have since left play."""
    in_play = {npc.id for npc in await known_npcs(table)}
    return [await table.character(ego_id) for ego_id in encounter.ego_ids if ego_id in in_play]


async def _able_npcs(table: Table, typed: str) -> list[str]:
    named = [n.id for n in await known_npcs(table) if match(typed, (n.name, group_of(n.name)))]
    return [ego_id for ego_id in named if not (await table.character(ego_id)).is_down]


def _contingent(item: str, bestiary: Bestiary) -> Contingent:
    found = next(filter(None, (form.fullmatch(item) for form in _COUNTED)), None)
    name, count = (found["name"], int(found["count"])) if found else (item, 1)
    if not 1 <= count <= MAX_GROUP:
        raise Refusal(f"A group has 1 to {MAX_GROUP} members, so “{item}” won't do.")
    return Contingent(bestiary(name), count)
