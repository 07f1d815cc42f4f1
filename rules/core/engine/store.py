"""What the rules need from storage. `data.store` provides it."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from typing import Protocol, TypeVar

from rules.core.base.people import Person
from rules.core.base.records import Address, Document, Record
from rules.core.characters.ego import Listing
from rules.core.engine.campaign import Campaign
from rules.core.engine.events import Report

T = TypeVar("T")
D = TypeVar("D", bound=Document)


class JournalEntry(Record):
    """One line of the journal. An action is its first entry and all that share that root."""

    number: int
    root: str
    opens_root: bool
    actor: Person
    command: str
    rolled: bool
    changed: frozenset[Address]
    read: frozenset[Address]


class Restoration(Record):
    """One document as it is, and as undoing would leave it."""

    now: Document | None
    then: Document | None


class Logged(Record):
    """One interaction that was part of an action, with all that was said to it."""

    number: int
    interaction_id: int  # Below zero, for one that came in with an import.
    actor: Person
    as_gm: bool
    command: str
    channel_id: int
    undone: bool
    reports: tuple[Report, ...]


class Venue(Record):
    """A campaign as its server knows it. Its places are channels and categories."""

    id: int
    name: str
    places: tuple[int, ...]


class Server(Protocol):
    """The campaigns of one server."""

    async def venues(self) -> list[Venue]:
        """The server's campaigns, oldest first."""

    async def create_campaign(self, name: str, campaign: Campaign) -> int: ...

    async def rename(self, campaign_id: int, name: str) -> None: ...

    async def tie(self, place_id: int, campaign_id: int | None) -> None: ...

    async def erase(self, campaign_id: int) -> None: ...

    def visiting(self, campaign_id: int) -> AbstractAsyncContextManager["Store"]:
        """Another campaign's documents. What is changed in them is saved, and not journalled."""


class Journal(Protocol):
    """The record of a campaign's actions."""

    async def standing(self, limit: int) -> list[JournalEntry]:
        """The latest entries of actions that have not been undone, oldest first."""

    async def log(self, limit: int, before: int | None = None) -> list[Logged]:
        """The latest entries of actions, undone ones too, from before that number, newest first."""

    async def numbered(self, numbers: Collection[int]) -> list[Logged]:
        """Those of the entries that are still there, newest first."""

    async def restorations(self, roots: Collection[str]) -> list[Restoration]:
        """The documents that undoing those actions would change."""

    async def mark_undone(self, roots: Collection[str]) -> None: ...

    async def is_undone(self, root: str) -> bool: ...

    async def seal(self) -> None:
        """Put all that has happened out of undo's reach. It stays in the history."""

    async def adopt(self, history: Iterable[Logged]) -> None:
        """Add entries from elsewhere, oldest first, as sealed history."""

    async def forget(self, user_id: int, ego_ids: Collection[str]) -> bool:
        """Delete what that user did, and all that names them or those egos. Was any an action?"""

    async def report(self, report_id: str) -> Report | None: ...

    async def posing(self, root: str, prompt_id: str) -> Report | None:
        """The report of that action which put a prompt's question."""

    async def reports(self, root: str) -> list[Report]: ...

    async def answered(self, interaction_id: int) -> list[Report]:
        """What one command or press was answered with."""

    async def rewrite(self, report: Report) -> None: ...


class Store(Protocol):
    """One campaign's documents, inside one transaction. Reads see earlier writes."""

    @property
    def journal(self) -> Journal: ...

    def new_id(self) -> str:
        """An id that is random, and never reused."""

    async def get(self, kind: type[D], document_id: str) -> D | None: ...

    async def find(self, kind: type[D], key: str) -> list[D]:
        """The documents whose `keys()` hold that key, oldest first."""

    async def everything(self) -> list[Document]:
        """The whole campaign, oldest first. Only for moving or erasing it."""

    async def roster(self) -> list[Listing]:
        """Every ego, in short, as the action found them."""

    def put(self, document: Document) -> None:
        """Save a new document, or a new version of one that was read."""

    def remove(self, document: Document) -> None: ...

    def written(self, since: int = 0) -> list[Address]:
        """The address of each put and removal so far, in order, less that many of the first."""

    async def give_way(self) -> None:
        """Let other campaigns have their turn, in long work that looks nothing up."""

    async def apart(self, work: Callable[[], T]) -> T:
        """Have a long sum, which can't give way, done in a thread. It must not touch the table."""

    def checkpoint(self) -> AbstractContextManager[None]:
        """Take back all that is put or removed inside it, if that raises."""

    def glancing(self) -> AbstractContextManager[None]:
        """Read meanwhile without depending on it, so that undoing it leaves this action be."""

    def depend_on(self, document: Document) -> None:
        """Note that the action would have gone otherwise without this document."""
