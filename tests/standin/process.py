"""The real command line, as a process of its own, pointed at the stand-in."""

import asyncio
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOKEN = "stand-in.token.not-a-real-one"
PATIENCE = 120  # Seconds, for a busy machine.


class Host:
    """Someone who runs ep2bot in a folder of its own."""

    def __init__(self, discord, folder):
        self.discord, self.folder = discord, folder
        self.database = folder / "ep2bot.db"
        self.environment = os.environ | {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed bot has its bytecode.
        self.processes = []

    def configure(self, text):
        (self.folder / "config.yaml").write_text(text)

    def sql(self, query):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            return connection.execute(query).fetchall()

    async def start(self, *arguments, script="bot.py", missing=()):
        """`missing` names modules to run without."""
        launch = "-m", "tests.standin.launch", self.discord.url, ",".join(missing)
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, *launch, ROOT / script, *arguments),
            cwd=self.folder,
            env=self.environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(Run(process))
        return self.processes[-1]

    async def connect(self, script="bot.py"):
        """The bot, once it has reached the gateway."""
        self.discord.connected.clear()
        run = await self.start(script=script)
        await asyncio.wait_for(self.discord.connected.wait(), PATIENCE)
        return run

    async def output_of(self, *arguments):
        run = await self.start(*arguments)
        assert await run.exit_code() == 0, run.output
        return run.output

    async def complaint(self, *arguments, missing=()):
        """The one line, routine logging aside, with which a run fails."""
        run = await self.start(*arguments, missing=missing)
        assert await run.exit_code() == 1, run.output
        lines = [line for line in run.output.splitlines() if "[INFO" not in line]
        assert len(lines) == 1, run.output
        return lines[0]


class Run:
    """One process, and all that it has printed."""

    def __init__(self, process):
        self.process, self.output = process, ""
        self._printed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def line_with(self, words):
        async with asyncio.timeout(PATIENCE):
            while words not in self.output:
                assert not self._reading.done(), f"No {words!r} in:\n{self.output}"
                self._printed.clear()
                await self._printed.wait()
        return next(line.strip() for line in self.output.splitlines() if words in line)

    async def exit_code(self):
        await asyncio.wait_for(self._reading, PATIENCE)
        assert "Traceback" not in self.output, self.output
        assert TOKEN not in self.output
        return await self.process.wait()

    async def stop(self):
        self.process.terminate()
        return await self.exit_code()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()
        await self._reading

    async def _read(self):
        async for line in self.process.stdout:
            self.output += line.decode()
            self._printed.set()
        self._printed.set()


@asynccontextmanager
async def hosting(discord, folder):
    """A host, with the stand-in serving. No process outlives it."""
    async with discord.serving():
        host = Host(discord, folder)
        try:
            yield host
        finally:
            for run in host.processes:
                await run.kill()
    assert not discord.rest.rejected
