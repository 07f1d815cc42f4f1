"""ep2bot's command line, and `create_bot`."""

import argparse
import asyncio
import io
import logging
import random
import signal
import sys
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from cogs.client.bot import Ep2Bot
from cogs.client.hosting import connect, start_logging
from data.config import EVERY_SHARD, Shards, load_config
from data.store.database import DatabaseUnusable
from rules.engine.refusal import Refusal

__version__ = "0.1.0"

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK")  # The last is Windows' alone.


def create_bot(
    database: Path,
    *,
    rng: random.Random | None = None,
    dev_guild: int | None = None,
    shards: Shards = EVERY_SHARD,
) -> Ep2Bot:
    return Ep2Bot(database, rng or random.SystemRandom(), dev_guild, shards)


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows may have no code for a minus sign or an arrow.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    command = _demo(options) if options.command == "demo" else _run(options.config)
    try:
        asyncio.run(_until_stopped(command))
    except (Refusal, DatabaseUnusable) as problem:
        sys.exit(f"ep2bot: {problem}")


async def _run(config_file: Path | None) -> None:
    config = load_config(config_file)
    start_logging(logging.getLevelNamesMapping()[config.log_level.upper()])
    bot = create_bot(config.database, dev_guild=config.dev_guild, shards=config.shards)
    await connect(bot, config.token)


async def _demo(options: argparse.Namespace) -> None:
    if not find_spec("simcord"):
        raise Refusal('The demo needs simcord. In the checkout, run: pip install ".[demo]"')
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
    # Not `loop.add_signal_handler`, which Windows lacks.
    earlier = {
        number: signal.signal(number, lambda *_: from_signal(task.cancel))
        for number in signal.Signals
        if number.name in _STOP_SIGNALS
    }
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
    parser.set_defaults(config=None)
    commands = parser.add_subparsers(dest="command", title="commands")

    run = commands.add_parser(
        "run",
        help="connect to Discord (the default)",
        description="Connect to Discord, with the token in DISCORD_TOKEN or the config file.",
    )
    run.add_argument("--config", type=Path, metavar="FILE", help="default: config.yaml")

    demo = commands.add_parser(
        "demo",
        help="play at a local table, with no token",
        description="Play with the real bot in a simulated Discord, on this computer alone.",
    )
    demo.add_argument("--transcript", action="store_true", help="print the opening scene and exit")
    demo.add_argument("--port", type=_port, help="the page's port; default: any free one")
    demo.add_argument(
        "--database", type=Path, metavar="FILE", help="a new file to keep; default: a temporary one"
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the page's address")
    return parser


def _port(typed: str) -> int:
    if not (typed.isdecimal() and 0 < int(typed) < 2**16):
        raise argparse.ArgumentTypeError("give a number from 1 to 65535")
    return int(typed)


if __name__ == "__main__":
    main()
