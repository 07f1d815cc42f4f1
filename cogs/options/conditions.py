"""The options that name a condition, and how long it lasts."""

from discord.app_commands import Namespace, Transform

from cogs.options.kinds import Suggested, Suggestions, among, chosen_character, from_list
from rules.core.base.refusal import counted
from rules.core.engine.table import Table
from rules.play.health.conditions import condition_names
from rules.play.health.marking import removable


async def _held(table: Table, typed: str, options: Namespace) -> Suggestions:
    held = removable(table, await chosen_character(table, options))
    return among(typed, dict.fromkeys(condition.name for condition in held))


async def _spans(_: Table, typed: str, __: Namespace) -> Suggestions:
    if (typed := typed.strip()).isdecimal():
        return among("", (counted(int(typed), unit) for unit in ("turn", "minute", "hour", "day")))
    return among("", [typed] if typed else ["1 turn", "3 turns", "1 minute", "1 hour"])


Lasting = Transform[str, Suggested(_spans)]
ConditionName = Transform[str, from_list(lambda table: condition_names(table.catalog))]
HeldCondition = Transform[str, Suggested(_held)]
