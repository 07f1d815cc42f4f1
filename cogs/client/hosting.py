"""What the host sees: the log, the invite link, and why the bot could not connect."""

import logging
import sys

import aiohttp
import discord

from data.config import WHERE_TOKENS_ARE, Shards
from data.store.database import Database
from rules.core.base.refusal import Refusal

# It names the package and the interpreter, so it holds however the bot was installed.
NEEDS_DEMO_EXTRA = (
    "The demo needs its extra. Install it with: "
    f'"{sys.executable}" -m pip install "simcord[preview]==3.2.1"'
)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)

_TOKEN_REFUSED = f"Discord refused the bot token. Get a new one from {WHERE_TOKENS_ARE}."
_CLOSE_CODES = {
    4004: _TOKEN_REFUSED,
    4010: "Discord refused the shards. Check shard_ids and shard_count.",
    4011: "The bot is in too many servers for its shards. Raise shard_count, or leave it out.",
}


def start_logging(level: int) -> None:
    logging.basicConfig(
        level=level, format="[{asctime}] [{levelname}] {name}: {message}", style="{"
    )
    # At debug, these log every payload and row, secret rolls among them.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(level, logging.INFO))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def claim_shards(database: Database, shards: Shards) -> None:
    """Tie the file to its shards. Under others, some servers would silently start empty."""
    recorded = await database.setting("shards")
    if recorded is None:
        await database.set_setting("shards", shards.layout)
    require_shards(recorded, shards)


def require_shards(recorded: str | None, shards: Shards) -> None:
    if recorded not in (None, shards.layout):
        raise Refusal(
            f"The database holds {recorded}, but the config asks for {shards.layout}. "
            "Put shard_ids and shard_count back, or see Shards in docs/hosting.md."
        )


async def connect(bot: discord.Client, token: str) -> None:
    """Serve Discord until cancelled, then close the bot."""
    try:
        async with bot:
            await bot.start(token)
    except discord.LoginFailure:
        raise Refusal(_TOKEN_REFUSED) from None
    except discord.ConnectionClosed as closed:
        unknown = f"Discord closed the connection with code {closed.code}. Start the bot again."
        raise Refusal(_CLOSE_CODES.get(closed.code, unknown)) from None
    except discord.HTTPException as error:
        if error.status == 400:  # A fault in the commands, which deserves its traceback.
            raise
        raise Refusal(
            f"Discord answered with HTTP status {error.status}. "
            "Check https://discordstatus.com and any proxy, and try again later."
        ) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, OSError) as error:
        raise Refusal(
            f"Cannot reach Discord ({type(error).__name__}). Check the network, and try again."
        ) from None
