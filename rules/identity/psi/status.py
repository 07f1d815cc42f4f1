"""An async at a glance."""

from rules.core.base.durations import TURN
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character
from rules.core.engine.events import Event
from rules.core.engine.secrets import knows_of
from rules.core.engine.table import Table
from rules.identity.psi.active import endable
from rules.identity.psi.harm import mental_armor
from rules.identity.psi.influence import influences_on
from rules.identity.psi.pushes import Push, free_push
from rules.identity.psi.sleights import require_async, unfit_for
from rules.identity.psi.strains import SubStrain, strain_named
from rules.play.sheets.sheet import Ongoing, ongoing


class Known(Record):
    """A sleight that an async has."""

    name: str
    borrowed: bool
    level: str = "homebrew"
    infection_mod: int | None = None
    obstacle: str = ""


class Running(Record):
    """A sleight at work, and the time that it has left if it runs by the clock."""

    label: str
    sustained: bool
    left: int | None


class PsiShown(Tagged, Event):
    """An async's infection, their sleights, and what is running."""

    who: Who
    level: int
    strain: str
    table: SubStrain | None
    rating: int
    base: int
    free_push: Push | None
    armor: int
    sleights: tuple[Known, ...]
    running: tuple[Running, ...]
    influences: tuple[Ongoing, ...]


def _known(character: Character, name: str) -> Known:
    entry, borrowed = character.catalog.sleights.get(name), name not in character.ego.psi.sleights
    if entry is None:
        return Known(name, borrowed)
    return Known(name, borrowed, entry.level, entry.infection_mod, unfit_for(character, entry))


async def show_psi(table: Table, character: Character) -> None:
    require_async(character)
    table.answer_privately()
    psi, now = character.ego.psi, table.now
    table.tell(
        PsiShown(
            character.who,
            character.psi_level,
            psi.strain,
            strain_named(psi.strain),
            character.infection,
            character.base_infection,
            free_push(character),
            mental_armor(character),
            tuple(_known(character, name) for name in character.sleights),
            tuple(
                Running(label, active.sustained, active.until and max(TURN, active.until - now))
                for label, active in (await endable(table, character)).items()
            ),
            tuple(ongoing(c, now) for c in influences_on(character) if knows_of(table.viewer, c)),
        )
    )
