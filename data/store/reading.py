"""Reading the file with no lock: in WAL mode a reader never waits for the writer."""

import asyncio
import sqlite3
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

Parameters = Sequence[object] | Mapping[str, object]
_WORK, _REST = 0.005, 0.002  # Seconds. A rest is long enough for a whole short action's next step.


class Readable(Protocol):
    """Whatever answers a query: a reader, a session, or the writer's own connection."""

    async def execute_fetchall(self, sql: str, parameters: Any = ..., /) -> Iterable[Any]: ...  # noqa: ANN401


class Reader:
    """One task's reads, which give way to other tasks every few milliseconds.

    They run on the event loop, since a look-up by key takes a tenth as long as a trip to
    another thread. So no query may scan: whatever is long is read a page at a time.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._rested = time.perf_counter()

    async def execute_fetchall(self, sql: str, parameters: Parameters = (), /) -> list[Any]:
        await self.give_way()
        return self._connection.execute(sql, parameters).fetchall()

    async def give_way(self) -> None:
        if time.perf_counter() - self._rested > _WORK:
            await asyncio.sleep(_REST)
            self._rested = time.perf_counter()
