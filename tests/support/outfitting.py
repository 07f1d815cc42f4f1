"""Gear for a `tabletop.Player`: the rules to run, and ways of reading the result."""

from rules.core.base.durations import parse_duration
from rules.core.engine.events import Visibility
from rules.core.gear.substances import Application
from rules.play.checks.preparing import standing_target
from rules.play.clock import advance
from rules.play.roster.finding import acting
from rules.table.gear.item_use import Usage, use_gear
from rules.table.gear.keeping import add_gear


async def get(table, item, quantity=None, *, character=None):
    """As /gear add."""
    await add_gear(table, await acting(table, character), item, quantity)


async def use(table, item, quantity=None, *, on=None, way=None, visibility="public"):
    """As /gear use."""
    usage = Usage(quantity, on, way and Application(way))
    await use_gear(table, None, item, usage, Visibility(visibility))


async def wait(table, length):
    await advance(table, parse_duration(length))


async def lines(group, name="Ivo"):
    return [item.line for item in (await group.character(name)).ego.gear]


async def states(group, name="Ivo"):
    return [condition.name for condition in (await group.character(name)).conditions]


async def target(group, subject, name="Ivo"):
    return standing_target(await group.character(name), subject).value
