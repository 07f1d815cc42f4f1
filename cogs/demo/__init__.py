"""The real bot at a simulated table. It needs simcord, which the `demo` extra brings."""

import threading
import webbrowser
from contextlib import AsyncExitStack

import simcord

from cogs.client.bot import Ep2Bot
from cogs.client.hosting import NEEDS_DEMO_EXTRA
from cogs.demo.group import seated
from cogs.demo.scenes import RETURN, SCENES
from cogs.demo.transcript import written
from cogs.demo.welcome import welcome
from rules.core.base.refusal import Refusal

_INSTRUCTIONS = """\
The table is open, on this computer alone:

  {url}

Press "Open my panel" there. To type a command instead, type its name and press Tab.
Ctrl-C closes the table."""


async def print_transcript(bot: Ep2Bot) -> None:
    async with seated(bot) as group:
        for scene in RETURN if group.is_back else SCENES:
            await scene(group)
            print(f"== {scene.__doc__} ==", *map(written, group.turns), sep="\n\n", end="\n\n")
            group.turns.clear()


async def serve(bot: Ep2Bot, port: int | None, *, open_browser: bool) -> None:
    """Play the opening, then hand the table to a browser until it is closed."""
    async with seated(bot) as group, AsyncExitStack() as stack:
        for scene in () if group.is_back else SCENES:
            await scene(group)
        await welcome(group)
        viewers = [group.alice, group.bob, group.cara, group.gm]
        preview = group.env.preview(group.channel, viewers=viewers, layout="channel", port=port)
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            taken = isinstance(error.__cause__, OSError)
            raise Refusal(
                f"Cannot use port {port}. Choose another, or leave --port out."
                if taken
                else NEEDS_DEMO_EXTRA
            ) from None
        print(_INSTRUCTIONS.format(url=preview.url))
        if open_browser:
            # Some browsers keep the caller waiting until they quit.
            threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
        await preview.wait_closed()
