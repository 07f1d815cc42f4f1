"""One campaign's documents: read on demand, held while the action runs, and written at its end."""

import secrets
from collections.abc import Iterator

import aiosqlite

from data.store.journal import SqlJournal
from rules.characters.ego import Ego, Listing
from rules.engine.records import Document, decode, encode
from rules.engine.store import Address, D


def address_of(document: Document) -> Address:
    return type(document).__name__, document.id


class Documents:
    """The `Store` that rules use."""

    def __init__(self, sql: aiosqlite.Connection, campaign_id: int) -> None:
        self._sql = sql
        self._campaign_id = campaign_id
        self._stored: dict[Address, Document | None] = {}
        self._written: dict[Address, Document | None] = {}
        self.read: set[Address] = set()
        self.journal = SqlJournal(sql, campaign_id, self)

    def new_id(self) -> str:
        return secrets.token_hex(8)

    async def get(self, kind: type[D], document_id: str) -> D | None:
        address = kind.__name__, document_id
        self.read.add(address)
        if address not in self._stored and address not in self._written:
            rows = await self._sql.execute_fetchall(
                "SELECT body FROM documents WHERE campaign_id = ? AND kind = ? AND id = ?",
                (self._campaign_id, *address),
            )
            self._stored[address] = next((decode(kind, body) for (body,) in rows), None)
        document = self._current(address)
        return document if isinstance(document, kind) else None

    async def find(self, kind: type[D], key: str) -> list[D]:
        rows = await self._sql.execute_fetchall(
            """SELECT id, body FROM document_keys CROSS JOIN documents USING (campaign_id, kind, id)
               WHERE campaign_id = ? AND kind = ? AND key = ? ORDER BY number""",
            (self._campaign_id, kind.__name__, key),
        )
        addresses: dict[Address, None] = {}
        for document_id, body in rows:
            address = kind.__name__, document_id
            addresses[address] = None
            if address not in self._stored:
                self._stored[address] = decode(kind, body)
        found = [
            document
            for address in addresses | self._written
            if isinstance(document := self._current(address), kind) and key in document.keys()  # noqa: SIM118
        ]
        self.read.update(map(address_of, found))
        return found

    async def roster(self) -> list[Listing]:
        rows = await self._sql.execute_fetchall(
            """SELECT listing FROM documents INDEXED BY listings
               WHERE campaign_id = ? AND listing NOT NULL ORDER BY number""",
            (self._campaign_id,),
        )
        return decode(list[Listing], f"[{','.join(listing for (listing,) in rows)}]")

    def put(self, document: Document) -> None:
        self._written[address_of(document)] = document

    def remove(self, document: Document) -> None:
        self._written[address_of(document)] = None

    def depend_on(self, document: Document) -> None:
        self.read.add(address_of(document))

    def egos_read(self) -> list[Ego]:
        return [document for document in self._stored.values() if isinstance(document, Ego)]

    async def flush(self) -> dict[Address, Document | None]:
        """Write what changed. Returns the earlier version of each, or None where there was none."""
        earlier = {}
        old_keys: list[tuple[int, str, str, str]] = []
        new_keys: list[tuple[int, str, str, str]] = []
        for address, document in self._written.items():
            before = self._stored.get(address)
            # Equal dicts can differ in order, which a sheet shows.
            if document is before or encode(document) == encode(before):
                continue
            earlier[address] = before
            await self._write(address, before, document)
            old_keys += self._key_rows(before, but=document)
            new_keys += self._key_rows(document, but=before)
        if old_keys:
            await self._sql.executemany(
                "DELETE FROM document_keys WHERE (campaign_id, kind, key, id) = (?, ?, ?, ?)",
                old_keys,
            )
        if new_keys:
            await self._sql.executemany("INSERT INTO document_keys VALUES (?, ?, ?, ?)", new_keys)
        return earlier

    def _current(self, address: Address) -> Document | None:
        return self._written[address] if address in self._written else self._stored[address]

    async def _write(self, address: Address, before: Document | None, now: Document | None) -> None:
        where = "WHERE (campaign_id, kind, id) = (?, ?, ?)"
        place = (self._campaign_id, *address)
        if now is None:
            await self._sql.execute(f"DELETE FROM documents {where}", place)
            return
        statement = (
            f"UPDATE documents SET listing = ?, body = ? {where}"
            if before
            else "INSERT INTO documents (listing, body, campaign_id, kind, id) VALUES (?,?,?,?,?)"
        )
        listing = encode(now.listing) if isinstance(now, Ego) else None
        await self._sql.execute(statement, (listing, encode(now), *place))

    def _key_rows(
        self, document: Document | None, but: Document | None
    ) -> Iterator[tuple[int, str, str, str]]:
        if document:
            for key in document.keys() - (but.keys() if but else frozenset()):
                yield self._campaign_id, type(document).__name__, key, document.id
