"""Conditions for a `tabletop.Player`."""

from rules.core.engine.events import Visibility
from rules.play.health.marking import add_condition, remove_condition


async def give(table, name, lasts=None, *, who=None, visibility=Visibility.PUBLIC):
    """As /condition add."""
    await add_condition(table, who, name, lasts, visibility)


async def lift(table, name, *, who=None):
    """As /condition remove."""
    await remove_condition(table, who, name, Visibility.PUBLIC)


async def held(group, name):
    """The names of a character's conditions."""
    return [condition.name for condition in (await group.character(name)).conditions]
