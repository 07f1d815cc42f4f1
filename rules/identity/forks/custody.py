"""The GM's hold on forks: taking one over, and telling where one came from."""

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.engine.events import Notice, Visibility
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.play.roster.aliases import alias_for
from rules.play.roster.finding import controlled
from rules.play.roster.lineage import origin_of
from rules.play.sheets.membership import numbered_name


async def take_over(table: Table, typed: str, *, hidden: bool, alias: str | None = None) -> None:
    """Make a character an NPC, or change whether an NPC is hidden."""
    table.require_gm("take a character over")
    ego = await controlled(table, typed)
    if ego.owner:
        ego.require_independent("be taken over without them")
    alias = alias_for(alias, hidden=hidden)
    if ego.owner is None and ego.alias == alias:
        raise Refusal(f"{ego.name} is {'a hidden' if alias else 'an'} NPC already.")
    name = await numbered_name(table, ego.name, None, but=ego.id)
    ego = replace(ego, name=name, owner=None, alias=alias, met=False)
    table.store.put(ego)
    seen = f"Players see no trace of them, but for public rolls, made as “{alias}”."
    title = f"{ego.name} is now {'a hidden' if alias else 'an'} NPC"
    table.tell(Notice(title, (seen,) if alias else (), about=(ego.who,)))
    await ALTERED.send(table, ego.id)


async def set_origin_secret(table: Table, typed: str, *, secret: bool) -> None:
    table.require_gm("hide or reveal a fork's origin")
    ego = await controlled(table, typed)
    origin = await origin_of(table, ego)
    if ego.lineage is None or origin is None:
        raise Refusal(f"{ego.name} is not a fork.")
    table.store.put(replace(ego, lineage=replace(ego.lineage, secret=secret)))
    if secret:
        table.set_visibility(Visibility.BLIND)
    title = (
        f"{ego.name}'s origin is secret" if secret else f"{ego.name} is a fork of {origin[0].name}"
    )
    table.tell(Notice(title, about=(ego.who, origin[0].who)))
