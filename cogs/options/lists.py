"""Options that take a list with commas, or a group of NPCs, and their autocomplete."""

from collections.abc import Iterable

from discord.app_commands import Namespace, Transform

from cogs.options.kinds import Suggested, Suggestions, among
from rules.core.base.names import fold, suggest
from rules.core.engine.secrets import Access
from rules.core.engine.table import Table
from rules.play.roster.finding import visible
from rules.play.roster.gathering import EVERYONE, PARTY
from rules.play.roster.groups import group_names, in_order, known_npcs

MAX_LIST = 1000


def next_in_list(typed: str, names: Iterable[str]) -> Suggestions:
    """Suggestions that finish the last item of a list of names, and keep the rest."""
    lead, last = _split(typed)
    listed = {item.strip() for item in lead.split(",")}
    fitting = suggest(last, dict.fromkeys(names))
    return among("", (lead + name for name in fitting if name not in listed))


def next_phrase(typed: str, examples: Iterable[str]) -> Suggestions:
    """As `next_in_list`, for free text. What is typed comes first, so that Enter keeps it."""
    lead, last = _split(typed)
    fitting = (lead + example for example in examples if fold(last) in fold(example))
    return among("", dict.fromkeys([*([typed] if last.strip() else []), *fitting]))


def _split(typed: str) -> tuple[str, str]:
    done, _, last = typed.rpartition(",")
    return f"{done}, " if done else "", last


async def _npc_names(table: Table) -> list[str]:
    npcs = sorted((npc.name for npc in await known_npcs(table)), key=in_order)
    return [*await group_names(table), *npcs]


async def _npcs(table: Table, typed: str, _: Namespace) -> Suggestions:
    return next_in_list(typed, await _npc_names(table))


async def _several(table: Table, typed: str, _: Namespace) -> Suggestions:
    played = sorted((c.name for c in await visible(table) if c.owner), key=in_order)
    return next_in_list(typed, [PARTY, EVERYONE, *played, *await _npc_names(table)])


async def _own(table: Table, typed: str, _: Namespace) -> Suggestions:
    own = [character.name for character in await visible(table, least=Access.CONTROL)]
    return next_in_list(typed, [*(await group_names(table) if table.is_gm else ()), *own])


Npcs = Transform[str, Suggested(_npcs, longest=MAX_LIST)]
Several = Transform[str, Suggested(_several, longest=MAX_LIST)]
SeveralOwn = Transform[str, Suggested(_own, longest=MAX_LIST)]
