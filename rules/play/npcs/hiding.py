"""Hiding NPCs, letting the players meet them, and revealing who they are."""

from msgspec.structs import replace

from rules.core.base.refusal import Refusal, listed
from rules.core.characters.ego import Ego
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.play.roster.aliases import alias_for, meet
from rules.play.roster.gathering import npc_ids


async def hide(table: Table, typed: str, alias: str | None) -> None:
    """Hide NPCs, or give hidden ones another alias."""
    table.require_gm("hide an NPC")
    lines, hidden = [], []
    for ego in await _npcs(table, typed):
        if alias or not ego.alias:
            table.store.put(replace(ego, alias=alias_for(alias, hidden=True), met=False))
            if ego.met:
                await meet(table, ego.id)
        hidden.append(who := (await table.ego(ego.id)).who)
        lines.append(f"{who.name} acts in public as “{who.alias}”.")
    table.answer_privately()
    table.tell(Notice("Hidden from the players", tuple(lines), about=tuple(hidden)))


async def introduce(table: Table, typed: str) -> None:
    """Bring hidden NPCs into view, so that players can target them by their aliases."""
    table.require_gm("introduce an NPC")
    aliases = []
    for ego in await _hidden(table, typed):
        await meet(table, ego.id)
        aliases.append((await table.ego(ego.id)).alias)
    table.tell(Notice(f"In view: {listed(aliases)}"))


async def reveal(table: Table, typed: str) -> None:
    table.require_gm("reveal an NPC")
    hidden = await _hidden(table, typed)
    shown = [replace(ego, alias="", met=False) for ego in hidden]
    for ego in shown:
        table.store.put(ego)
    # An alias that the players never met stays unsaid: it may yet be another's.
    lines = tuple(f"{e.alias} is {e.name}." for e in hidden if e.met and e.alias != e.name)
    names = listed(ego.name for ego in shown)
    table.tell(Notice(f"Revealed: {names}", lines, about=tuple(ego.who for ego in shown)))


async def _npcs(table: Table, typed: str) -> list[Ego]:
    return [await table.ego(ego_id) for ego_id in await npc_ids(table, typed)]


async def _hidden(table: Table, typed: str) -> list[Ego]:
    npcs = await _npcs(table, typed)
    if not (hidden := [ego for ego in npcs if ego.alias]):
        raise Refusal(f"The players know of {listed(ego.name for ego in npcs)} already.")
    return hidden
