"""What tests of every rule do often, as rules for a `tabletop.Player` to run."""

from rules.core.base.durations import parse_duration
from rules.play import clock
from rules.play.checks.calling import make_test, read_test


async def roll(table, skill, **options):
    """As /test."""
    await make_test(table, await read_test(table, skill, **options))


async def advance(table, by):
    """As /clock advance."""
    await clock.advance(table, parse_duration(by))
