"""Erasing a user's data, a campaign or a whole server. Nothing brings it back."""

from collections.abc import Container
from enum import StrEnum
from functools import partial

from msgspec.structs import replace

from rules.core.base.people import Person, Who
from rules.core.base.records import Document, Tagged, rewrite, walk
from rules.core.characters.continuity import Continuity
from rules.core.characters.diary import Diary
from rules.core.characters.ego import KEPT, Ego, Snapshot, State, sleeve_key
from rules.core.characters.morph import Morph
from rules.core.characters.portrait import Portrait
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.campaign import Seat
from rules.core.engine.events import Button, Notice
from rules.core.engine.prompts import CANCEL, Prompt, Question, ask
from rules.core.engine.table import Table
from rules.identity.exovirus.cases import InfectionCase
from rules.play.sheets.filings import Filings
from rules.play.sheets.membership import retire

NOBODY = Person(0, "Erased user")
ERASED_NAME = "Erased character"
_LASTING = "This can't be undone. Messages already posted in Discord stay there."


class Extent(StrEnum):
    """What is to be erased."""

    ME = "me"
    CAMPAIGN = "campaign"
    SERVER = "server"


class ConfirmErasure(Tagged, Question):
    """Says what will go, and waits for the go-ahead."""

    extent: Extent

    @property
    def waits(self) -> bool:
        return False

    async def pose(self, table: Table) -> Posed:
        table.is_aside = True
        if self.extent is Extent.ME:
            what = (
                "Your characters, your seat as a GM, and every entry of the history that is by you "
                "or names you or them, in every campaign here. Forks that others play stay.",
                "/undo then reaches nothing earlier. /character export saves a character first.",
            )
        else:
            table.require_manager()
            what = (
                "Every character, the clock, the GMs and the whole history.",
                "/campaign export saves a campaign first.",
            )
        notice = Notice(f"Erase {await self._subject(table)}?", (*what, _LASTING))
        return Posed(notice, (Button("erase", "Erase for good", "danger"), CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        subject = await self._subject(table)
        table.off_the_record = True
        if self.extent is Extent.ME:
            await erase_actor(table)
        else:
            for venue in await table.server.venues():
                if self.extent is Extent.SERVER or venue.id == table.campaign_id:
                    await table.server.erase(venue.id)
        table.tell(Notice(f"Erased {subject}"))
        if self.extent is not Extent.ME:
            table.speak_publicly()
            table.tell(Notice(f"{table.actor.name} has erased {subject}"))

    async def _subject(self, table: Table) -> str:
        if self.extent is Extent.CAMPAIGN:
            venues = await table.server.venues()
            return next(f"the campaign {v.name}" for v in venues if v.id == table.campaign_id)
        return f"all {'your' if self.extent is Extent.ME else 'ep2bot'} data on this server"


async def offer_erasure(table: Table, extent: Extent) -> None:
    table.answer_privately()
    await ask(table, ConfirmErasure(extent), user_id=table.actor.id)


async def erase_actor(table: Table) -> None:
    """Erase the actor from every campaign of the server."""
    table.off_the_record = True
    for venue in await table.server.venues():
        async with table.visiting(venue.id) as there:
            await _forget_actor(there)


async def _forget_actor(table: Table) -> None:
    user_id = table.actor.id
    theirs = {c.id: c for c in await table.store.roster() if c.owner_id == user_id}
    for listing in theirs.values():
        if (await table.ego(listing.id)).state in KEPT:
            await retire(table, listing.id, State.DELETED)
    if table.campaign.has_gm(user_id):
        table.change_campaign(gms=tuple(gm for gm in table.campaign.gms if gm.id != user_id))

    documents = await table.store.everything()
    bodies = {ego.morph_id for ego in documents if isinstance(ego, Ego) and ego.id in theirs}
    for document in documents:
        await table.store.give_way()
        if isinstance(document, Morph) and (document.id in bodies or document.keeper in theirs):
            if not await table.store.find(Ego, sleeve_key(document.id)):
                table.store.remove(document)
        elif _is_theirs(document, user_id, theirs):
            table.store.remove(document)
        else:
            table.store.put(rewrite(document, partial(_anonymous, user_id, theirs)))
    # Undo could bring back what was erased, and would misjudge a journal with gaps in it.
    if await table.store.journal.forget(user_id, theirs) or theirs:
        await table.store.journal.seal()


def _is_theirs(document: Document, user_id: int, ego_ids: Container[str]) -> bool:
    if isinstance(document, Continuity | Diary):
        return document.id in ego_ids
    if document.id in ego_ids:  # What is kept under an ego's id goes with it.
        return not isinstance(document, Ego)
    if isinstance(document, InfectionCase):
        return document.ego_id in ego_ids
    if isinstance(document, Filings):
        return user_id in walk(document)
    if isinstance(document, Portrait):
        return document.ego_id in ego_ids or document.given_by == user_id
    if isinstance(document, Prompt) and not document.question.standing:
        return user_id in walk(document)
    return isinstance(document, Seat) and document.id == str(user_id)


def _anonymous(user_id: int, ego_ids: Container[str], part: object) -> object:
    match part:
        case Person(id=NOBODY.id):  # `rewrite` has passed through its id already.
            return NOBODY
        case Who(id=ego_id) if ego_id in ego_ids:
            return Who(ego_id, ERASED_NAME)
        case Ego(id=ego_id) if ego_id in ego_ids:
            return _marker(part)
        case Diary():  # Another player's fork may have copies of what they wrote.
            return replace(part, entries=tuple(e for e in part.entries if e.author != NOBODY.id))
    return NOBODY.id if part == user_id else part


def _marker(ego: Ego) -> Ego:
    """What is left of an erased ego.

    No more than other people's forks need to find their place in the family.
    """
    return Ego(
        ego.id,
        ERASED_NAME,
        ego.aptitudes,
        state=ego.state,
        lineage=ego.lineage and replace(ego.lineage, then=Snapshot(ego.aptitudes)),
        merged_into=ego.merged_into,
    )
