"""One campaign's documents as an action sees them, with its changes held until its end."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from data.store import chores
from data.store.caches import Cache
from data.store.database import Row
from data.store.journal import SqlJournal
from data.store.session import Session
from rules.core.base.records import Address, Document, encode
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego, Listing
from rules.core.engine.store import D, T

MAX_STEPS = 100_000  # Look-ups in one action.
_STEPS_AT_ONCE = 16
_ROSTER = "roster"


class Documents:
    """The `Store` that rules use: one action's changes, over a cache."""

    def __init__(self, sql: Session, cache: Cache) -> None:
        self._sql = sql
        self._cache = cache
        self._stored: dict[Address, Document | None] = {}  # What this action has asked for.
        self._written: dict[Address, Document | None] = {}
        self._searched: set[str] = set()
        self._new_ids: set[str] = set()
        # For each put or removal: where, whether it was the first there, and what it replaced.
        self._log: list[tuple[Address, bool, Document | None]] = []
        self._first_written: dict[Address, int] = {}
        self._keyed: defaultdict[tuple[str, str], set[Address]] = defaultdict(set)  # Of `_written`.
        self._steps = 0
        self.read: set[Address] = set()
        self.journal = SqlJournal(sql, cache.campaign_id, self)

    def new_id(self) -> str:
        self._new_ids.add(new := secrets.token_hex(8))
        return new

    async def get(self, kind: type[D], document_id: str) -> D | None:
        await self._step()
        address = kind.address_of(document_id)
        self.read.add(address)
        if address in self._written:
            document = self._written[address]
        else:
            document = self._stored[address] = await self._cache.get(self._sql, address)
        return document if isinstance(document, kind) else None

    async def find(self, kind: type[D], key: str) -> list[D]:
        await self._step()
        self._searched.add(f"{kind.stored_as}/{key}")
        stored = self._noted(await self._cache.find(self._sql, kind.stored_as, key))
        keyed = self._keyed[kind.stored_as, key]
        found = [at for at in stored if at in keyed or at not in self._written]
        found += sorted(keyed.difference(stored), key=self._first_written.__getitem__)
        self.read.update(found)
        return [document for at in found if isinstance(document := self._current(at), kind)]

    async def everything(self) -> list[Document]:
        stored = self._noted(await self._cache.everything(self._sql))
        return [document for document in (stored | self._written).values() if document]

    async def roster(self) -> list[Listing]:
        self._searched.add(_ROSTER)
        return list(await self._cache.roster(self._sql))

    def put(self, document: Document) -> None:
        self._write(document.address, document)

    def remove(self, document: Document) -> None:
        self._write(document.address, None)

    def written(self, since: int = 0) -> list[Address]:
        return [address for address, _, _ in self._log[since:]]

    async def give_way(self) -> None:
        await self._sql.give_way()

    async def apart(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    @contextmanager
    def checkpoint(self) -> Iterator[None]:
        kept = len(self._log)
        try:
            yield
        except Exception:
            while len(self._log) > kept:
                address, was_first, before = self._log.pop()
                self._set(address, before)
                if was_first:
                    del self._written[address]
            raise

    @contextmanager
    def glancing(self) -> Iterator[None]:
        read, self.read = self.read, set()
        try:
            yield
        finally:
            self.read = read

    def depend_on(self, document: Document) -> None:
        self.read.add(document.address)

    def egos(self) -> list[Ego]:
        """Each ego that the action has touched, both as it found it and as it left it."""
        documents = (*self._stored.values(), *self._written.values())
        return [document for document in documents if isinstance(document, Ego)]

    async def earlier(self) -> dict[Address, Document | None]:
        """The stored version of each document that has changed, or None where there is none."""
        earlier = {}
        for address, document in self._written.items():
            await self.give_way()
            is_new = address[1] in self._new_ids
            before = None if is_new else await self._cache.get(self._sql, address)
            # Compared as text: equal dicts can differ in order, which a sheet shows.
            if document is not before and encode(document) != encode(before):
                earlier[address] = before
        return earlier

    async def save(self, earlier: dict[Address, Document | None]) -> None:
        """Queue what brings the file from those earlier versions to the present ones."""
        rows: list[Row] = []
        campaign_id = self._cache.campaign_id
        for address in earlier:
            await self.give_way()
            if (now := self._written[address]) is None:
                rows.append((campaign_id, *address, None, None, None))
            else:
                listing = encode(now.listing) if isinstance(now, Ego) else None
                parts = map(encode, (sorted(now.keys()), now))
                rows.append((campaign_id, *address, listing, *parts))
        if len(rows) > chores.BATCH:
            self._sql.leave(chores.chore(campaign_id, chores.Chore.SAVE_DOCUMENTS, rows))
        else:
            self._sql.queue((chores.SAVED_DOCUMENT, rows))

    def footprint(self) -> set[str]:
        """All that has been looked at or for. A change that has none of it alters nothing seen."""
        return {*map(":".join, self._stored), *self._searched}

    def footprint_of(self, earlier: dict[Address, Document | None]) -> set[str]:
        """Each way in which a look could meet those changes."""
        marks = set(map(":".join, earlier))
        for address in earlier:
            if now := self._written[address]:
                marks.update(f"{now.stored_as}/{key}" for key in now.keys())  # noqa: SIM118
        return marks | {_ROSTER for kind, _ in earlier if kind == Ego.stored_as}

    def _write(self, address: Address, document: Document | None) -> None:
        if is_first := address not in self._written:
            self._first_written[address] = len(self._log)
        self._log.append((address, is_first, self._written.get(address)))
        self._set(address, document)

    def _set(self, address: Address, document: Document | None) -> None:
        before = self._written.get(address)
        for key in before.keys() if before else ():
            self._keyed[address[0], key].discard(address)
        for key in document.keys() if document else ():
            self._keyed[address[0], key].add(address)
        self._written[address] = document

    async def _step(self) -> None:
        """Let other campaigns have their turn, and stop an action that runs on and on."""
        self._steps += 1
        if self._steps % _STEPS_AT_ONCE == 0:
            await self._sql.give_way()
        if self._steps > MAX_STEPS:
            raise Refusal("That is more than one action can do. Try it in smaller steps.")

    def _noted(self, documents: list[Document]) -> dict[Address, Document | None]:
        by_address: dict[Address, Document | None] = {each.address: each for each in documents}
        self._stored |= by_address
        return by_address

    def _current(self, address: Address) -> Document | None:
        return self._written[address] if address in self._written else self._stored[address]
