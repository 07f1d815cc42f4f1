"""Where a character stands with each network, and getting favors back."""

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters import points
from rules.core.characters.character import Character
from rules.core.characters.terms import Network, Pool
from rules.core.engine.events import Change, Event, Notice
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.table import Table
from rules.play.rep.favors import LIMITED, Allowance, Favor, allowance, favors_left, restore_favor
from rules.play.rep.scores import score

REFRESH_MOXIE = {Favor.MINOR: 1, Favor.MODERATE: 2}


class Standing(Record):
    """One network's score, and the favors that it still owes."""

    network: Network
    score: int
    favors: tuple[Allowance, ...]


class RepShown(Tagged, Event):
    """Every network in which a character has rep or has used a favor."""

    who: Who
    story_arc: int
    standings: tuple[Standing, ...]


async def show_rep(table: Table, character: Character) -> None:
    table.answer_privately()
    standings = []
    for network in Network:
        favors = tuple([await allowance(table, character.id, network, f) for f in LIMITED])
        if score(character, network) or any(a.left < a.favor.limit for a in favors):
            standings.append(Standing(network, score(character, network), favors))
    table.tell(RepShown(character.who, table.campaign.story_arc, tuple(standings)))


async def refresh_favor(
    table: Table, ego_id: str, network: Network, favor: Favor, *, free: bool
) -> None:
    """Get one weekly favor back, for Moxie or on the GM's word."""
    if free:
        table.require_gm("refresh a favor for free")
    await settle_open_rolls(table, ego_id)
    character = await table.character(ego_id)
    left = await favors_left(table, ego_id, network, favor)
    if left == favor.limit:
        raise Refusal(f"{character.name} has no used {favor.label} {network} favor to refresh.")
    changes = [Change(f"{favor.label} favors", left, left + 1, favor.limit)]
    if not free:
        moxie = points.gauge(character, Pool.MOXIE)
        table.save(points.spend(character, Pool.MOXIE, REFRESH_MOXIE[favor]))
        changes.append(Change("Moxie", moxie.left, moxie.left - REFRESH_MOXIE[favor], moxie.rating))
    await restore_favor(table, ego_id, network, favor)
    title = f"{character.name} refreshes a {favor.label} {network} favor"
    table.tell(Notice(title, changes=tuple(changes), about=(character.who,)))


async def start_story_arc(table: Table) -> None:
    table.require_gm("start a new story arc")
    await settle_open_rolls(table)
    table.change_campaign(story_arc=table.campaign.story_arc + 1)
    title = f"Story arc {table.campaign.story_arc} begins"
    table.tell(Notice(title, ("Everyone has their Major favors back.",)))
