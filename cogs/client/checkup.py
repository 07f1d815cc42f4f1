"""/gm check: what the bot may do in a channel, and whether Discord takes each kind of message."""

from collections.abc import Mapping
from typing import NamedTuple

import discord

from cogs.client.bot import Interaction
from cogs.client.runner import person
from cogs.client.samples import drawn, samples
from cogs.replies.delivery import FAILURES, body_of, cause_of, persist, post_in
from cogs.replies.messages import Message
from cogs.replies.readers import exposure
from data.store.unit_of_work import Rule
from rules.core.base.refusal import Refusal, listed
from rules.core.engine.campaign import Campaign
from rules.core.engine.events import Notice
from rules.core.engine.table import NO_GM, Table


class Need(NamedTuple):
    """A permission, as discord.py and as Discord's settings name it, and what it is for."""

    flag: str
    name: str
    to: str


_VIEW = Need("view_channel", "View Channel", "keep a tracker up to date")
_SEND = Need("send_messages", "Send Messages", "post a result whose reply Discord lost")
_SEND_IN_THREAD = _SEND._replace(flag="send_messages_in_threads", name="Send Messages in Threads")
_EMBED = Need("embed_links", "Embed Links", "show cards outside a reply")
_ATTACH = Need("attach_files", "Attach Files", "hand over files outside a reply")
_NOT_JOINED = Notice(
    "The bot has not joined this server",
    (
        "Only its commands were added, so it can't keep a tracker up to date or use a GM channel.",
        "Ask its host for the invite link that it logs. Nothing is lost by adding it again.",
    ),
)


async def check_up(interaction: Interaction) -> Rule[None]:
    """Try the channels, and give the rule that reports on them."""
    campaign = await interaction.client.runner.look(interaction, _may_check)
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    found = (
        [await _this_channel(interaction), await _gm_channel(guild, campaign)]
        if guild
        else [_NOT_JOINED]
    )

    async def report(table: Table) -> None:
        table.answer_privately()
        for notice in found:
            table.tell(notice)
        if not campaign.has_gms:
            table.tell(Notice("No GM", (NO_GM,)))

    return report


def unfit_for_copies(channel: discord.abc.GuildChannel) -> str:
    """What to grant before the bot can copy secrets to a channel. Empty if nothing."""
    held = channel.permissions_for(channel.guild.me)
    lacking = listed(need.name for need in (_VIEW, _SEND, _EMBED) if not getattr(held, need.flag))
    return lacking and f"The bot can't post in #{channel.name}. Give it {lacking} there."


async def _may_check(table: Table) -> Campaign:
    if not (table.is_gm or table.manages_server):
        raise Refusal("Only a GM, or someone with Manage Server, can run the check.")
    return table.campaign


async def _this_channel(interaction: Interaction) -> Notice:
    send = _SEND_IN_THREAD if isinstance(interaction.channel, discord.Thread) else _SEND
    needs = _VIEW, send, _EMBED, _ATTACH
    lacking = [need for need in needs if not getattr(interaction.app_permissions, need.flag)]
    held = [need for need in needs if need not in lacking]
    lines = [f"Grant {need.name}: without it the bot can't {need.to}." for need in lacking]
    if held:
        lines.append(f"The bot has {listed(need.name for need in held)}.")
    if set(lacking) - {_ATTACH}:
        lines.append("Commands are still answered. Check again afterwards, to try the samples.")
        return Notice("This channel: permissions are missing", tuple(lines))
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    gm = person(interaction.user)
    tried, refused = await _try_all(channel, samples(gm))
    verdict = "a sample was refused" if refused else "all is well"
    return Notice(f"This channel: {verdict}", (*lines, *tried))


async def _gm_channel(guild: discord.Guild, campaign: Campaign) -> Notice:
    if campaign.gm_channel is None:
        advice = "Secret rolls stay behind View. /campaign gm-channel copies them to a channel."
        return Notice("GM channel: none", (advice,))
    channel = guild.get_channel(campaign.gm_channel)
    if not isinstance(channel, discord.TextChannel):
        return Notice("GM channel: deleted", ("Choose another, or none: /campaign gm-channel.",))
    if faults := tuple(
        filter(None, [await exposure(channel, campaign), unfit_for_copies(channel)])
    ):
        return Notice("GM channel: secret rolls are not being copied", faults)
    tried, refused = await _try_all(channel, {"a card": drawn()})
    readers = f"Only the GMs, and the server's owner and administrators, can read #{channel.name}."
    verdict = "a sample was refused" if refused else "all is well"
    return Notice(f"GM channel: {verdict}", (readers, *tried))


async def _try_all(
    channel: discord.abc.Messageable, kinds: Mapping[str, Message]
) -> tuple[list[str], bool]:
    """Lines that say how the samples fared, and whether any was refused."""
    faults = {kind: await _try(channel, kind, message) for kind, message in kinds.items()}
    refusals = [fault for found in faults.values() for fault in found]
    passed = listed(kind for kind, found in faults.items() if not found)
    return [*refusals, passed and f"Posted, edited and removed: {passed}."], bool(refusals)


async def _try(channel: discord.abc.Messageable, kind: str, message: Message) -> list[str]:
    try:
        posted = await post_in(channel, message)
    except FAILURES as failure:
        return [f"Discord refused to post {kind}: {cause_of(failure)}"]
    faults = []
    for verb, request in (
        ("edit", lambda: posted.edit(**body_of(message))),
        ("remove", posted.delete),
    ):
        try:
            await persist(request)
        except FAILURES as failure:
            faults.append(f"Discord refused to {verb} {kind}: {cause_of(failure)}")
    return faults
