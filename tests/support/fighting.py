"""Fights for a `tabletop.Player`: the rules to run, and ways of reading what they tell."""

from rules.core.characters.orders import Asks, Defends, Spends, StandingOrders
from rules.core.characters.points import gauges
from rules.core.engine.boards import redrawn
from rules.core.engine.events import Visibility
from rules.play.checks.check import Target
from rules.play.health.damage import DamageHealed
from rules.play.health.stress import StressHealed
from rules.play.health.tending import HealerVisit, tend
from rules.play.pools.orders import give_orders
from rules.play.roster.finding import acting
from rules.table.combat import declaring
from rules.table.combat.attacks import Struck
from rules.table.combat.firing import Mode
from rules.table.initiative import joining, tracker
from rules.table.initiative.fight import Slot
from rules.table.initiative.rungs import OrderShown
from rules.table.initiative.turn_card import TurnBegun
from tests.support.tabletop import TABLE, Told

_MARKS = {"over": "✓", "now": "▶", "coming": "○", "idle": "–"}


async def attack(table, target="", *, character=None, visibility="public", mode=None, **order):
    """As /attack."""
    order = declaring.AttackOrder(target, mode=mode and Mode(mode), **order)
    await declaring.attack(table, character, order, Visibility(visibility))


async def orders(table, character=None, *, defends=None, asks=None, spends=None):
    """As /orders."""
    given = StandingOrders(
        defends and Defends(defends), asks and Asks(asks), spends and Spends(spends)
    )
    await give_orders(table, character, given)


async def heal(table, care, patient=None, *, character=None, skill=None, spend=None, disorder=None):
    """As /heal stabilize, first-aid, repair and therapy."""
    visit = HealerVisit(patient, character, skill, 0, spend, disorder)
    await tend(table, care, visit, Visibility.PUBLIC)


async def join(table, modifier=0, character=None):
    """As /initiative join."""
    await joining.join(table, [(await acting(table, character)).ego], modifier)


async def add(table, who, *, together=True):
    """As /initiative add."""
    await joining.add(table, who, 0, together=together)


async def pools(group, name):
    """The points left in each pool that the character has."""
    return {g.pool.value: g.left for g in gauges(await group.character(name)) if g.rating}


def blows(told):
    """Each target's name, the verdict, and the damage that got through, if any was dealt."""
    return [
        (who.name, struck.verdict, struck.injury and struck.injury.points)
        for struck in told.all(Struck)
        for who in struck.at
    ]


def healed(told):
    """The damage and wounds, or the stress and traumas, that came off."""
    (change,) = told.all((DamageHealed, StressHealed))
    before, after = change.before, change.after
    return before.points - after.points, before.injuries - after.injuries


def targets(told):
    """The number to roll under, for each test that is told of."""
    return [target.value for target in told.all(Target)]


def parts(target):
    """What a target is the sum of."""
    return {part.name: part.value for part in (target.base, *target.modifiers)}


def words(*tolds):
    """Every piece of text that is told or offered."""
    return "\n".join(text for t in tolds for text in (*t.all(str), *t.buttons, *t.options))


def names(who):
    return [one.name for one in who]


def called(told):
    """The round, and the names of those who are told that it is their turn."""
    begun = told.one(TurnBegun)
    return begun.round, *names(begun.who)


class Board:
    """A channel's initiative tracker, always read and pressed as it now stands."""

    def __init__(self, gm, report, channel):
        self.gm, self.report, self.channel = gm, report, channel

    @classmethod
    async def start(cls, gm, channel=TABLE):
        (report,) = (await gm(tracker.start, channel=channel)).reports
        return cls(gm, report, channel)

    async def told(self):
        return Told(self.gm, [await self.gm.looks(redrawn, self.report)])

    async def lines(self, player=None):
        """Each place, such as "▶ 11 Ivo · first", as the channel or that player sees it."""
        return [_line(rung) for rung in (await self.told()).seen_by(player).one(OrderShown).rungs]

    async def turn(self, player=None):
        """The round, and the names of those whose turn it is."""
        shown = (await self.told()).seen_by(player).one(OrderShown)
        acting = [who for rung in shown.rungs if rung.progress == "now" for who in rung.who]
        return shown.round, *names(acting)

    async def time(self):
        async def now(table):
            return table.now

        return await self.gm.looks(now)

    async def press(self, label, by=None, *dice):
        def here(*args, **options):
            return (by or self.gm)(*args, channel=self.channel, **options)

        return await (await self.told()).press(label, by=here, dice=dice)

    async def next(self, times=1):
        for _ in range(times):
            told = await self.press("Next")
        return told


def _line(rung):
    count = "?" if rung.count is None else rung.count
    place = f"{_MARKS[rung.progress]} {count} {', '.join(names(rung.who))}"
    notes = (rung.slot is not Slot.USUAL and rung.slot, rung.mental and "mental", *rung.notes)
    return " · ".join([place, *filter(None, notes)])
