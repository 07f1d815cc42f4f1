"""The options that name a condition, and how long it lasts."""

from discord.app_commands import Namespace, Transform

from cogs.options.kinds import (
    Suggested,
    Suggestions,
    among,
    chosen_character,
    from_list,
    lengths_of_time,
)
from rules.core.engine.table import Table
from rules.play.health.conditions import condition_names
from rules.play.health.marking import removable


async def _held(table: Table, typed: str, options: Namespace) -> Suggestions:
    held = removable(table, await chosen_character(table, options))
    return among(typed, dict.fromkeys(condition.name for condition in held))


Lasting = Transform[
    str,
    lengths_of_time(
        ("turn", "minute", "hour"), ("1 turn", "3 turns", "1 minute", "10 minutes", "1 hour")
    ),
]
ConditionName = Transform[str, from_list(lambda table: condition_names(table.catalog))]
HeldCondition = Transform[str, Suggested(_held)]
