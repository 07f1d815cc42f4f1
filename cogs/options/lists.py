"""Options that take a list with commas, or a group of NPCs, and their autocomplete."""

from collections.abc import Iterable

from discord.app_commands import Namespace, Transform

from cogs.options.kinds import Suggested, Suggestions, among, muse_for
from rules.core.base.lists import MAX_LIST, as_item, last_item
from rules.core.base.names import fold, match, suggest
from rules.core.engine.secrets import Access
from rules.core.engine.table import Table
from rules.play.roster.finding import EVERYONE, PARTY, typed_names, visible
from rules.play.roster.groups import group_names, in_order, known_npcs


def next_in_list(typed: str, names: Iterable[str]) -> Suggestions:
    """Suggestions that finish the last item of a list of names, and keep the rest."""
    done, last = last_item(typed)
    left = (name for name in dict.fromkeys(names) if not (done and match(name, done)))
    fitting = suggest(last, left)
    return among("", (", ".join([*done, as_item(name) if done else name]) for name in fitting))


def next_phrase(typed: str, examples: Iterable[str]) -> Suggestions:
    """As `next_in_list`, for free text. What is typed comes first, so that Enter keeps it."""
    done, last = last_item(typed)
    fitting = (", ".join([*done, example]) for example in examples if fold(last) in fold(example))
    return among("", dict.fromkeys([*([typed] if last else []), *fitting]))


async def _npcs(table: Table, typed: str, _: Namespace) -> Suggestions:
    npcs = sorted((npc.name for npc in await known_npcs(table)), key=in_order)
    return next_in_list(typed, [*await group_names(table), *npcs])


async def _several(table: Table, typed: str, _: Namespace) -> Suggestions:
    known = await visible(table)
    names = typed_names(sorted(known, key=lambda c: (not c.owner, in_order(c.name))))
    first_npc = sum(1 for character in known if character.owner)
    names[first_npc:first_npc] = await group_names(table)
    return next_in_list(typed, [PARTY, EVERYONE, *names])


async def _own(table: Table, typed: str, _: Namespace) -> Suggestions:
    own = typed_names(await visible(table, least=Access.CONTROL)) + muse_for(last_item(typed)[1])
    return next_in_list(typed, [*await group_names(table), *own, PARTY] if table.is_gm else own)


Npcs = Transform[str, Suggested(_npcs, longest=MAX_LIST)]
Several = Transform[str, Suggested(_several, longest=MAX_LIST)]
SeveralOwn = Transform[str, Suggested(_own, longest=MAX_LIST)]
