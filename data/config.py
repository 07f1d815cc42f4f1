"""The host's settings: config.yaml, and DISCORD_TOKEN."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from data.fitting import fit
from data.yaml_files import read_yaml
from rules.core.base.refusal import Refusal

GRACE_DAYS = 30
DEFAULT_FILE = Path("config.yaml")
TOKEN_VARIABLE = "DISCORD_TOKEN"
WHERE_TOKENS_ARE = "the Bot page of your application at https://discord.com/developers/applications"

# A typo can put the token anywhere in the file, and so into the message about the typo.
_MAYBE_A_TOKEN = re.compile(r"(?<=token[:=])[^\s”]+|[\w.-]{20,}…?", re.IGNORECASE)


class Shards(Struct, frozen=True):
    """The shards that one process serves. With no `ids` it serves them all."""

    ids: tuple[int, ...] = ()
    count: int | None = None

    @property
    def layout(self) -> str:
        """Describe the shards, in words that are the same whenever the servers are."""
        if not self.ids or len(self.ids) == self.count:
            return "every shard"
        return f"shard_ids {list(self.ids)} of shard_count {self.count}"


EVERY_SHARD = Shards()


class Config(Struct, frozen=True):
    """The keys of config.yaml, which config.example.yaml explains."""

    token: str = ""
    database: Path = Path("ep2bot.db")
    dev_guild: Annotated[int, Meta(ge=1)] | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    commands_per_minute: Annotated[int, Meta(ge=1)] = 120
    shard_ids: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    shard_count: Annotated[int, Meta(ge=1)] | None = None
    purge_after_days: Annotated[int, Meta(ge=1, le=36500)] = GRACE_DAYS

    def __post_init__(self) -> None:
        if self.shard_ids and (self.shard_count or 0) <= max(self.shard_ids):
            raise Refusal("shard_ids needs a shard_count that is greater than each of them.")

    @property
    def shards(self) -> Shards:
        return Shards(tuple(sorted(set(self.shard_ids))), self.shard_count)


def read_config(file: Path | None = None) -> Config:
    """The settings, which may lack a token. Only the default file may be absent."""
    path = file or DEFAULT_FILE
    config = _read(path) if file or path.exists() else Config()
    token = os.environ.get(TOKEN_VARIABLE, "").strip() or config.token.strip()
    return replace(config, token=token, database=path.parent / config.database.expanduser())


def load_config(file: Path | None = None) -> Config:
    """The settings, with a token."""
    config = read_config(file)
    if not config.token:
        raise Refusal(
            f"There is no bot token. Set {TOKEN_VARIABLE}, or `token` in {file or DEFAULT_FILE}, "
            f"to the one from {WHERE_TOKENS_ARE}. `ep2bot demo` needs none."
        )
    if not re.fullmatch(r"[\w.-]+", config.token, re.ASCII):
        raise Refusal(
            "The bot token holds a space, a quote or another stray character. "
            f"Copy the token alone from {WHERE_TOKENS_ARE}."
        )
    return config


def _read(path: Path) -> Config:
    try:
        return fit(read_yaml(path.read_bytes(), "it"), Config, "it")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    except Refusal as refusal:
        reason = " ".join(_MAYBE_A_TOKEN.sub("…", str(refusal)).split())
        raise Refusal(f"{path}: {reason}") from None
