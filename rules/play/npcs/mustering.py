"""NPCs joining the campaign and leaving it, and the Threat pool that a group shares."""

from msgspec.structs import replace

from rules.core.base.names import clean, fold
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import counted, listed
from rules.core.characters.ego import Ego, State
from rules.core.characters.recruit import Recruit
from rules.core.characters.threat import Threat
from rules.core.engine.events import Event, Notice
from rules.core.engine.signals import LEAVING
from rules.core.engine.table import Table
from rules.play.npcs.stat_blocks import StatBlock, recruit_of
from rules.play.roster.aliases import alias_for
from rules.play.roster.gathering import npc_ids
from rules.play.roster.groups import member_names
from rules.play.sheets.membership import enrol, names_of, require_room, retire, store_morphs
from rules.play.sheets.sheet import Sheet, sheet_of
from rules.play.sheets.updating import bring_alis

MAX_GROUP = 20


class Muster(Record):
    """How many NPCs to make of one sheet, and how. With no `threat` the sheet decides."""

    count: int = 1
    threat: int | None = None
    hidden: bool = False
    alias: str | None = None


class Mustered(Tagged, Event):
    """New NPCs, and the sheet that they all start with."""

    members: tuple[Who, ...]
    sheet: Sheet
    mindless: bool
    notes: tuple[str, ...]


async def create(table: Table, name: str, block: StatBlock, order: Muster) -> None:
    table.require_gm("make an NPC")
    threat = block.guide.threat if order.threat is None else order.threat
    await muster(table, recruit_of(name, block, table.catalog), replace(order, threat=threat))


async def muster(table: Table, new: Recruit, order: Muster, name: str | None = None) -> list[Ego]:
    """Add NPCs from one sheet, such as a sample or a file, and show the GM what they are."""
    members = await enlist(table, new, order, name)
    table.answer_privately()
    sheet = await sheet_of(table, members[0])
    table.tell(Mustered(tuple(ego.who for ego in members), sheet, new.ego.mindless, new.notes))
    return members


async def enlist(table: Table, new: Recruit, order: Muster, name: str | None = None) -> list[Ego]:
    """Add NPCs from one sheet, with nothing said. A stat block brings its own Threat."""
    table.require_gm("make an NPC")
    block = new.morph and new.morph.block
    threat = block.threat if block and order.threat is None else order.threat
    await require_room(table, order.count)
    name = clean(name or new.ego.name)
    alias = alias_for(order.alias, hidden=order.hidden)
    npc = replace(new.ego, owner=None, threat_id=_new_pool(table, threat))
    members = []
    for own in member_names(name, order.count, [c.name for c in await names_of(table, None)]):
        # An alias that is the name itself hides only the numbers, and is numbered in step.
        ego = replace(npc, name=own, alias=own if fold(alias) == fold(name) else alias)
        members.append((await enrol(table, ego, new.morph)).ego)
        await store_morphs(table, members[-1].id, new.stored)
        await bring_alis(table, members[-1].id, new)
    return members


async def set_threat(table: Table, typed: str, rating: int) -> None:
    """Give NPCs one full Threat pool between them. With 0 they go back to pools of their own."""
    table.require_gm("set a Threat pool")
    egos = [await table.ego(ego_id) for ego_id in await npc_ids(table, typed)]
    threat_id = _new_pool(table, rating)
    for ego in egos:
        table.store.put(replace(ego, threat_id=threat_id))
    pool = f"Threat {rating}" + (", shared" if egos[1:] else "") if rating else "no Threat pool"
    table.answer_privately()
    names = listed(ego.name for ego in egos)
    table.tell(Notice(f"{names}: {pool}", about=tuple(ego.who for ego in egos)))


async def dismiss(table: Table, typed: str) -> None:
    table.require_gm("delete an NPC")
    gone = tuple([(await table.ego(ego_id)).who for ego_id in await npc_ids(table, typed)])
    with table.addressing(table.audience):
        table.answer_privately()
        lines = (listed(who.name for who in gone), "/undo brings them back.")
        table.tell(Notice(f"{counted(len(gone), 'NPC')} deleted", lines, about=gone))
    await LEAVING.send(table, tuple(who.id for who in gone))
    for who in gone:
        await retire(table, who.id, State.DELETED)


def _new_pool(table: Table, rating: int | None) -> str | None:
    if not rating:
        return None
    threat = Threat(table.store.new_id(), rating)
    table.store.put(threat)
    return threat.id
