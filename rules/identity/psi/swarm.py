"""Making and breaking Swarm Mind links. The bot has no map, so a link stands for 40 m."""

from typing import Self

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.points import Gauge, gauge
from rules.core.characters.terms import Pool
from rules.core.engine.consent import Proposal
from rules.core.engine.events import Concealable, Event, Notice
from rules.core.engine.secrets import private_to
from rules.core.engine.table import Table
from rules.identity.psi.active import Ending, overtaken, stop
from rules.identity.psi.conjoin import offer_conjoin, withdraw_offer
from rules.identity.psi.links import (
    insiders,
    is_marked,
    is_secret,
    leave_note,
    mark,
    peer,
    propose,
    reach,
)
from rules.identity.psi.possession import possession_of
from rules.identity.psi.sleights import SWARM_AID, SWARM_MIND, SYNCHRONEITY, cannot_use, knows
from rules.identity.psi.swarm_power import recall_loans
from rules.identity.psi.synchroneity import partners
from rules.play.roster.aliases import targeted

_LOST = "the link is lost"
_TELLS = (
    "The Flex that is left after a public spend, with any from Swarm Aid.",
    "A count that members share on the tracker.",
    "The host's wounds and weapons, on a possessor's public roll.",
    "A private roll shows none of these numbers.",
)


class Member(Record, Concealable):
    """One async of a swarm."""

    who: Who
    direct: tuple[Who, ...]
    relayed: tuple[Who, ...]
    aid: int = 0
    flex: Gauge | None = None
    borrowed: tuple[str, ...] = ()
    in_sync: tuple[Who, ...] = ()
    possessing: Who | None = None

    def masked(self, user_id: int | None) -> Self:
        return type(self)(self.who, self.direct, self.relayed) if self.who.alias else self


class SwarmShown(Tagged, Event):
    """Who is linked to whom, after a link was made or broken, or on request."""

    members: tuple[Member, ...]
    made: tuple[Who, ...] = ()
    broken: tuple[Who, ...] = ()
    cause: str = ""
    ended: tuple[Ending, ...] = ()
    secret: bool = False

    @property
    def survives_masking(self) -> bool:
        return True  # A hidden NPC makes a swarm secret, so only its own players are told.


class Link(Tagged, Proposal):
    """Two asyncs come within range."""

    first: str
    second: str

    async def describe(self, table: Table) -> Event:
        one, other = await self.pair(table)
        shared = "Linked minds share thoughts, senses and memories while within 40 m."
        return Notice(
            f"Swarm link: {one.who.name} and {other.who.name}",
            (shared,),
            about=(one.who, other.who),
        )

    async def carry_out(self, table: Table) -> None:
        one, other = await self.pair(table)
        for ego, to in ((one.ego, other.id), (other.ego, one.id)):
            table.store.put(replace(ego, swarm_links=(*ego.swarm_links, to)))
        swarm = await reach(table, one.id)
        await mark(table, swarm, secret=await is_marked(table, swarm))
        if await is_secret(table, one.id):
            await _veil(table, swarm, discreet=True)
        audience = await insiders(table, one.id)
        leave_note(table, audience)
        with table.addressing(audience):
            table.tell(replace(await _shown(table, one.id), made=(one.who, other.who)))
            await offer_conjoin(table, one.id, other.id)

    async def pair(self, table: Table) -> tuple[Character, Character]:
        one, other = await table.character(self.first), await table.character(self.second)
        if one.id == other.id:
            raise Refusal("A link takes two asyncs. Name another one.")
        for character in (one, other):
            if reason := cannot_use(await table.at_home(character.ego), SWARM_MIND):
                known = not character.incognito
                raise Refusal(f"{character.name} can't link{f': {reason}' if known else ''}.")
        if other.id in one.ego.swarm_links:
            raise Refusal(f"{one.name} and {other.name} are linked already.")
        return one, other


async def link(table: Table, one: Character, typed: str) -> None:
    other = await targeted(table, typed)
    proposal = Link(one.id, other.id)
    await proposal.pair(table)
    # The asking must not tell an outsider that the other async is in a secret swarm.
    audience = await insiders(table, one.id)
    if other.ego.alias and audience.is_public:
        audience = private_to(one.ego)
    await propose(table, proposal, [one.id, other.id], audience)


async def unlink(table: Table, one: Character, typed: str) -> None:
    other = await peer(table, one, typed)
    leave_note(table, await insiders(table, one.id))
    await _break(table, {one.id: (other.id,)}, (one.who, other.who))


async def show_swarm(table: Table, character: Character) -> None:
    with table.addressing(await insiders(table, character.id)):
        table.tell(await _shown(table, character.id))


async def keep_secret(table: Table, character: Character, *, secret: bool) -> None:
    table.require_gm("keep a swarm secret")
    swarm = await reach(table, character.id)
    await mark(table, swarm, secret=secret)
    await _veil(table, swarm, discreet=await is_secret(table, character.id))
    with table.addressing(private_to(*swarm)):
        table.tell(await _shown(table, character.id))
        if secret:
            table.tell(Notice("What the others can still notice", _TELLS))


