"""Forks saying that they have come within 40 m, or moved apart."""

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.consent import Proposal, with_consent
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.identity.psi.conjoin import (
    kin_audience,
    offer_conjoin,
    time_apart,
    unattuned,
    withdraw_offer,
)
from rules.identity.psi.nearness import FORK_SLEIGHTS, Nearness, near_to
from rules.identity.psi.sleights import CONJOIN, SYNCHRONEITY
from rules.identity.psi.synchroneity import partners
from rules.play.roster.finding import named
from rules.play.roster.lineage import known_kin, pair_id


class ComeNear(Tagged, Proposal):
    """Two forks come within 40 m."""

    pair: tuple[str, str]
    apart: int | None = None

    async def describe(self, table: Table) -> Event:
        one, other = [await table.character(ego_id) for ego_id in self.pair]
        title = f"{one.name} comes within 40 m of {other.name}"
        return Notice(title, about=(one.who, other.who))

    async def carry_out(self, table: Table) -> None:
        one, other = [await table.character(ego_id) for ego_id in self.pair]
        if not await table.store.get(Nearness, pair_id(*self.pair)):
            table.store.put(Nearness(pair_id(*self.pair), self.pair))
        in_sync = other.ego in await partners(table, one.ego)
        lines = (
            f"{SYNCHRONEITY}: one Initiative, and a bonus with the extra “in sync”." * in_sync,
            "/psi apart says when they no longer are.",
        )
        title = f"{one.name} and {other.name} are within 40 m"
        table.tell(Notice(title, lines, about=(one.who, other.who)))
        await offer_conjoin(table, *self.pair, apart=self.apart)


async def come_near(table: Table, one: Character, typed: str) -> None:
    other = await _fork_of(table, one, typed)
    reasons = [unattuned(one, other, sleight) for sleight in FORK_SLEIGHTS]
    if all(reasons):
        raise Refusal(
            f"Nearness matters only to forks who share a sleight for it. {' '.join(reasons)}"
        )
    with table.addressing(await kin_audience(table, one, other)):
        await with_consent(table, ComeNear((one.id, other.id)), (one.id, other.id))


async def move_apart(table: Table, one: Character, typed: str) -> None:
    other = await _fork_of(table, one, typed)
    pair = await table.store.get(Nearness, pair_id(one.id, other.id))
    if pair is None:
        raise Refusal(f"{one.name} has not been declared near {other.name}.")
    were_in_sync = other.ego in await partners(table, one.ego)
    table.store.remove(pair)
    await withdraw_offer(table, one.id, other.id)
    ended = were_in_sync and other.ego not in await partners(table, one.ego)
    with table.addressing(await kin_audience(table, one, other)):
        title, lines = f"{one.name} and {other.name} move apart", (f"{SYNCHRONEITY} ends.",)
        table.tell(Notice(title, lines if ended else (), about=(one.who, other.who)))


async def call_conjoin(table: Table, one: Character, typed: str, apart: str | None) -> None:
    """Conjoin on request, which also says that the two are near."""
    other = await _fork_of(table, one, typed)
    if reason := unattuned(one, other, CONJOIN):
        raise Refusal(reason)
    with table.addressing(await kin_audience(table, one, other)):
        override = read_duration(table, apart) if apart else None
        if not (override if apart else await time_apart(table, one.id, other.id)):
            raise Refusal("By the clock they have no time apart. Give it in the apart option.")
        if other.id in await near_to(table, one.ego):
            await offer_conjoin(table, one.id, other.id, apart=override)
        else:
            await with_consent(table, ComeNear((one.id, other.id), override), (one.id, other.id))


async def _fork_of(table: Table, one: Character, typed: str) -> Character:
    other = await named(table, typed)
    if other.id == one.id or not await known_kin(table, one.ego, other.ego, table.viewer):
        raise Refusal(f"{other.name} is not another fork of {one.name}.")
    return other
