"""Swarm Power: a linked async's sleight, for a point of Flex, until the link breaks."""

from msgspec.structs import replace

from rules.core.base.names import match
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal, listed
from rules.core.characters import points
from rules.core.characters.catalog import SleightEntry
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Trait
from rules.core.characters.points import Gauge
from rules.core.characters.terms import Pool
from rules.core.characters.traits import with_trait
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Audience, Event, Notice, Option, Visibility
from rules.core.engine.menus import MORE, paged_menu
from rules.core.engine.prompts import CANCEL, Question, ask
from rules.core.engine.table import Table
from rules.identity.psi.active import Ending
from rules.identity.psi.links import insiders, peer
from rules.identity.psi.sleights import (
    GAMMA_LEVEL,
    PSI,
    SWARM_MIND,
    SWARM_POWER,
    cannot_use,
    is_strain,
    knows,
    require,
    unfit_for,
)

_LOAN = "loan:"


class SleightBorrowed(Tagged, Event):
    """A sleight is on loan."""

    who: Who
    lender: Who
    sleight: str
    passive: bool
    flex: Gauge

    @property
    def survives_masking(self) -> bool:
        return not self.who.alias


class PickLoan(Tagged, Question):
    """Which of a linked async's sleights to borrow. Only the loan is told to `audience`."""

    ego_id: str
    lender: str
    audience: Audience
    page: int = 0

    @property
    def waits(self) -> bool:
        return False

    async def put(self, table: Table) -> None:
        table.answer_privately()
        await ask(table, self, ego_id=self.ego_id, about=(self.lender,))

    async def pose(self, table: Table) -> Posed:
        character = await table.character(self.ego_id)
        lender = await peer(table, character, self.lender)
        offered = on_offer(character, lender)
        options = [Option(s.name, s.name, f"psi-{s.level}") for s in offered]
        name = lender.ego.public_name
        line = "It costs 1 Flex." if offered else f"{name} has none that they could use and lack."
        shown = Notice(
            f"{character.name} draws on {name}'s sleights", (line,), (), (character.who,)
        )
        return Posed(shown, (*paged_menu("sleight", "Sleight", options, self.page), CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == MORE:
            await replace(self, page=self.page + 1).put(table)
            return
        with table.addressing(self.audience):
            await borrow(table, await table.character(self.ego_id), self.lender, answer.values[0])


def on_offer(character: Character, lender: Character) -> list[SleightEntry]:
    """The sleights that can be borrowed. What is on loan to the lender is not theirs to lend on."""
    own = filter(None, map(character.catalog.sleights.get, lender.ego.psi.sleights))
    return [s for s in own if not knows(character, s.name) and not unfit_for(character, s)]


def lender_of(condition: Condition) -> str:
    return condition.key.removeprefix(_LOAN).partition(":")[0]


async def borrow(table: Table, character: Character, other: str, typed: str | None) -> None:
    require(character, SWARM_POWER)
    lender = await peer(table, character, other)
    is_blank = lender.ego.owner is None and set(lender.ego.psi.sleights) <= {SWARM_MIND}
    with table.addressing(await insiders(table, character.id)):
        if is_blank:
            _deal_sleights(table, lender)
        if is_blank or typed is None:
            await PickLoan(character.id, lender.id, table.audience).put(table)
        else:
            _lend(table, character, lender, table.catalog.sleights[typed])


async def recall_loans(table: Table, ego_id: str) -> list[Ending]:
    """End an async's loans that have lost their link, their lender's sleight or Swarm Power."""
    character, ended = await table.at_home(await table.ego(ego_id)), []
    for loan in (c for c in character.ego.conditions if c.key.startswith(_LOAN)):
        lender = lender_of(loan)
        linked = lender in character.ego.swarm_links and not cannot_use(character, SWARM_POWER)
        if not (linked and match(loan.lends, (await table.ego(lender)).psi.sleights)):
            ego = await table.ego(ego_id)
            table.store.put(replace(ego, conditions=tuple(c for c in ego.conditions if c != loan)))
            ended.append(Ending(character.who, loan.name))
    return ended


def _lend(table: Table, character: Character, lender: Character, sleight: SleightEntry) -> None:
    if knows(character, sleight.name):
        raise Refusal(f"{character.name} has {sleight.name} already.")
    if not match(sleight.name, lender.ego.psi.sleights):
        raise Refusal(f"{lender.name} has no {sleight.name} of their own to lend.")
    if reason := unfit_for(character, sleight):
        raise Refusal(f"{character.name} can't use {sleight.name}: {reason}.")
    loan = Condition(
        f"Borrowed {sleight.name}",
        discreet=table.audience.is_secret,
        key=f"{_LOAN}{lender.id}:{sleight.name}",
        lends=sleight.name,
    )
    character = points.spend(character, Pool.FLEX).with_condition(loan)
    table.save(character)
    passive, flex = sleight.level == "chi", points.gauge(character, Pool.FLEX)
    table.tell(SleightBorrowed(character.who, lender.who, sleight.name, passive, flex))


def _deal_sleights(table: Table, npc: Character) -> None:
    """Deal 1d6 sleights at random, half of each kind. An odd one is psi-chi."""
    count, psi, dealt = table.dice.die(6), npc.ego.psi, list[str]()
    for level, number in (("chi", count - count // 2), ("gamma", count // 2)):
        deck = [
            s.name
            for s in table.catalog.sleights
            if s.level == level and not knows(npc, s.name)
            if s.strain is None or is_strain(psi.strain, s.strain)
        ]
        dealt += (deck.pop(table.dice.die(len(deck)) - 1) for _ in range(number))
    traits = with_trait(npc.ego.traits, Trait(PSI, GAMMA_LEVEL)) if count > 1 else npc.ego.traits
    table.save(npc.with_ego(psi=replace(psi, sleights=(*psi.sleights, *dealt)), traits=traits))
    with table.addressing(Audience(Visibility.BLIND)):
        title = f"{npc.name} has 1d6 = {count} more sleights"
        table.tell(Notice(title, (listed(dealt),), about=(npc.who,)))
