"""Setting a table up and reading it, for the tests of sheets, NPCs, the party and the engine."""

from data.sheets import read_sheet
from rules.core.engine.events import Visibility
from rules.core.engine.undo import offer_undo
from rules.play.checks.check import Target
from rules.play.health.stress import call_stress_test
from rules.play.pools.recharge import recharge
from rules.play.rolls.rolling import roll_dice
from rules.play.sheets import gm_effects, importing, membership
from rules.play.sheets.sheet import Sheet, show_sheet
from tests.support.moves import roll

# Rules, for a player to run.


async def bring_file(table, content):
    await importing.bring(table, read_sheet(content, table.catalog, table.campaign.now))


async def effect(table, name, modifier=0, who=None, on="all tests", lasts=None, secret=False):
    await gm_effects.impose(table, who, gm_effects.Imposition(name, modifier, on, lasts, secret))


async def dice_roll(table, text, label="", visibility=Visibility.PUBLIC):
    await roll_dice(table, text, label, visibility)


# Rules, for `Player.acts`.


async def stress_test(table, character, sv, kind=None):
    await call_stress_test(table, character, sv, kind, 0, None, fear=False)


async def rest(table, character, *, long):
    await recharge(table, character.id, long=long)


# What a player does and sees.


async def delete(player, name):
    return await (await player(membership.offer_deletion, name)).press("Delete")


async def undo(player, root=None):
    return await (await player(offer_undo, root)).press("Undo")


async def sheet_of(player, name=None, **where):
    return (await player(show_sheet, name, share=False, **where)).seen_by(player).one(Sheet)


async def pools_of(player, name=None):
    """Each pool that has a rating, by name, as the points left and the rating."""
    pools = (await sheet_of(player, name)).pools
    return {gauge.pool.label: (gauge.left, gauge.rating) for gauge in pools if gauge.rating}


async def target_of(player, skill, **options):
    """The target of a test that they roll and fail."""
    return (await player(roll, skill, dice=[98], **options)).seen_by(player).one(Target)


async def known_names(player):
    return [line.who.name for line in (await player.looks(membership.cast_of)).lines]
