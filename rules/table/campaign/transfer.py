"""Taking a campaign to another server."""

from msgspec.structs import replace

from rules.core.base.records import Document, Record
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.ego import KEPT, Ego
from rules.core.engine.campaign import Campaign
from rules.core.engine.events import Notice
from rules.core.engine.prompts import Prompt
from rules.core.engine.store import Logged
from rules.core.engine.table import Table

HISTORY_TAKEN = 5000  # Entries.


class Packed(Record):
    """All of a campaign that is not its server's, with its history oldest first."""

    name: str
    documents: tuple[Document, ...]
    history: tuple[Logged, ...]
    history_is_whole: bool = True


async def pack(table: Table) -> Packed:
    table.require_gm("export the campaign")
    name = next(v.name for v in await table.server.venues() if v.id == table.campaign_id)
    documents = [d for d in await table.store.everything() if _travels(d)]
    latest = await table.store.journal.log(HISTORY_TAKEN + 1)
    history = tuple(reversed(latest[:HISTORY_TAKEN]))
    return Packed(name, tuple(documents), history, len(latest) <= HISTORY_TAKEN)


async def unpack(table: Table, packed: Packed) -> None:
    """Fill an unused campaign. Who its GMs are, and where its secrets go, stay this server's."""
    table.require_gm("import a campaign")
    if any(listing.state in KEPT for listing in await table.store.roster()):
        raise Refusal(
            "This channel's campaign has characters, which an import won't replace. "
            "Start an empty one with /campaign create, and import in its channel."
        )
    here = table.campaign
    for document in packed.documents:
        if isinstance(document, Campaign):
            ours = {"gms": here.gms, "gm_role": here.gm_role, "gm_channel": here.gm_channel}
            document = replace(document, **ours)
        table.store.put(document)
    table.is_aside = True
    await table.store.journal.seal()
    await table.store.journal.adopt(packed.history)
    kept = sum(isinstance(d, Ego) and d.state in KEPT for d in packed.documents)
    arrived = f"{counted(kept, 'character')}, the clock and {counted(len(packed.history), 'step')}"
    table.answer_privately()
    table.tell(
        Notice(
            f"{packed.name} has arrived",
            (
                f"It brought {arrived} of history, which /undo doesn't reach.",
                "Players have their own characters back. /character give hands one on.",
                "Buttons stayed behind: /pending posts the open ones again.",
            ),
        )
    )


def _travels(document: Document) -> bool:
    """A prompt that nothing hangs on can't be reached without its message."""
    return not isinstance(document, Prompt) or document.question.waits
