"""Reveal: posting one secret card to the channel, with what followed from it."""

from abc import abstractmethod

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import rewrite, walk
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego
from rules.core.engine.events import Event, Report, SecretRoll, Visibility
from rules.core.engine.recall import first_told, is_unthreaded, stored_report, story
from rules.core.engine.secrets import CHANNEL, view
from rules.core.engine.table import Table


class Confided(Event):
    """An event that tells of a secret on a sheet. Revealing it lifts the secret."""

    __slots__ = ()

    @property
    def stands_alone(self) -> bool:
        return True

    @abstractmethod
    async def disclose(self, table: Table) -> None:
        """Lift the secret, and tell of that in place of this."""


async def reveal(table: Table, report_id: str) -> None:
    table.require_gm("reveal a secret roll")
    card = await stored_report(table, report_id)
    if await table.store.journal.is_undone(card.root):
        raise Refusal("That was undone, so there is nothing to reveal.")
    thread = _thread(card, await first_told(table, card.root))
    secret = [await _unhidden(table, r) for r in await story(table, thread) if not r.revealed]
    if not secret:
        raise Refusal("That has been revealed already.")
    shown = [report for report in secret if view(replace(report, revealed=True), CHANNEL)]
    if not shown:
        raise Refusal(
            "That is about a hidden NPC, so the channel would see none of it. "
            "Use /npc reveal first."
        )
    events = [event for report in shown for event in report.events]
    if plain := tuple(event for event in events if not isinstance(event, Confided)):
        table.repeat(replace(shown[0], events=plain, offer=None, readers=()))
    for event in events:
        if isinstance(event, Confided):
            await event.disclose(table)
    withheld = {report.id for report in secret} - {report.id for report in shown}
    for report in thread:
        if report.id not in withheld:
            await table.store.journal.rewrite(
                replace(await _unhidden(table, report), revealed=True)
            )


def _thread(card: Report, told: list[Report]) -> list[Report]:
    """The secret reports that a card stands for.

    The channel's note stands for its whole roll. Any other card stands for what its message
    shows, and for what came of answering it before the same readers.
    """
    secret = [report for report in told if report.audience.is_secret]
    for note in card.events:
        if isinstance(note, SecretRoll):
            visibility = Visibility.BLIND if note.blind else Visibility.PRIVATE
            return [report for report in secret if report.audience.visibility is visibility]
    if is_unthreaded(card):
        return secret
    thread, asked, answering = [], set[str](), ""
    for report in secret:
        if report.audience.visibility is not card.audience.visibility:
            continue
        answering = report.follows or answering  # Only the first report of an answer says so.
        if report.id == card.id or answering in asked:
            asked |= {report.offer.prompt_id} if report.offer else set()
            thread.append(report)
        elif report.id in card.above:
            thread.append(report)
    return thread


async def _unhidden(table: Table, report: Report) -> Report:
    """A report in which the NPCs that have been revealed since go by their names."""
    hidden = {part.id for part in walk(report.events) if isinstance(part, Who) and part.alias}
    egos = [await table.store.get(Ego, ego_id) for ego_id in hidden]
    known = {ego.id for ego in egos if ego and not ego.alias}
    return rewrite(
        report, lambda p: replace(p, alias="") if isinstance(p, Who) and p.id in known else p
    )
