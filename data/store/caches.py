"""What has been read of a campaign, kept for its next action for as long as its version holds."""

from collections.abc import Collection

from data.store.session import Session
from rules.core.base.records import Address, Document, decode, document_kind
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, Listing

MAX_HELD = 20_000  # Look-ups whose answers are kept, over all campaigns.
_LONG = 4_000  # A document counts as one look-up more for each so many characters.

# One step through the index for each kind.
_KINDS = """
    WITH RECURSIVE kinds (name) AS (
        SELECT '' UNION ALL
        SELECT (SELECT min(kind) FROM documents WHERE campaign_id = ? AND kind > name)
        FROM kinds WHERE name NOT NULL)
    SELECT name FROM kinds"""
_ONE = "SELECT body FROM documents WHERE campaign_id = ? AND kind = ? AND id = ?"
_KEYED = """SELECT id, body FROM document_keys CROSS JOIN documents USING (campaign_id, kind, id)
    WHERE campaign_id = ? AND kind = ? AND key = ? ORDER BY number"""
_ALL = "SELECT kind, id, body FROM documents WHERE campaign_id = ? ORDER BY number"
_LISTINGS = """SELECT group_concat(listing) FROM documents INDEXED BY listings
    WHERE campaign_id = ? AND listing NOT NULL"""


class Cache:
    """A campaign's stored documents at one version, each read when it is first wanted."""

    def __init__(self, campaign_id: int, version: int = 0) -> None:
        self.campaign_id = campaign_id
        self.version = version
        self.characters: dict[str, Character] = {}  # For `Table`, which checks each before use.
        self._kinds: set[str] | None = None
        self._documents: dict[Address, Document | None] = {}
        self._bulk: dict[Address, int] = {}  # Of the long ones, such as portraits.
        self._found: dict[tuple[str, str], list[Document]] = {}
        self._roster: tuple[Listing, ...] | None = None

    @property
    def size(self) -> int:
        look_ups = len(self._documents) + len(self._found) + len(self._roster or ())
        return look_ups + sum(self._bulk.values())

    async def get(self, sql: Session, address: Address) -> Document | None:
        if address not in self._documents:
            if not await self._has_any(sql, address[0]):
                return None
            rows = await sql.execute_fetchall(_ONE, (self.campaign_id, *address))
            self._documents[address] = next((self._held(*address, body) for (body,) in rows), None)
        return self._documents[address]

    async def find(self, sql: Session, kind: str, key: str) -> list[Document]:
        if (kind, key) not in self._found:
            if not await self._has_any(sql, kind):
                return []
            found = []
            for row in await sql.execute_fetchall(_KEYED, (self.campaign_id, kind, key)):
                await sql.give_way()
                found.append(self._held(kind, *row))
            self._found[kind, key] = found
        return self._found[kind, key]

    async def everything(self, sql: Session) -> list[Document]:
        found = []
        for row in await sql.execute_fetchall(_ALL, (self.campaign_id,)):
            await sql.give_way()
            found.append(self._held(*row))
        return found

    async def roster(self, sql: Session) -> tuple[Listing, ...]:
        if self._roster is None:
            ((listings,),) = await sql.execute_fetchall(_LISTINGS, (self.campaign_id,))
            self._roster = decode(tuple[Listing, ...], f"[{listings or ''}]")
        return self._roster

    def advance(self, changed: Collection[Address]) -> None:
        """Move on by one action. What it wrote will be read back, just as after a restart."""
        self.version += 1
        kinds = {kind for kind, _ in changed}
        for address in changed:
            self._documents.pop(address, None)
            self._bulk.pop(address, None)
        self._found = {at: found for at, found in self._found.items() if at[0] not in kinds}
        if self._kinds is not None:
            self._kinds |= kinds
        if Ego.stored_as in kinds:
            self._roster = None

    def drop_unstored_characters(self) -> None:
        """A forecast or a rehearsal makes some, each time under a new id."""
        for ego_id in [at for at in self.characters if (Ego.stored_as, at) not in self._documents]:
            del self.characters[ego_id]

    async def _has_any(self, sql: Session, kind: str) -> bool:
        """Most look-ups are for what the campaign has none of, such as a swarm or a portrait."""
        if self._kinds is None:
            self._kinds = {
                name for (name,) in await sql.execute_fetchall(_KINDS, (self.campaign_id,))
            }
        return kind in self._kinds

    def _held(self, kind: str, document_id: str, body: str) -> Document:
        document = self._documents.get((kind, document_id)) or decode(document_kind(kind), body)
        self._documents[kind, document_id] = document
        if bulk := len(body) // _LONG:
            self._bulk[kind, document_id] = bulk
        return document


class Caches:
    """Those of the campaigns that were used last. Every write to one raises its version."""

    def __init__(self) -> None:
        self._kept: dict[int, Cache] = {}  # The longest unused first.
        self._size = 0

    def take(self, campaign_id: int, version: int) -> Cache:
        """A cache for one action alone. If that fails, the cache goes with it."""
        kept = self._remove(campaign_id)
        return kept if kept and kept.version == version else Cache(campaign_id, version)

    def keep(self, cache: Cache) -> None:
        self._remove(cache.campaign_id)
        cache.drop_unstored_characters()
        if cache.size < MAX_HELD:
            self._kept[cache.campaign_id] = cache
            self._size += 1 + cache.size
        while self._size > MAX_HELD:
            self._remove(next(iter(self._kept)))

    def _remove(self, campaign_id: int) -> Cache | None:
        if kept := self._kept.pop(campaign_id, None):
            self._size -= 1 + kept.size
        return kept
