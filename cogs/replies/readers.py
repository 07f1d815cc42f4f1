"""Who can read a channel, so that secrets are copied only where none but the GMs can."""

import discord

from cogs.replies.delivery import FAILURES
from rules.core.base.refusal import listed
from rules.core.engine.campaign import Campaign

_NAMED = 10  # Outsiders, before the rest are only counted.


async def exposure(channel: discord.abc.GuildChannel, campaign: Campaign) -> str:
    """Who besides the GMs can read a channel, and what to do about it. Empty if nobody can.

    Discord doesn't tell the bot who holds a role, so any role but the GM role may hold players.
    Bots don't count, and nor do the owner and administrators, whom no channel can shut out.
    """
    if channel.permissions_for(channel.guild.default_role).view_channel:
        return f"Everyone can read #{channel.name}. Choose a private channel."
    roles = [
        f"the role {role.name}"
        for role in channel.guild.roles
        if channel.permissions_for(role).view_channel
        and not (role.id == campaign.gm_role or role.permissions.administrator)
        and not role.is_bot_managed()
    ]
    outsiders = [*roles, *await _members_let_in(channel, campaign)]
    if not outsiders:
        return ""
    if len(outsiders) > _NAMED + 1:
        outsiders[_NAMED:] = [f"{len(outsiders) - _NAMED} more"]
    return (
        f"Besides the GMs, {listed(outsiders)} can read #{channel.name}. "
        "Take View Channel from them there."
    ) + " If a role holds only GMs, /campaign gm-role says so." * bool(roles)


async def _members_let_in(channel: discord.abc.GuildChannel, campaign: Campaign) -> list[str]:
    guild, names = channel.guild, []
    for target, overwrite in channel.overwrites.items():
        is_known = guild.get_role(target.id) or target.id == guild.me.id
        if is_known or campaign.has_gm(target.id) or not overwrite.view_channel:
            continue
        try:
            member = await guild.fetch_member(target.id)
        except discord.NotFound:  # They have left the server.
            continue
        except FAILURES:
            names.append("a member whom Discord would not name")
            continue
        has_gm_role = campaign.gm_role and member.get_role(campaign.gm_role)
        if not (member.bot or has_gm_role or member.guild_permissions.administrator):
            names.append(member.display_name)
    return names
