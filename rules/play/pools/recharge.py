"""Short and long recharges. Too many in a day are flagged for the GM, not refused."""

from rules.core.base.durations import DAY, HOUR, MINUTE, TURN
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters import points
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.ego import Recharge
from rules.core.characters.points import Gauge
from rules.core.characters.terms import MorphKind, Pool
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event, Notice, Visibility
from rules.core.engine.prompts import Question, ask, settle_open_rolls
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table

SHORT_TIME = 10 * MINUTE
SHORT_PER_DAY = 2
_IN_ORDER = Button("rest", "Fill in order")


class Rest(Record):
    """One recharge: how long it takes, and which of the day's it is."""

    ego_id: str
    long: bool
    time: int
    number: int
    allowed: int
    die: int = 0
    bonus: int = 0
    ended: tuple[str, ...] = ()


RESTED: Signal[Rest] = Signal()


class Recharged(Tagged, Event):
    """Pools before and after a rest. `unplaced` points are still the player's to split."""

    who: Who
    rest: Rest
    before: tuple[Gauge, ...]
    after: tuple[Gauge, ...]
    unplaced: int = 0

    @property
    def takes(self) -> int:
        return 0 if self.unplaced else self.rest.time


class Split(Tagged, Question):
    """Which pool gets the next point of a short recharge."""

    rest: Rest
    before: tuple[Gauge, ...]
    left: int

    @property
    def lapses(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        character = await table.character(self.rest.ego_id)
        buttons = [Button(pool, f"+1 {pool.label}", "main") for pool in _missing(character)]
        shown = Recharged(
            character.who, self.rest, self.before, points.gauges(character), self.left
        )
        return Posed(shown, (*buttons, _IN_ORDER))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _IN_ORDER.key:
            await self.lapse(table)
            return
        table.save(points.restore(await table.character(self.rest.ego_id), Pool(answer.key), 1))
        await Split(self.rest, self.before, self.left - 1).go_on(table)

    async def go_on(self, table: Table) -> None:
        """Ask, unless there is only one way to place what is left."""
        missing = _missing(await table.character(self.rest.ego_id))
        if len(missing) > 1 and 0 < self.left < sum(missing.values()):
            await ask(table, self, ego_id=self.rest.ego_id)
        else:
            await self.lapse(table)

    async def lapse(self, table: Table) -> None:
        character, left = await table.character(self.rest.ego_id), self.left
        for pool, room in _missing(character).items():
            character = points.restore(character, pool, min(left, room))
            left -= min(left, room)
        table.save(character)
        table.tell(Recharged(character.who, self.rest, self.before, points.gauges(character)))
        await RESTED.send(table, self.rest)


async def recharge(table: Table, ego_id: str, *, long: bool, time: int | None = None) -> None:
    """Take a recharge, in its usual time unless another is given."""
    if table.audience.visibility is Visibility.BLIND and not table.is_gm:
        raise Refusal("A recharge can't be blind, since its points show on your sheet.")
    await settle_open_rolls(table, ego_id)
    character, now = await table.character(ego_id), table.now
    if not (long or _needs_rest(character)):
        title = f"{character.name} has nothing to regain"
        table.tell(Notice(title, ("No short recharge is used up.",), about=(character.who,)))
        return
    today = (*(r for r in character.ego.recharges if now - r.at < DAY), Recharge(now, long))
    conditions = character.conditions
    rest = Rest(
        ego_id,
        long,
        time=time or (_long_time(character) if long else _short_time(character)),
        number=sum(taken.long == long for taken in today),
        allowed=1 if long else SHORT_PER_DAY + character.bonus(Stat.SHORT_RECHARGES),
        die=0 if long else table.dice.die(6),
        bonus=0 if long else character.bonus(Stat.SHORT_RECHARGE_POINTS),
        ended=tuple(
            c.name for c in conditions if c.ends_at_recharge and not (c.secret or c.discreet)
        ),
    )
    character = character.with_ego(recharges=today).without_conditions(lambda c: c.ends_at_recharge)
    table.save(points.refill(character) if long else character)
    await Split(rest, points.gauges(character), rest.die + rest.bonus).go_on(table)


def _short_time(character: Character) -> int:
    return TURN if character.having(Stat.INSTANT_RECHARGE) else SHORT_TIME


def _needs_rest(character: Character) -> bool:
    ends = any(condition.ends_at_recharge for condition in character.conditions)
    return bool(_missing(character)) or ends or character.infection > character.base_infection


def _long_time(character: Character) -> int:
    biological = character.body is not None and character.body.kind is MorphKind.BIO
    shortened = (
        s.effects[Stat.LONG_RECHARGE_HOURS] for s in character.having(Stat.LONG_RECHARGE_HOURS)
    )
    return min(shortened, default=8 if biological else 4) * HOUR


def _missing(character: Character) -> dict[Pool, int]:
    return {g.pool: g.rating - g.left for g in points.gauges(character) if g.left < g.rating}
