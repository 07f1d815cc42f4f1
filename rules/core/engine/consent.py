"""Doing something with another player's character, or at a loss, takes that player's button."""

from abc import abstractmethod
from collections.abc import Iterable

from rules.core.base.people import Person, Who
from rules.core.base.records import Tagged, Variant
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event, Notice
from rules.core.engine.losses import Forewarned
from rules.core.engine.prompts import CANCEL, Question, ask
from rules.core.engine.table import Table

_AGREE = Button("agree", "Agree", "main")
_DECLINE = Button("decline", "Decline")
_GO_AHEAD = Button("go", "Go ahead", "danger")


class Proposal(Variant):
    """Something that happens once every owner has agreed."""

    __slots__ = ()

    @abstractmethod
    async def describe(self, table: Table) -> Event:
        """What would happen. Refuses if it no longer can."""

    @abstractmethod
    async def carry_out(self, table: Table) -> None: ...


class ConsentAsked(Tagged, Event):
    """A proposal, put to the owner of one character."""

    who: Who
    asker: Person
    proposal: Event


class Consent(Tagged, Question):
    """Waits on the owner of the first of `egos`; the rest are asked in turn."""

    proposal: Proposal
    asker: Person
    egos: tuple[str, ...]
    about: tuple[str, ...]

    @property
    def binding(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        who = (await table.ego(self.egos[0])).who
        described = await self.proposal.describe(table)
        return Posed(ConsentAsked(who, self.asker, described), (_AGREE, _DECLINE))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _AGREE.key:
            await _ask_next(table, self.proposal, self.asker, self.egos[1:], self.about)
        else:
            who = (await table.ego(self.egos[0])).who
            table.tell(Notice(f"{who.name} declines", about=(who,)))


class LossWarning(Tagged, Question):
    """Waits on the player who stands to lose, before the owners of `others` are asked."""

    proposal: Proposal
    others: tuple[str, ...]

    @property
    def binding(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        return Posed(await self.proposal.describe(table), (_GO_AHEAD, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        await with_consent(table, self.proposal, self.others)


async def with_warning(
    table: Table, proposal: Proposal, loser_id: str | None, others: tuple[str, ...] = ()
) -> None:
    """As `with_consent` of `others`, but a `Forewarned` proposal goes first to its loser.

    With no `loser_id` it goes to the GMs.
    """
    if isinstance(await proposal.describe(table), Forewarned):
        await ask(table, LossWarning(proposal, others), ego_id=loser_id, about=others)
    else:
        await with_consent(table, proposal, others)


async def with_consent(table: Table, proposal: Proposal, ego_ids: Iterable[str]) -> None:
    """Carry out a proposal, after asking the owners of those egos that the actor can't act as."""
    egos = tuple(ego_ids)
    await _ask_next(table, proposal, table.actor, egos, egos)


async def _ask_next(
    table: Table, proposal: Proposal, asker: Person, egos: tuple[str, ...], about: tuple[str, ...]
) -> None:
    unasked = []
    for ego_id in egos:
        ego = await table.ego(ego_id)
        if not table.controls(ego) and not (ego.owner and ego.owner.id == asker.id):
            unasked.append(ego_id)
    if unasked:
        await ask(
            table, Consent(proposal, asker, tuple(unasked), about), ego_id=unasked[0], about=about
        )
    else:
        await proposal.carry_out(table)
