"""ep2bot's command line, and `create_bot`."""

import argparse
import asyncio
import gc
import io
import logging
import os
import random
import signal
import sys
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from cogs.client.bot import Ep2Bot, load_cogs
from cogs.client.hosting import NEEDS_DEMO_EXTRA, connect, require_shards, start_logging
from data.config import EVERY_SHARD, GRACE_DAYS, Shards, load_config, read_config
from data.store import upkeep
from data.store.database import DatabaseUnusable
from rules.core.base.refusal import Refusal, counted
from rules.wiring import wire

__version__ = "0.2.0"

_Command = Callable[[argparse.Namespace], Coroutine[None, None, None]]
_MOST_DAYS = 36_500
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK")  # The last is Windows' alone.


def create_bot(
    database: Path,
    *,
    rng: random.Random | None = None,
    dev_guild: int | None = None,
    shards: Shards = EVERY_SHARD,
    commands_per_minute: int | None = None,
    purge_after_days: int = GRACE_DAYS,
) -> Ep2Bot:
    rng = rng or random.SystemRandom()
    return Ep2Bot(database, rng, dev_guild, shards, commands_per_minute, purge_after_days)


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows may have no code for a minus sign or an arrow.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        asyncio.run(_until_stopped(options.command(options)))
    except (Refusal, DatabaseUnusable) as problem:
        sys.exit(f"ep2bot: {problem}")


async def _run(options: argparse.Namespace) -> None:
    config = load_config(options.config)
    start_logging(logging.getLevelNamesMapping()[config.log_level.upper()])
    bot = create_bot(
        config.database,
        dev_guild=config.dev_guild,
        shards=config.shards,
        commands_per_minute=config.commands_per_minute,
        purge_after_days=config.purge_after_days,
    )
    _load_once()
    with upkeep.served_alone(config.database):
        await connect(bot, config.token)


def _load_once() -> None:
    """Load the rules and the catalog.

    They last as long as the process, so the collector can pass them by.
    """
    gc.disable()
    load_cogs()
    gc.freeze()
    gc.enable()
    gc.set_threshold(20_000)  # At the usual 700, a backlog of actions is walked over and over.
    sys.setswitchinterval(0.0005)  # A thread that draws gives way to the event loop that soon.


async def _check(options: argparse.Namespace) -> None:
    config = read_config(options.config)
    if not os.access(config.database.parent, os.W_OK):
        raise Refusal(f"The database's folder, {config.database.parent}, can't be written to.")
    state = "will be made on the first start"
    if config.database.exists():
        wire()
        found = await upkeep.examine(config.database)
        require_shards(found.shards, config.shards)
        held = f"{counted(found.servers, 'server')} and {counted(found.characters, 'character')}"
        state = f"is sound: schema version {found.version}, {held}"
    print(f"{config.database} {state}.")
    load_config(options.config)  # Last, since a service's token is not in its host's shell.
    print("The config is valid. Only Discord can tell whether its token is.")


async def _backup(options: argparse.Namespace) -> None:
    database = read_config(options.config).database
    target = options.to or database.parent
    if target.is_dir():
        target /= _stamped(database)
    await upkeep.back_up(database, target)
    print(f"Saved {target}")


async def _restore(options: argparse.Namespace) -> None:
    config = read_config(options.config)
    wire()
    require_shards((await upkeep.examine(options.backup)).shards, config.shards)
    kept_as = config.database.with_name(_stamped(config.database, "-before-restore"))
    if await upkeep.restore(options.backup, config.database, kept_as):
        print(f"What it held until now is in {kept_as}")
    print(f"Restored {config.database} from {options.backup}")


async def _erase(options: argparse.Namespace) -> None:
    database = read_config(options.config).database
    if options.server:
        campaigns = await upkeep.erase_server(database, options.server)
        print(f"Erased server {options.server}, with {counted(campaigns, 'campaign')}.")
    else:
        wire()
        servers = await upkeep.erase_user(database, options.user)
        print(f"Erased user {options.user} from {counted(servers, 'server')}.")
    print("Backups, and messages already posted in Discord, are not touched.")


async def _prune(options: argparse.Namespace) -> None:
    before = datetime.now(UTC) - timedelta(days=options.older_than)
    dropped = await upkeep.prune(read_config(options.config).database, before)
    print(f"Dropped {counted(dropped, 'step')} of history from before {before:%Y-%m-%d}.")
    print("The file keeps its size, and fills the room again before it grows.")


