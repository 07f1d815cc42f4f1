"""What the rules tests of psi and of group minds share: moves, and readings of what was told."""

from data.sheets import read_sheet
from rules.core.base.records import walk
from rules.core.engine.events import Event, Notice
from rules.identity.forks.merging import offer_merge
from rules.play.checks.check import Spend, Target, Use
from rules.play.health.damage import hurt
from rules.play.npcs import mustering
from tests.support.moves import roll
from tests.support.sheet_files import sheet_file
from tests.support.tabletop import Told

MISS = 98
BOOST = Spend(Use.BOOST)
BORROW = Spend(Use.BORROW)


async def damage(table, character, amount):
    await hurt(table, character.id, amount)


async def muster(table, name, alias=None, **sheet):
    """Bring an NPC, which is hidden if it has an alias."""
    recruit = read_sheet(sheet_file(name, **sheet), table.catalog, table.campaign.now)
    await mustering.muster(table, recruit, mustering.Muster(alias=alias))


async def merge(player, name, into=None, *, die):
    forecast = await player(offer_merge, name, into, surgeon_skill=60)
    return await forecast.press("Merge", dice=[die])


async def target(player, skill, **options):
    """Roll a test and miss. Returns its target, as the channel sees it."""
    targets = (await player(roll, skill, dice=[MISS], **options)).public.all(Target)
    return next((own for own in targets if own.title == skill), targets[0])


async def terms(player, skill, **options):
    """The modifiers of such a test."""
    return modifiers(await target(player, skill, **options))


async def remarks(player, skill, **options):
    """The remarks on such a test."""
    return " ".join((await target(player, skill, **options)).remarks)


async def pool(player, name, character=None):
    """A pool's rating."""
    return (await player.export(character))["derived"]["pools"][name]


def modifiers(target):
    return {modifier.name: modifier.value for modifier in target.modifiers}


def notices(told):
    return "\n".join(line for notice in told.all(Notice) for line in (notice.title, *notice.lines))


def words(told):
    """All the text that was told or offered and the kind of each event, in lower case."""
    parts = [type(p).__name__ if isinstance(p, Event) else p for p in walk(tuple(told.events))]
    texts = [part for part in parts if isinstance(part, str)]
    return "\n".join([*texts, *told.buttons, *told.options]).lower()


def everything_seen(player, start=0):
    """The `words` of all that the channel shows or the player may open, from that report on."""
    reports = player.group.reports[start:]
    private = [report for report in reports if not report.audience.is_public]
    return f"{words(Told(player, reports).public)}\n{words(Told(player, private).seen_by(player))}"
