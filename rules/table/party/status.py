"""The GM's private pages: how the players' characters stand, and how the NPCs do."""

from rules.core.base.people import Person, Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import State
from rules.core.characters.points import Gauge
from rules.core.characters.tracks import Track
from rules.core.engine.events import Event
from rules.core.engine.prompts import waiting
from rules.core.engine.recall import View, leaf_of
from rules.core.engine.secrets import Viewer, admits
from rules.core.engine.table import Table
from rules.play.roster.finding import visible
from rules.play.roster.gathering import played
from rules.play.roster.groups import in_order, known_npcs
from rules.play.sheets.sheet import Ongoing, Origin, Remark, sheet_of

MAX_WAITING = 25
AT_ONCE = 50  # Characters to a leaf.
_KIT = ("Armor", "Weapons")  # Remarks that would crowd out how a character stands.


class Status(Record):
    """What a GM needs of one sheet at a glance."""

    who: Who
    owner: Person | None
    met: bool
    model: str
    body: Track | None
    mind: Track | None
    pools: tuple[Gauge, ...]
    infection: int
    ongoing: tuple[Ongoing, ...]
    origins: tuple[Origin, ...]
    remarks: tuple[Remark, ...]
    swarm_links: tuple[Who, ...]


class Wait(Record):
    """An open question, and the player on whom it waits, if not the GMs."""

    question: Event
    player: Person | None
    secret: bool


class PartyShown(Tagged, View):
    """The players' characters, those that they have in storage, and the newest open questions."""

    now: int
    members: tuple[Status, ...]
    stored: tuple[Who, ...]
    waits: tuple[Wait, ...]
    more_waits: int
    leaf: int = 0
    of: int = 1

    @property
    def leaves(self) -> tuple[int, int]:
        return self.leaf, self.of

    @classmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        return await _party(table, leaf)


class NpcsShown(Tagged, View):
    """The NPCs in play."""

    npcs: tuple[Status, ...]
    leaf: int = 0
    of: int = 1

    @property
    def leaves(self) -> tuple[int, int]:
        return self.leaf, self.of

    @classmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        return await _npcs(table, leaf)


async def show_party(table: Table) -> None:
    table.answer_privately()
    table.tell(await _party(table))


async def show_npcs(table: Table) -> None:
    table.answer_privately()
    table.tell(await _npcs(table))


async def _party(table: Table, leaf: int = 0) -> PartyShown:
    table.require_gm("see the whole party's sheets")
    members, leaf, leaves = leaf_of(await played(table), AT_ONCE, leaf)
    waits, older = await open_waits(table, MAX_WAITING)
    return PartyShown(
        table.campaign.now,
        tuple([await status_of(table, listing.id) for listing in members]),
        tuple(listing.who for listing in await visible(table, (State.STORED,)) if listing.owner),
        waits,
        older,
        leaf,
        leaves,
    )


async def _npcs(table: Table, leaf: int = 0) -> NpcsShown:
    table.require_gm("see the NPCs' numbers")
    npcs = sorted(await known_npcs(table), key=lambda npc: in_order(npc.name))
    shown, leaf, leaves = leaf_of(npcs, AT_ONCE, leaf)
    return NpcsShown(tuple([await status_of(table, npc.id) for npc in shown]), leaf, leaves)


async def status_of(table: Table, ego_id: str) -> Status:
    ego = await table.ego(ego_id)
    sheet = await sheet_of(table, ego)
    return Status(
        ego.who,
        ego.owner,
        ego.met,
        sheet.sleeve.model if sheet.sleeve else "",
        sheet.sleeve.health if sheet.sleeve else None,
        None if ego.mindless else sheet.mind,
        tuple(gauge for gauge in sheet.pools if gauge.rating),
        sheet.infection.rating if sheet.infection else 0,
        sheet.ongoing,
        sheet.origins,
        tuple(remark for remark in sheet.remarks if remark.heading not in _KIT),
        tuple([(await table.ego(other)).who for other in ego.swarm_links]),
    )


async def open_waits(table: Table, most: int) -> tuple[tuple[Wait, ...], int]:
    """The newest open questions, and how many older ones there are."""
    waits, prompts = [], await waiting(table)
    for prompt in prompts[-most:]:
        try:
            question = (await prompt.question.pose(table)).event
        except Refusal:
            continue  # /pending offers to cancel it.
        owner = (await table.ego(prompt.ego_id)).owner if prompt.ego_id else None
        answers = owner and admits(prompt.audience, Viewer(owner.id))
        waits.append(Wait(question, owner if answers else None, prompt.audience.is_secret))
    return tuple(waits), len(prompts[:-most])