async def _veil(table: Table, swarm: list[Ego], *, discreet: bool) -> None:
    """Hide or show, on later rolls, the names of what the swarm has given its members."""
    for ego in swarm:
        possession = await possession_of(table, ego.id)
        conditions = tuple(
            replace(c, discreet=discreet)
            if c.lends or (possession and c.key.startswith(possession.tag))
            else c
            for c in ego.conditions
        )
        if conditions != ego.conditions:
            table.store.put(replace(ego, conditions=conditions))


async def _break(
    table: Table, cuts: dict[str, tuple[str, ...]], broken: tuple[Who, ...], cause: str = ""
) -> None:
    """Cut each of those asyncs' links to its others, and end all that hung on them."""
    audience, parted = await insiders(table, *cuts), dict[str, dict[str, None]]()
    for ego_id, others in cuts.items():
        for other in others:
            if other not in parted.setdefault(ego_id, {}):
                parted[ego_id][other] = parted.setdefault(other, {})[ego_id] = None
                await withdraw_offer(table, ego_id, other)
    before = {each: await table.sleeved(await table.ego(each)) for each in parted}
    for each, lost in parted.items():
        ego = await table.ego(each)
        kept = tuple(linked for linked in ego.swarm_links if linked not in lost)
        table.store.put(replace(ego, swarm_links=kept))
    ended = []
    for each in parted:
        ended += await _lapsed(table, each)
    remaining = [each for each in parted if not (cause and each in cuts)]
    for each in remaining:
        ended += await _losses(table, before[each], [before[other] for other in parted[each]])
    shown = await _shown(table, *remaining)
    with table.addressing(audience):
        table.tell(replace(shown, broken=broken, cause=cause, ended=tuple(ended)))


async def _lapsed(table: Table, ego_id: str) -> list[Ending]:
    """A sleight that is sustained on loan goes with the loan."""
    loans = await recall_loans(table, ego_id)
    stopped = [(active, await stop(table, active)) for active, _ in await overtaken(table, ego_id)]
    return [*loans, *(ending for active, ending in stopped if active.sustained)]


async def _losses(table: Table, before: Character, parted: list[Character]) -> list[Ending]:
    """What an async had from their links to those others, who may be past using any sleight."""
    after = await table.sleeved(await table.ego(before.id))
    flex, attuned = _aid(before) - _aid(after), {ego.id for ego in await partners(table, after.ego)}
    out_of_sync = knows(before, SYNCHRONEITY) and any(
        knows(other, SYNCHRONEITY) and other.id not in attuned for other in parted
    )
    lost = {f"{flex} Flex of {SWARM_AID}": flex, SYNCHRONEITY: out_of_sync}
    return [Ending(before.who, what) for what, holds in lost.items() if holds]


def _aid(character: Character) -> int:
    return sum(s.effects[Pool.FLEX] for s in character.having(Pool.FLEX) if s.name == SWARM_AID)


async def _shown(table: Table, *ego_ids: str) -> SwarmShown:
    members: dict[str, Member] = {}
    for ego_id in ego_ids:
        swarm = [] if ego_id in members else await reach(table, ego_id)
        members |= {ego.id: await _member(table, ego, swarm) for ego in swarm}
    return SwarmShown(tuple(members.values()), secret=await is_secret(table, *ego_ids))


async def _member(table: Table, ego: Ego, swarm: list[Ego]) -> Member:
    character, possession = await table.sleeved(ego), await possession_of(table, ego.id)
    host = possession.target if possession and possession.user == ego.id else None
    return Member(
        ego.who,
        tuple(other.who for other in swarm if other.id in ego.swarm_links),
        tuple(other.who for other in swarm if other.id not in (ego.id, *ego.swarm_links)),
        _aid(character),
        gauge(character, Pool.FLEX),
        tuple(c.lends for c in ego.conditions if c.lends),
        tuple(other.who for other in await partners(table, ego) if other.id in ego.swarm_links),
        (await table.ego(host)).who if host else None,
    )


async def part_company(table: Table, ego_ids: tuple[str, ...]) -> None:
    """Cut at one stroke the links of all who are leaving a swarm, where more than one is."""
    for ego_id in ego_ids:
        leaving = [ego for ego in await reach(table, ego_id) if ego.id in ego_ids]
        if leaving[1:]:
            cause = _LOST if any(ego.alias for ego in leaving) else "they have left play"
            cuts = {ego.id: ego.swarm_links for ego in leaving}
            await _break(table, cuts, tuple(ego.who for ego in leaving), cause)


async def review_links(table: Table, ego_id: str) -> None:
    character = await table.at_home(await table.ego(ego_id))
    linked = character.ego.swarm_links
    if not linked:
        return
    if reason := cannot_use(character, SWARM_MIND):
        hidden = _LOST if character.ego.alias else reason
        await _break(table, {ego_id: linked}, (character.who,), hidden)
        return
    ended = [ending for each in (ego_id, *linked) for ending in await _lapsed(table, each)]
    if ended:
        with table.addressing(await insiders(table, ego_id)):
            table.tell(replace(await _shown(table, ego_id), ended=tuple(ended)))
