"""The journal: who did what, what was said, and every changed document as it was before."""

import re
import secrets
import sys
from collections.abc import Collection, Iterable

import msgspec
from msgspec.structs import replace

from data.store.database import Row, Statement
from data.store.requests import Request
from data.store.session import Session
from rules.core.base.people import Person
from rules.core.base.records import Address, Document, decode, document_kind, encode
from rules.core.engine.events import Attachment, Report
from rules.core.engine.store import JournalEntry, Logged, Restoration, Store
from rules.core.engine.table import Table

_NEW_ENTRY = f"INSERT INTO journal VALUES (NULL{', ?' * 14})"
_NEW_REPORT = "INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?)"
_SEAL = """UPDATE journal SET changed = '[]', read = '[]', earlier = '[]',
        state = CASE state WHEN 'standing' THEN 'sealed' ELSE state END
    WHERE campaign_id = ? AND (state = 'standing' OR earlier != '[]' OR read != '[]')"""
_SAID = """SELECT user_id, state, interaction_id,
        (SELECT group_concat(body) FROM reports WHERE interaction_id = journal.interaction_id)
    FROM (SELECT ? AS number) LEFT JOIN journal USING (number)"""
_BOARDS_WITH_NO_REPORT = """DELETE FROM boards
    WHERE campaign_id = ? AND NOT EXISTS (SELECT 1 FROM reports WHERE id = report_id)"""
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
            encode(list(earlier.values()) if is_action else []),
        )
        reports = self._rows(request.interaction_id, table.reports)
        return [(_NEW_ENTRY, [entry]), (_NEW_REPORT, reports)]

    async def answered(self, interaction_id: int) -> list[Report]:
        """What was said to an interaction, if it has been acted on."""
        return await self._reports("interaction_id = ?", interaction_id)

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
        rows = await self._sql.execute_fetchall(
            """SELECT number, interaction_id, user_id, user_name, as_gm, command, channel_id, state,
                   (SELECT json_group_array(json(body)) FROM reports
                    WHERE reports.interaction_id = journal.interaction_id)
               FROM journal INDEXED BY journal_of_actions
               WHERE campaign_id = ? AND state != 'aside' AND number < ?
               ORDER BY number DESC LIMIT ?""",
            (self._campaign_id, before or sys.maxsize, limit),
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
                decode(tuple[Report, ...], reports),
            )
            for number, interaction, user_id, name, as_gm, command, channel, state, reports in rows
        ]

    async def restorations(self, roots: Collection[str]) -> list[Restoration]:
        rows = await self._sql.execute_fetchall(
            f"SELECT changed, earlier FROM journal WHERE {_IN_ROOTS} ORDER BY number",
            (self._campaign_id, encode(list(roots))),
        )
        earliest: dict[Address, msgspec.Raw] = {}
        for changed, earlier in rows:
            bodies = decode(list[msgspec.Raw], earlier)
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
        self._sql.queue((_SEAL, [(self._campaign_id,)]))

    async def adopt(self, history: Iterable[Logged]) -> None:
        entries: list[Row] = []
        reports: list[Row] = []
        for serial, logged in enumerate(history, secrets.randbits(21)):
            # The file may hold the original too. A Discord id's time is above its lowest 22 bits.
            interaction_id = -(abs(logged.interaction_id) >> 22 << 22 | serial)
            told = [replace(report, id=self._documents.new_id()) for report in logged.reports]
            where = self._campaign_id, interaction_id, logged.channel_id
            root = told[0].root if told else ""
            who = logged.actor.id, logged.actor.name, logged.as_gm
            state = "undone" if logged.undone else "sealed"
            entries.append((*where, root, False, *who, logged.command, False, state, *["[]"] * 3))
            reports += self._rows(interaction_id, told)
        self._sql.queue((_NEW_ENTRY, entries), (_NEW_REPORT, reports))

    async def forget(self, user_id: int, ego_ids: Collection[str]) -> bool:
        theirs, gone = {str(user_id), *ego_ids}, {}
        for entry in await self._sql.execute_fetchall(
            "SELECT number FROM journal WHERE campaign_id = ?", (self._campaign_id,)
        ):
            ((actor, state, interaction_id, said),) = await self._sql.execute_fetchall(_SAID, entry)
            if actor == user_id or not theirs.isdisjoint(_ID.findall(said or "")):
                gone[interaction_id] = state
        ids: list[Row] = [(interaction_id,) for interaction_id in gone]
        self._sql.queue(
            ("DELETE FROM journal WHERE interaction_id = ?", ids),
            ("DELETE FROM reports WHERE interaction_id = ?", ids),
            (_BOARDS_WITH_NO_REPORT, [(self._campaign_id,)]),
        )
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


def _unladen(report: Report) -> Report:
    """A report without the contents of its files, which are handed over once and can be large."""
    events = (replace(e, content=b"") if isinstance(e, Attachment) else e for e in report.events)
    return replace(report, events=tuple(events))
