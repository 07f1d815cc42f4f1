"""Reading the file with no lock: in WAL mode a reader never waits for the writer."""

import asyncio
import sqlite3
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

Parameters = Sequence[object] | Mapping[str, object]
_WORK, _REST = 0.015, 0.003  # Seconds: more than a usual action takes, and one step of another's.


class Readable(Protocol):
    """Whatever answers a query: a reader, a session, or the writer's own connection."""

    async def execute_fetchall(self, sql: str, parameters: Any = ..., /) -> Iterable[Any]: ...  # noqa: ANN401


class Reader:
    """Reads that give way to other tasks, whenever one has held the event loop for a while.

    They run on the loop, since a look-up by key takes a tenth as long as a trip to another
    thread. So no query may scan: whatever is long is read a page at a time.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._holder: asyncio.Task[Any] | None = None  # Who has read since the loop last turned.
        self._rests_at = 0.0

    async def execute_fetchall(self, sql: str, parameters: Parameters = (), /) -> list[Any]:
        await self.give_way()
        return self._connection.execute(sql, parameters).fetchall()

    async def give_way(self) -> None:
        loop = asyncio.get_running_loop()
        if (task := asyncio.current_task(loop)) is not self._holder:
            self._holder, self._rests_at = task, time.perf_counter() + _WORK
            loop.call_soon(self._release)
        elif time.perf_counter() > self._rests_at:
            await asyncio.sleep(_REST)

    def close(self) -> None:
        self._connection.close()

    def _release(self) -> None:
        self._holder = None
