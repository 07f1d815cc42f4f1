"""The journal: who did what, what was said, and every changed document as it was before."""

import re
import secrets
import sys
import zlib
from collections.abc import Collection, Iterable

import msgspec
from msgspec.structs import replace

from data.store.chores import NEW_ENTRY, NEW_REPORT, Chore, chore, numbered_rows
from data.store.database import Row, Statement
from data.store.requests import Request
from data.store.session import Session
from rules.core.base.people import Person
from rules.core.base.records import Address, Document, decode, document_kind, encode
from rules.core.engine.events import Attachment, Report
from rules.core.engine.store import JournalEntry, Logged, Restoration, Store
from rules.core.engine.table import Table

_SAID = """SELECT user_id, state,
        (SELECT group_concat(body) FROM reports WHERE interaction_id = journal.interaction_id)
    FROM (SELECT ? AS number) LEFT JOIN journal USING (number)"""
_PAGE = 100  # Entries to a query.
_WORTH_PACKING = 100  # Characters.
_ID = re.compile(r"\w+")
_IN_ROOTS = "campaign_id = ? AND root IN (SELECT value FROM json_each(?)) AND +state = 'standing'"


class SqlJournal:
    """The `Journal` that rules use."""

    def __init__(self, sql: Session, campaign_id: int, documents: Store) -> None:
        self._sql = sql
        self._campaign_id = campaign_id
        self._documents = documents

    def record(
        self,
        request: Request,
        table: Table,
        reports: Iterable[Report],
        earlier: dict[Address, Document | None],
        read: set[Address],
        *,
        opens_root: bool,
    ) -> list[Statement]:
        """What writes an action's entry and its reports."""
        rolled = table.dice.rolled > 0
        is_action = (rolled or bool(earlier)) and not table.is_aside
        # A secret roll that changed nothing blocks no undo: the refusal would give it away.
        read = read if earlier or not table.audience.is_secret else set()
        entry = (
            self._campaign_id,
            request.interaction_id,
            request.channels[0],
            table.root,
            opens_root,
            table.actor.id,
            table.actor.name,
            table.is_gm,
            request.command,
            rolled,
            "standing" if is_action else "aside",
            encode(list(earlier) if is_action else []),
            encode(sorted(read - earlier.keys()) if is_action else []),
            _packed(encode(list(earlier.values()) if is_action else [])),
        )
        return [(NEW_ENTRY, [entry]), (NEW_REPORT, self._rows(request.interaction_id, reports))]

    async def answered(self, interaction_id: int) -> list[Report]:
        """What was said to an interaction, if it has been acted on."""
        return [r for r in await self._reports("interaction_id = ?", interaction_id) if r.events]

    async def standing(self, limit: int) -> list[JournalEntry]:
        rows = await self._sql.execute_fetchall(
            """SELECT number, root, opens_root, user_id, user_name, command, rolled, changed, read
               FROM journal INDEXED BY journal_of_actions
               WHERE campaign_id = ? AND state != 'aside' AND state = 'standing'
               ORDER BY number DESC LIMIT ?""",
            (self._campaign_id, limit),
        )
        addresses = frozenset[Address]
        return [
            JournalEntry(
                number,
                root,
                bool(opens_root),
                Person(user_id, name),
                command,
                bool(rolled),
                decode(addresses, changed),
                decode(addresses, read),
            )
            for number, root, opens_root, user_id, name, command, rolled, changed, read in rows
        ][::-1]

    async def log(self, limit: int, before: int | None = None) -> list[Logged]:
        found: list[Logged] = []
        while (wanted := min(_PAGE, limit - len(found))) > 0:
            latest = f"number < ? ORDER BY number DESC LIMIT {wanted}"
            page = await self._logged(latest, found[-1].number if found else before or sys.maxsize)
            found += page
            if len(page) < wanted:
                break
        return found

    async def numbered(self, numbers: Collection[int]) -> list[Logged]:
        among = "number IN (SELECT value FROM json_each(?)) ORDER BY number DESC"
        return await self._logged(among, encode(list(numbers)))

    async def restorations(self, roots: Collection[str]) -> list[Restoration]:
        rows = await self._sql.execute_fetchall(
            f"SELECT changed, earlier FROM journal WHERE {_IN_ROOTS} ORDER BY number",
            (self._campaign_id, encode(list(roots))),
        )
        earliest: dict[Address, msgspec.Raw] = {}
        for changed, earlier in rows:
            bodies = decode(list[msgspec.Raw], unpacked(earlier))
            for address, body in zip(decode(list[Address], changed), bodies, strict=True):
                earliest.setdefault(address, body)
        restorations = []
        for (name, document_id), body in earliest.items():
            kind, text = document_kind(name), bytes(body).decode()
            now = await self._documents.get(kind, document_id)
            if encode(now) != text:
                then = None if text == "null" else decode(kind, text)
                restorations.append(Restoration(now, then))
        return restorations

    async def mark_undone(self, roots: Collection[str]) -> None:
        undone = f"UPDATE journal SET state = 'undone' WHERE {_IN_ROOTS}"
        self._sql.queue((undone, [(self._campaign_id, encode(list(roots)))]))

    async def is_undone(self, root: str) -> bool:
        rows = await self._sql.execute_fetchall(
            "SELECT 1 FROM journal WHERE campaign_id = ? AND root = ? AND +state = 'undone'",
            (self._campaign_id, root),
        )
        return bool(rows)

    async def seal(self) -> None:
        self._leave(Chore.SEAL, await numbered_rows(self._sql, "journal", self._campaign_id))

    async def adopt(self, history: Iterable[Logged]) -> None:
        entries: list[Row] = []
        reports: list[Row] = []
        for serial, logged in enumerate(history, secrets.randbits(21)):
            await self._sql.give_way()
            # The file may hold the original too. A Discord id's time is above its lowest 22 bits.
            interaction_id = -(abs(logged.interaction_id) >> 22 << 22 | serial)
            told = [replace(report, id=self._documents.new_id()) for report in logged.reports]
            where = self._campaign_id, interaction_id, logged.channel_id
            root = told[0].root if told else ""
            who = logged.actor.id, logged.actor.name, logged.as_gm
            state = "undone" if logged.undone else "sealed"
            entries.append((*where, root, False, *who, logged.command, False, state, *["[]"] * 3))
            reports += self._rows(interaction_id, told)
        self._leave(Chore.ADD_ENTRIES, entries)
        self._leave(Chore.ADD_REPORTS, reports)

    async def forget(self, user_id: int, ego_ids: Collection[str]) -> bool:
        theirs, gone = {str(user_id), *ego_ids}, {}
        for row in await numbered_rows(self._sql, "journal", self._campaign_id):
            ((actor, state, said),) = await self._sql.execute_fetchall(_SAID, row[1:])
            if actor == user_id or not theirs.isdisjoint(_ID.findall(said or "")):
                gone[row] = state
        self._leave(Chore.DROP_ENTRIES, list(gone))
        self._leave(Chore.DROP_PLACEMENTS, [(self._campaign_id,)])
        return any(state != "aside" for state in gone.values())

    async def report(self, report_id: str) -> Report | None:
        return next(iter(await self._reports("id = ?", report_id)), None)

    async def posing(self, root: str, prompt_id: str) -> Report | None:
        rows = await self._sql.execute_fetchall(
            """SELECT body FROM reports
               WHERE campaign_id = ? AND root = ? AND json_extract(body, '$.offer.prompt_id') = ?
                   AND json_extract(body, '$.is_repeat') IS NOT 1
               ORDER BY number DESC LIMIT 1""",
            (self._campaign_id, root, prompt_id),
        )
        return next((decode(Report, body) for (body,) in rows), None)

    async def reports(self, root: str) -> list[Report]:
        return await self._reports("root = ?", root)

    async def rewrite(self, report: Report) -> None:
        self._sql.queue(("UPDATE reports SET body = ? WHERE id = ?", [(encode(report), report.id)]))

    async def _logged(self, condition: str, value: str | int) -> list[Logged]:
        rows = await self._sql.execute_fetchall(
            f"""SELECT number, interaction_id, user_id, user_name, as_gm, command, channel_id, state
                FROM journal INDEXED BY journal_of_actions
                WHERE campaign_id = ? AND state != 'aside' AND {condition}""",
            (self._campaign_id, value),
        )
        return [
            Logged(
                number,
                interaction,
                Person(user_id, name),
                bool(as_gm),
                command,
                channel,
                state == "undone",
                tuple(await self.answered(interaction)),
            )
            for number, interaction, user_id, name, as_gm, command, channel, state in rows
        ]

    def _leave(self, kind: Chore, rows: list[Row]) -> None:
        self._sql.leave(chore(self._campaign_id, kind, rows))

    def _rows(self, interaction_id: int, reports: Iterable[Report]) -> list[Row]:
        return [
            (self._campaign_id, interaction_id, report.id, report.root, encode(_unladen(report)))
            for report in reports
        ]

    async def _reports(self, condition: str, value: str | int) -> list[Report]:
        rows = await self._sql.execute_fetchall(
            f"SELECT body FROM reports WHERE campaign_id = ? AND {condition} ORDER BY number",
            (self._campaign_id, value),
        )
        return [decode(Report, body) for (body,) in rows]


def _packed(text: str) -> str | bytes:
    """Earlier versions are most of a journal, and only undo reads them."""
    if len(text) < _WORTH_PACKING:
        return text
    return zlib.compress(text.encode())


def unpacked(earlier: str | bytes) -> str:
    """An entry's `earlier` as JSON."""
    return earlier if isinstance(earlier, str) else zlib.decompress(earlier).decode()


def _unladen(report: Report) -> Report:
    """A report without the contents of its files, which are handed over once and can be large."""
    events = (replace(e, content=b"") if isinstance(e, Attachment) else e for e in report.events)
    return replace(report, events=tuple(events))
