"""The message on which the demo's page opens."""

import discord

from cogs.demo.group import Group
from cogs.embeds.cards import Tone
from cogs.replies.components import offered
from cogs.replies.delivery import post_in
from cogs.replies.messages import Message
from rules.core.engine.shortcuts import OPEN_ME, Shortcut, offer_shortcuts

_FIRST = "You are Alice, who plays Sava"
_AGAIN = "Welcome back. You are Alice, and the game is as you left it"
_START = (
    "This is the real bot, at a simulated table. **Open my panel** shows your character, with a "
    "button for all that you can do. Nothing needs typing. Scroll down for each result."
)
_SEATS = (
    "**Viewing as**, at the top, puts you in Bob's seat (Hex), Cara's (Whisper) or the GM's, "
    "where **GM screen** runs the game."
)
_TYPING = (
    "Type its name, such as `/test`, and press Tab. Fill in its options: Enter picks a suggestion, "
    "and the **+** after them opens the rest. Send it with the arrow. A pasted line is only chat."
)


async def welcome(group: Group) -> None:
    title = _AGAIN if group.is_back else _FIRST
    card = discord.Embed(title=title, description=_START, colour=Tone.NEUTRAL.value)
    card.add_field(name="The others", value=_SEATS, inline=False)
    card.add_field(name="To type a command", value=_TYPING, inline=False)
    buttons = OPEN_ME, Shortcut("gm screen").button("GM screen"), Shortcut("help").button("Help")
    message = Message([card], ephemeral=False, items=offered(offer_shortcuts(*buttons)))
    await post_in(group.env.bot.get_partial_messageable(group.channel.id), message)
    await group.env.settle()