def _stamped(database: Path, label: str = "") -> str:
    return f"{database.stem}{label}-{datetime.now(UTC):%Y%m%d-%H%M%S}{database.suffix}"


async def _demo(options: argparse.Namespace) -> None:
    if not find_spec("simcord"):
        raise Refusal(NEEDS_DEMO_EXTRA)
    from cogs.demo import print_transcript, serve

    start_logging(logging.WARNING)
    with TemporaryDirectory(prefix="ep2bot-") as scratch:
        bot = create_bot(options.database or Path(scratch, "demo.db"))
        if options.transcript:
            await print_transcript(bot)
        else:
            await serve(bot, options.port, open_browser=not options.no_browser)


async def _until_stopped(command: Coroutine[None, None, None]) -> None:
    """Run a command, which a signal to stop cancels, so that it closes what it opened."""
    task = asyncio.create_task(command)
    from_signal = task.get_loop().call_soon_threadsafe
    earlier = {
        number: signal.signal(number, lambda *_: from_signal(task.cancel))
        for number in signal.Signals
        if number.name in _STOP_SIGNALS
    }
    with suppress(NotImplementedError):  # Windows lacks this, which also wakes an idle loop.
        for number in earlier:
            task.get_loop().add_signal_handler(number, task.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await task
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ep2bot", description="A Discord dice-and-rules bot for Eclipse Phase, second edition."
    )
    parser.add_argument("--version", action="version", version=f"ep2bot {__version__}")
    parser.set_defaults(command=_run, config=None)
    commands = parser.add_subparsers(title="commands")

    def configured(name: str, command: _Command, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=f"ep2bot {name}: {summary}.")
        added.add_argument("--config", type=Path, metavar="FILE", help="default: config.yaml")
        added.set_defaults(command=command)
        return added

    configured("run", _run, "connect to Discord, with DISCORD_TOKEN or the config's (the default)")
    configured("check", _check, "validate the config and the database, and change nothing")
    backup = configured("backup", _backup, "copy the database, even while the bot runs")
    backup.add_argument(
        "to", nargs="?", type=Path, help="a new file, or a folder; default: the database's folder"
    )
    restore = configured("restore", _restore, "go back to a backup, even while the bot runs")
    restore.add_argument("backup", type=Path, help="a file that `ep2bot backup` wrote")
    erase = configured("erase", _erase, "erase a server's or a user's data for good, at once")
    whose = erase.add_mutually_exclusive_group(required=True)
    whose.add_argument("--server", type=_discord_id, metavar="ID", help="with all its campaigns")
    whose.add_argument("--user", type=_discord_id, metavar="ID", help="from every server")
    prune = configured("prune", _prune, "drop old history for good, even while the bot runs")
    prune.add_argument(
        "--older-than", type=_days, required=True, metavar="DAYS", help="how much history to keep"
    )

    demo = commands.add_parser(
        "demo",
        help="play at a local table, with no token",
        description="Play with the real bot in a simulated Discord, on this computer alone.",
    )
    demo.set_defaults(command=_demo)
    demo.add_argument("--transcript", action="store_true", help="print the opening scene and exit")
    demo.add_argument("--port", type=_port, help="the page's port; default: any free one")
    demo.add_argument(
        "--database", type=Path, metavar="FILE", help="a file to keep the game in; default: none"
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the page's address")
    return parser


def _discord_id(typed: str) -> int:
    if not (typed.isdecimal() and 10**16 <= int(typed) < 2**63):
        raise argparse.ArgumentTypeError(
            "give the 17 to 19 digits from Copy ID, which Discord shows in Developer Mode"
        )
    return int(typed)


def _days(typed: str) -> int:
    if not (typed.isdecimal() and 0 < int(typed) <= _MOST_DAYS):
        raise argparse.ArgumentTypeError(f"give a number of days from 1 to {_MOST_DAYS}")
    return int(typed)


def _port(typed: str) -> int:
    if not (typed.isdecimal() and 0 < int(typed) < 2**16):
        raise argparse.ArgumentTypeError("give a number from 1 to 65535")
    return int(typed)


if __name__ == "__main__":
    main()
