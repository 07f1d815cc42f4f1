"""The party resting together."""

from rules.core.engine.table import Table
from rules.play.pools.recharge import recharge
from rules.play.roster.gathering import gather


async def rest_together(table: Table, who: str | None, *, long: bool) -> None:
    """Recharge a group.

    Each takes a recharge of their own. NPCs that share a Threat pool roll for it once.
    """
    table.require_gm("recharge the party")
    rested = set()
    for character in await gather(table, who):
        holder = character.threat.id if character.threat and not long else character.id
        if holder not in rested:
            rested.add(holder)
            await recharge(table, character.id, long=long)
