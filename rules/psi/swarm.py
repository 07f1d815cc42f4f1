"""Swarm Mind links. The bot has no map, so a link stands for being within 40 m."""

from rules.cast.finding import named
from rules.characters.character import Character, Tier
from rules.characters.ego import Ego
from rules.characters.points import Gauge, gauge
from rules.characters.terms import Pool
from rules.engine.consent import Proposal, with_consent
from rules.engine.events import Event, Notice
from rules.engine.names import fold, match
from rules.engine.people import Who
from rules.engine.records import Record, Tagged
from rules.engine.refusal import Refusal
from rules.engine.secrets import access
from rules.engine.signals import ALTERED
from rules.engine.table import Table

SWARM = "Swarm"
SWARM_MIND = "Swarm Mind"
SWARM_AID = "Swarm Aid"


class Member(Record):
    """One async of a swarm. `aid` is None without the Swarm Aid sleight."""

    who: Who
    direct: tuple[Who, ...]
    relayed: tuple[Who, ...]
    aid: int | None
    flex: Gauge


class SwarmShown(Tagged, Event):
    """Who is linked to whom, after a link was made or broken, or on request."""

    members: tuple[Member, ...]
    made: tuple[Who, ...] = ()
    broken: tuple[Who, ...] = ()
    cause: str = ""


class Link(Tagged, Proposal):
    """Two asyncs come within range."""

    first: str
    second: str

    async def describe(self, table: Table) -> Event:
        one, other = await self._pair(table)
        shared = "Linked minds share thoughts, senses and memories while within 40 m."
        return Notice(
            f"Swarm link: {one.name} and {other.name}", (shared,), about=(one.who, other.who)
        )

    async def carry_out(self, table: Table) -> None:
        one, other = await self._pair(table)
        table.save(one.with_ego(swarm_links=(*one.ego.swarm_links, other.id)))
        table.save(other.with_ego(swarm_links=(*other.ego.swarm_links, one.id)))
        table.tell(SwarmShown(await _members(table, one.id), made=(one.who, other.who)))

    async def _pair(self, table: Table) -> tuple[Character, Character]:
        one, other = await table.character(self.first), await table.character(self.second)
        if one.id == other.id:
            raise Refusal("A link takes two asyncs. Name another one.")
        for character in (one, other):
            if reason := _cannot_link(character):
                raise Refusal(f"{character.name} can't link: {reason}.")
        if other.id in one.ego.swarm_links:
            raise Refusal(f"{one.name} and {other.name} are linked already.")
        return one, other


async def link(table: Table, one: Character, typed: str) -> None:
    other = await named(table, typed)
    await with_consent(table, Link(one.id, other.id), (one.id, other.id))


async def unlink(table: Table, one: Character, typed: str) -> None:
    other = await named(table, typed)
    if other.id not in one.ego.swarm_links:
        raise Refusal(f"{one.name} has no direct link to {other.name}.")
    await _sever(table, one.id, other.id)
    table.tell(SwarmShown(await _members(table, one.id, other.id), broken=(one.who, other.who)))


async def show_swarm(table: Table, character: Character) -> None:
    table.tell(SwarmShown(await _members(table, character.id)))


async def reach(table: Table, ego_id: str) -> list[Ego]:
    """An async, then everyone linked to them, directly or through others."""
    found = {ego_id: await table.ego(ego_id)}
    unexplored = [ego_id]
    while unexplored:
        for other in found[unexplored.pop(0)].swarm_links:
            if other not in found:
                found[other] = await table.ego(other)
                unexplored.append(other)
    return list(found.values())


def _cannot_link(character: Character) -> str:
    psi = character.ego.psi
    obstacles = {
        "they have left play": not character.ego.is_active,
        "their morph is dead": character.is_dead,
        "their ego is lost": character.is_lost,
        "they are not an async": not character.psi_level,
        "they lack the Swarm Mind sleight": not match(SWARM_MIND, psi.sleights),
        "Swarm Mind needs the Swarm sub-strain": fold(psi.strain) not in ("swarm", "theswarm"),
        "psi needs a biological brain": not character.psi_works,
    }
    return next((reason for reason, holds in obstacles.items() if holds), "")


async def _sever(table: Table, first: str, second: str) -> None:
    for ego_id, other in ((first, second), (second, first)):
        character = await table.sleeved(await table.ego(ego_id))
        table.save(
            character.with_ego(
                swarm_links=tuple(e for e in character.ego.swarm_links if e != other)
            )
        )


async def _members(table: Table, *ego_ids: str) -> tuple[Member, ...]:
    members: dict[str, Member] = {}
    for ego_id in ego_ids:
        swarm = [ego for ego in await reach(table, ego_id) if access(table.viewer, ego)]
        for ego in swarm:
            character = await table.sleeved(ego)
            aid = sum(
                s.effects[Pool.FLEX]
                for s in character.having(Pool.FLEX)
                if s.name == SWARM_AID and s.tier is Tier.TEMPORARY
            )
            members[ego.id] = Member(
                ego.who,
                tuple(other.who for other in swarm if other.id in ego.swarm_links),
                tuple(other.who for other in swarm if other.id not in (ego.id, *ego.swarm_links)),
                aid if match(SWARM_AID, ego.psi.sleights) else None,
                gauge(character, Pool.FLEX),
            )
    return tuple(members.values())


@ALTERED.follow
async def _break_links(table: Table, ego_id: str) -> None:
    character = await table.sleeved(await table.ego(ego_id))
    linked = character.ego.swarm_links
    if linked and (reason := _cannot_link(character)):
        for other in linked:
            await _sever(table, ego_id, other)
        table.tell(
            SwarmShown(await _members(table, *linked), broken=(character.who,), cause=reason)
        )
