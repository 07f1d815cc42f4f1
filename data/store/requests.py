"""An interaction, as the store knows it."""

from dataclasses import dataclass

from rules.core.base.people import Person


@dataclass(frozen=True)
class Request:
    """Who is acting, and where. With no guild, nothing is stored."""

    interaction_id: int
    guild_id: int | None
    channels: tuple[int, ...]
    actor: Person
    command: str
    roles: frozenset[int] = frozenset()
    manages_server: bool = False
    typed: str = ""  # The text of a command's options. It is never stored.
    campaign_id: int | None = None  # For the timer's actions. A person's goes by their channel.
