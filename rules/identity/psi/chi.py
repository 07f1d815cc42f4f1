"""Psi-chi sleights, which are always on and can be pushed for a while."""

from rules.core.base.bonuses import AptBonus
from rules.core.base.durations import MINUTE
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters import points
from rules.core.characters.catalog import SleightEntry
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Effects
from rules.core.characters.terms import Pool
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.identity.psi.active import impose
from rules.identity.psi.attempts import span
from rules.identity.psi.infection import infect
from rules.identity.psi.sleights import citation, labelled

PUSH_INFECTION = 5
MOXIE_TO_SKIP = 2


class ChiShown(Tagged, Event):
    """What a psi-chi sleight does now. One that has just been pushed `lasts`."""

    who: Who
    sleight: str
    source: str
    effects: Effects
    bonus: AptBonus | None
    times: int
    lasts: int = 0
    summary: str = ""


def show_chi(table: Table, user: Character, sleight: SleightEntry, lasts: int = 0) -> None:
    times = user.chi_factor(sleight.name)
    effects = labelled({effect: n * times for effect, n in sleight.effects.items()})
    figures = effects, sleight.bonus, times, lasts
    table.tell(ChiShown(user.who, sleight.name, citation(sleight), *figures, sleight.summary))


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
    show_chi(table, await table.character(user.id), sleight, lasts)
    await infect(table, user.id, PUSH_INFECTION, skip_test=bool(moxie))
