"""Psi-chi sleights, which are always on and can be pushed for a while."""

from rules.characters import points
from rules.characters.catalog import SleightEntry
from rules.characters.character import Character
from rules.characters.effects import Condition, Effects
from rules.characters.terms import Pool
from rules.durations import MINUTE
from rules.engine.events import Event
from rules.engine.people import Who
from rules.engine.records import Tagged
from rules.engine.refusal import Refusal
from rules.engine.table import Table
from rules.psi.active import impose
from rules.psi.attempts import span
from rules.psi.infection import infect

PUSH_INFECTION = 5
MOXIE_TO_SKIP = 2


class ChiShown(Tagged, Event):
    """What a psi-chi sleight does now. One that has just been pushed `lasts`."""

    who: Who
    sleight: SleightEntry
    times: int
    lasts: int = 0

    @property
    def effects(self) -> Effects:
        return {effect: n * self.times for effect, n in self.sleight.effects.items()}


def show_chi(table: Table, user: Character, sleight: SleightEntry) -> None:
    table.tell(ChiShown(user.who, sleight, user.chi_factor(sleight.name)))


async def push_chi(table: Table, user: Character, sleight: SleightEntry, moxie: int) -> None:
    if user.chi_factor(sleight.name) > 1:
        raise Refusal(f"{sleight.name} has its increased effect already.")
    if moxie not in (0, MOXIE_TO_SKIP):
        raise Refusal(
            f"Pushing psi-chi does no damage, and skipping its test takes {MOXIE_TO_SKIP} Moxie."
        )
    table.save(points.spend(user, Pool.MOXIE, moxie))
    lasts = span(user) * MINUTE
    pushed = Condition(f"{sleight.name}, pushed", until=table.now + lasts, doubles=sleight.name)
    await impose(table, user.id, pushed, user.id)
    table.tell(ChiShown(user.who, sleight, 2, lasts))
    await infect(table, user.id, PUSH_INFECTION, skip_test=bool(moxie))
