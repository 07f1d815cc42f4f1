"""The real bot at a simulated table. It needs simcord, which the `demo` extra brings."""

import threading
import webbrowser
from contextlib import AsyncExitStack

import simcord

from cogs.client.bot import Ep2Bot
from cogs.demo.group import seated
from cogs.demo.scenes import SCENES
from cogs.demo.transcript import written
from rules.core.base.refusal import Refusal

_INSTRUCTIONS = """\
The table is open, on this computer alone:

  {url}

Alice plays Sava, Bob plays Hex and Cara plays Whisper. Scroll up for their opening scene.
"Viewing as" switches between them and the GM.

To type a command:
  1. Type its name, such as /test, and press Tab.
  2. Fill in its options. Enter picks a suggestion, and "+N more" opens the optional ones.
  3. Send it with the arrow button, or with Esc and then Enter.
  4. Scroll down for the answer: the page does not follow it.
A whole line that is pasted or typed at once, such as "/test skill:Fray", is only chat.

Try /sheet, /test, /roll, /stress test, /fork create, /merge fork and /swarm status.
Ctrl-C closes the table."""


async def print_transcript(bot: Ep2Bot) -> None:
    _require_new_database(bot)
    async with seated(bot) as group:
        for scene in SCENES:
            await scene(group)
            print(f"== {scene.__doc__} ==", *map(written, group.turns), sep="\n\n", end="\n\n")
            group.turns.clear()


async def serve(bot: Ep2Bot, port: int | None, *, open_browser: bool) -> None:
    """Play the opening, then hand the table to a browser until it is closed."""
    _require_new_database(bot)
    async with seated(bot) as group, AsyncExitStack() as stack:
        for scene in SCENES:
            await scene(group)
        viewers = [group.alice, group.bob, group.cara, group.gm]
        preview = group.env.preview(group.channel, viewers=viewers, layout="channel", port=port)
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            taken = isinstance(error.__cause__, OSError)
            raise Refusal(
                f"Cannot use port {port}. Choose another, or leave --port out."
                if taken
                else 'The page needs the demo extra. In the checkout, run: pip install ".[demo]"'
            ) from None
        print(_INSTRUCTIONS.format(url=preview.url))
        if open_browser:
            # Some browsers keep the caller waiting until they quit.
            threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
        await preview.wait_closed()


def _require_new_database(bot: Ep2Bot) -> None:
    """The simulator hands out the same ids on every run, which a used journal takes for repeats."""
    if bot.database_file.exists() and bot.database_file.stat().st_size:
        raise Refusal(f"{bot.database_file} exists already. Give --database a new file.")
