"""One campaign's documents: read on demand, held while the action runs, and written at its end."""

import secrets
from collections import defaultdict
from collections.abc import Container, Iterator
from contextlib import contextmanager
from functools import lru_cache

from data.store.database import Row, Statement
from data.store.journal import SqlJournal
from data.store.session import Session
from rules.core.base.records import Address, Document, decode, document_kind, encode
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego, Listing
from rules.core.engine.store import D

MAX_STEPS = 100_000  # Look-ups in one action.
_ROSTER = "roster"

# One query brings a document and those that are wanted next.
_WITH_COMPANIONS = """
    WITH RECURSIVE found (kind, id, companions, body) AS (
        SELECT NULL, NULL, ?2, NULL
        UNION
        SELECT d.kind, d.id, d.companions, d.body
        FROM found, json_each(found.companions) AS wanted CROSS JOIN documents AS d
        WHERE d.campaign_id = ?1
          AND d.kind = json_extract(wanted.value, '$[0]')
          AND d.id = json_extract(wanted.value, '$[1]')
    )
    SELECT kind, id, body FROM found WHERE body NOT NULL"""


@lru_cache(maxsize=32)  # Autocomplete asks again at every keystroke.
def _listed(listings: str) -> tuple[Listing, ...]:
    return decode(tuple[Listing, ...], f"[{listings}]")


class Documents:
    """The `Store` that rules use. Given the `kinds` that are stored, it looks for no others."""

    def __init__(self, sql: Session, campaign_id: int, kinds: Container[str] | None = None) -> None:
        self._sql = sql
        self._campaign_id = campaign_id
        self._stored: dict[Address, Document | None] = {}
        self._written: dict[Address, Document | None] = {}
        self._found: dict[tuple[type[Document], str], list[Address]] = {}
        # For each put or removal: where, whether it was the first there, and what it replaced.
        self._log: list[tuple[Address, bool, Document | None]] = []
        self._first_written: dict[Address, int] = {}
        self._keyed: defaultdict[tuple[str, str], set[Address]] = defaultdict(set)  # Of `_written`.
        self._kinds = kinds
        self._roster: tuple[Listing, ...] | None = None
        self._steps = 0
        self.read: set[Address] = set()
        self.journal = SqlJournal(sql, campaign_id, self)

    def new_id(self) -> str:
        return secrets.token_hex(8)

    async def load(self, *addresses: Address) -> None:
        """Have those documents and their companions at hand. That does not count as reading."""
        rows = await self._sql.execute_fetchall(
            _WITH_COMPANIONS, (self._campaign_id, encode(addresses))
        )
        held = [self._stored[self._hold(document_kind(kind), *rest)] for kind, *rest in rows]
        companions = (at for document in held if document for at in document.companions())
        for address in (*addresses, *companions):
            self._stored.setdefault(address, None)

    async def get(self, kind: type[D], document_id: str) -> D | None:
        await self._step()
        address = kind.address_of(document_id)
        self.read.add(address)
        if self._has_none(kind):
            self._stored[address] = None
        elif address not in self._stored and address not in self._written:
            await self.load(address)
        document = self._current(address)
        return document if isinstance(document, kind) else None

    async def find(self, kind: type[D], key: str) -> list[D]:
        await self._step()
        if self._has_none(kind):
            self._found[kind, key] = []
        elif (kind, key) not in self._found:
            rows = await self._sql.execute_fetchall(
                """SELECT id, body
                   FROM document_keys CROSS JOIN documents USING (campaign_id, kind, id)
                   WHERE campaign_id = ? AND kind = ? AND key = ? ORDER BY number""",
                (self._campaign_id, kind.stored_as, key),
            )
            addresses = []
            for row in rows:
                await self.give_way()
                addresses.append(self._hold(kind, *row))
            self._found[kind, key] = addresses
        stored, keyed = self._found[kind, key], self._keyed[kind.stored_as, key]
        found = [at for at in stored if at in keyed or at not in self._written]
        found += sorted(keyed.difference(stored), key=self._first_written.__getitem__)
        self.read.update(found)
        return [document for at in found if isinstance(document := self._current(at), kind)]

    async def everything(self) -> list[Document]:
        rows = await self._sql.execute_fetchall(
            "SELECT kind, id, body FROM documents WHERE campaign_id = ? ORDER BY number",
            (self._campaign_id,),
        )
        stored: dict[Address, None] = {}
        for kind, *rest in rows:
            await self._sql.give_way()
            stored[self._hold(document_kind(kind), *rest)] = None
        return [document for at in stored | self._written if (document := self._current(at))]

    async def roster(self) -> list[Listing]:
        if self._roster is None:
            ((listings,),) = await self._sql.execute_fetchall(
                """SELECT group_concat(listing) FROM documents INDEXED BY listings
                   WHERE campaign_id = ? AND listing NOT NULL""",
                (self._campaign_id,),
            )
            self._roster = _listed(listings or "")
        return list(self._roster)

    def put(self, document: Document) -> None:
        self._write(document.address, document)

    def remove(self, document: Document) -> None:
        self._write(document.address, None)

    def written(self, since: int = 0) -> list[Address]:
        return [address for address, _, _ in self._log[since:]]

    async def give_way(self) -> None:
        await self._sql.give_way()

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
        read = set(self.read)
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
            before = self._stored.get(address)
            # Compared as text: equal dicts can differ in order, which a sheet shows.
            if document is not before and encode(document) != encode(before):
                earlier[address] = before
        return earlier

    async def writes(self, earlier: dict[Address, Document | None]) -> Statement:
        """What brings the file from those earlier versions to the present ones."""
        rows: list[Row] = []
        for address in earlier:
            await self.give_way()
            if (now := self._written[address]) is None:
                rows.append((self._campaign_id, *address, None, None, None, None))
            else:
                listing = encode(now.listing) if isinstance(now, Ego) else None
                parts = map(encode, (now.companions(), sorted(now.keys()), now))
                rows.append((self._campaign_id, *address, listing, *parts))
        return "INSERT INTO saved_documents VALUES (?, ?, ?, ?, ?, ?, ?)", rows

    def footprint(self) -> set[str]:
        """All that has been looked at or for. A change that has none of it alters nothing seen."""
        searched = (f"{kind.stored_as}/{key}" for kind, key in self._found)
        listed = [_ROSTER] if self._roster is not None else []
        return {*map(":".join, self._stored), *searched, *listed}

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

    def _has_none(self, kind: type[Document]) -> bool:
        return self._kinds is not None and kind.stored_as not in self._kinds

    async def _step(self) -> None:
        """Let other campaigns have their turn, and stop an action that runs on and on."""
        await self._sql.give_way()
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise Refusal("That is more than one action can do. Try it in smaller steps.")

    def _hold(self, kind: type[Document], document_id: str, body: str) -> Address:
        address = kind.address_of(document_id)
        if address not in self._stored:
            self._stored[address] = decode(kind, body)
        return address

    def _current(self, address: Address) -> Document | None:
        return self._written[address] if address in self._written else self._stored[address]
