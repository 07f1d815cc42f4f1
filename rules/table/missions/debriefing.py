"""Ending a mission: Rez, rep and the way home, in one step."""

import re

from msgspec.structs import replace

from rules.core.base.lists import items_in
from rules.core.base.names import clean, match, pick
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.limits import MAX_LINE
from rules.core.characters.terms import Network
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.consent import Proposal, with_warning
from rules.core.engine.events import (
    Audience,
    Blank,
    Change,
    Event,
    Form,
    Notice,
    Option,
    Visibility,
)
from rules.core.engine.losses import with_losses
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.prompts import withdraw
from rules.core.engine.table import Table
from rules.identity.morphs.bank import bank_of
from rules.identity.morphs.departures import departure_of
from rules.identity.morphs.visits import open_bill
from rules.play.rep.families import save_with_rep
from rules.play.rep.scores import change_of, shifted
from rules.table.missions.egocasting import come_home
from rules.table.missions.gear_shop import GearPurchase
from rules.table.missions.loose_ends import loose_ends, tie_up
from rules.table.missions.missions import Mission, agents_on, running_mission
from rules.table.missions.terms import read_points
from rules.table.rez.awards import RezAwarded, Share

_NUMBER = re.compile(r"(?<!\S)[-+]?\d{1,2}(?!\S)")
_HOME = "home"
_WAYS = (
    Option(_HOME, "They go back to their own morphs and gear", chosen=True),
    Option("stay", "They stay where they are"),
)
_BLANKS = (
    Blank("rez", "Rez each", "For everyone on the board"),
    Blank("rep", "Rep each", "Gained or lost, as in: i-rep +5, c-rep -2"),
    Blank("reason", "What for"),
    Blank("way", "Those who egocast", required=True, options=_WAYS),
)
CLOSING_FORM = Form("end", "End the mission", _BLANKS, opens=True)


class Rewards(Record):
    """What each of those on a mission earns."""

    rez: int = 0
    rep: dict[Network, int] = {}
    reason: str = ""


class Reward(Record):
    """What one character's rewards changed."""

    who: Who
    changes: tuple[Change, ...]


class MissionEnded(Tagged, Event):
    """A mission is over, and its rewards are on the sheets."""

    places: tuple[str, ...]
    reason: str
    rewards: tuple[Reward, ...]
    award: RezAwarded | None = None  # Their Rez, as a recap counts it.


class MissionEnding(Tagged, Proposal):
    """The end of a mission, which ends its team's fights, hacks and bills at the gear shop."""

    rewards: Rewards
    home: bool
    audience: Audience

    async def describe(self, table: Table) -> Event:
        agents = await agents_on(table, await _to_end(table))
        lost = [
            replace(bill.discarded(), subject=f"{agent.name}'s {bill.place} bill")
            for agent in agents
            if (bill := await open_bill(table, GearPurchase, agent.id)) and bill.work()
        ]
        lost += await loose_ends(table, [agent.ego for agent in agents])
        return with_losses(Notice("End the mission?"), tuple(lost))

    async def carry_out(self, table: Table) -> None:
        with table.addressing(self.audience):
            await end_mission(table, self.rewards, home=self.home)


class MissionClosing(Panel):
    """The form that ends a mission."""

    async def pose(self, table: Table) -> Posed:
        await _to_end(table)
        return Posed(Notice("The end"), (CLOSING_FORM,))

    async def answer(self, table: Table, answer: Answer) -> None:
        rez, rep, reason, way = (value.strip() for value in answer.values)
        reason = reason and clean(reason, "reason", MAX_LINE)
        rewards = Rewards(read_points(rez or "0", "Rez"), _rep_in(rep), reason)
        ending = MissionEnding(rewards, way == _HOME, table.audience.for_later)
        with table.addressing(Audience(Visibility.PERSONAL, (table.actor.id,))):
            await with_warning(table, ending, None)


async def offer_debriefing(table: Table) -> None:
    await show_panel(table, MissionClosing())


async def end_mission(table: Table, rewards: Rewards, *, home: bool = True) -> None:
    """Reward everyone under their own name, and bring back those who are away."""
    mission, bank = await _to_end(table), await bank_of(table)
    await tie_up(table, [agent.ego for agent in await agents_on(table, mission)])
    table.store.put(replace(mission, is_over=True))
    table.store.put(replace(bank, is_over=True))
    egos = [agent.ego for agent in await agents_on(table, mission)]
    ego_ids = [ego.id for ego in egos]
    shares = tuple(Share(ego.who, ego.rez, ego.rez + rewards.rez) for ego in egos)
    award = RezAwarded(rewards.rez, rewards.reason, shares) if rewards.rez else None
    given = [await _reward(table, ego_id, rewards) for ego_id in ego_ids]
    table.tell(MissionEnded(bank.places, rewards.reason, tuple(given), award))
    for ego_id in ego_ids:
        await withdraw(table, GearPurchase.key_for(ego_id))
        if home and await departure_of(table, ego_id):
            async with table.deferred("The way home", ego_id):
                await come_home(table, await table.character(ego_id))


async def _to_end(table: Table) -> Mission:
    table.require_gm("end a mission")
    if (mission := await running_mission(table)) is None:
        raise Refusal("No mission is under way. /mission start begins one.")
    return mission


async def _reward(table: Table, ego_id: str, rewards: Rewards) -> Reward:
    before = (await table.character(ego_id)).with_ego(posing_as="")
    after = before.with_ego(rez=before.ego.rez + rewards.rez)
    for network, points in rewards.rep.items():
        after = shifted(after, network, points)
    await save_with_rep(table, after)
    changes = (
        Change("Rez", before.ego.rez, after.ego.rez),
        *(change_of(network, before, after) for network in rewards.rep),
    )
    return Reward(after.who, tuple(c for c in changes if c.before != c.after))


def _rep_in(typed: str) -> dict[Network, int]:
    moves: dict[Network, int] = {}
    for part in items_in(typed.replace("−", "-")):
        name, numbers = _NUMBER.sub("", part).strip(), _NUMBER.findall(part)
        if len(numbers) != 1:
            raise Refusal(f"Give “{part}” as a network and a number, such as: i-rep +5.")
        network = Network(match(f"{name}-rep", Network) or pick(name, Network, "rep network"))
        moves[network] = moves.get(network, 0) + int(numbers[0])
    return moves
