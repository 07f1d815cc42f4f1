"""What tests of every rule do often, as rules for a `tabletop.Player` to run."""

from data.sheets.samples import load_sample
from rules.core.engine.events import Visibility
from rules.core.engine.timing import read_duration
from rules.identity.forks import forking, storage
from rules.identity.forks.psychosurgery import arrange
from rules.play import clock
from rules.play.checks.calling import make_test, read_test
from rules.play.npcs import mustering
from rules.play.npcs.stat_blocks import StatBlock
from rules.play.pools.uses import USES, spend_on
from rules.play.roster.finding import acting, controlled
from rules.play.sheets import membership
from rules.table.editing import edit
from rules.table.rez.awards import award_rez


async def roll(table, skill, **options):
    """As /test."""
    await make_test(table, await read_test(table, skill, **options))


async def advance(table, by):
    """As /clock advance."""
    await clock.advance(table, read_duration(table, by))


async def set_field(table, field, value, character=None, visibility=Visibility.PUBLIC):
    """As /character set."""
    await edit(table, character, field, value, visibility)


async def sample(table, name):
    """As /character sample."""
    await membership.recruit(table, load_sample(name))


async def award(table, amount, character=None, *, forks=False):
    """As /rez award."""
    await award_rez(table, character, amount, "", Visibility.PUBLIC, forks=forks)


async def fork(table, name, character=None, *, surgeon_skill=None, **order):
    """As /fork create. The other options are those of a `ForkOrder`."""
    parent = await controlled(table, character)
    surgery = await arrange(table, None, surgeon_skill, 0)
    table.set_visibility(Visibility.PUBLIC, parent)
    await forking.fork(table, parent, name, forking.ForkOrder(surgery=surgery, **order))


async def fork_party(table, *players, character=None, **order):
    """As /fork party."""
    parent, people = await controlled(table, character), [player.person for player in players]
    await forking.fork_for_each(table, parent, people, forking.ForkOrder(**order))


async def back_up(table, name=None, character=None, *, surgeon_skill=None, **order):
    """As /fork store, for a copy."""
    ego = (await acting(table, character)).ego
    surgery = await arrange(table, None, surgeon_skill, 0)
    table.set_visibility(Visibility.PUBLIC, ego)
    await storage.store_copy(table, ego, name, forking.ForkOrder(surgery=surgery, **order))


async def activate(table, stored, name=None, **order):
    """As /fork activate."""
    ego = await controlled(table, stored)
    table.set_visibility(Visibility.PUBLIC, ego)
    await forking.activate(table, ego, name, forking.ForkOrder(**order))


async def npc(table, name, count=1, threat=None, hidden=False, alias=None, **block):
    """As /npc create."""
    order = mustering.Muster(count, threat, hidden, alias)
    await mustering.create(table, name, StatBlock(**block), order)


async def spend(table, use, points=1, character=None, visibility=Visibility.PUBLIC):
    """As /pool spend."""
    spender = await acting(table, character)
    table.set_visibility(visibility, spender.ego)
    await spend_on(table, spender, USES[use], points)
