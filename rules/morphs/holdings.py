"""All the morphs that a character has, or has coming."""

from rules.cast.finding import controlled
from rules.cast.roster import stored_morphs
from rules.cast.sheet import DRAWING_UP, Remark
from rules.characters.character import Character
from rules.characters.ego import Ego
from rules.durations import spoken
from rules.engine.events import Event
from rules.engine.people import Who
from rules.engine.records import Tagged
from rules.engine.table import Table
from rules.morphs.allowance import MorphPoints, points_due
from rules.morphs.jobs import JobUnderWay, jobs_of
from rules.morphs.spares import spare_morphs
from rules.morphs.specs import Specs, specs_of


class MorphsListed(Tagged, Event):
    """The morph that is worn, those in storage, the work under way and the points due."""

    who: Who
    worn: Specs | None
    stored: tuple[Specs, ...]
    jobs: tuple[JobUnderWay, ...]
    due: MorphPoints

    async def refreshed(self, table: Table) -> Event:
        return await _holdings(table, await controlled(table, self.who.id))


async def list_morphs(table: Table, character: Character) -> None:
    table.answer_privately()
    table.tell(await _holdings(table, character.ego))


async def _holdings(table: Table, ego: Ego) -> MorphsListed:
    character = await table.at_home(ego)
    return MorphsListed(
        ego.who,
        specs_of(character.morph, table.catalog) if character.morph else None,
        tuple(specs_of(morph, table.catalog) for morph in await spare_morphs(table, ego)),
        tuple(await jobs_of(table, ego.id)),
        await points_due(table, character),
    )


@DRAWING_UP.follow
async def _note_morphs(table: Table, sheet: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = sheet
    if stored := await stored_morphs(table, ego.id):
        names = (m.model + " (dead)" * specs_of(m, table.catalog).is_dead for m in stored)
        remarks.append(Remark("Stored morphs", " · ".join(names)))
    remarks += (
        Remark("Work on morphs", f"{job.label}: {spoken(job.left)} to go", discreet=True)
        for job in await jobs_of(table, ego.id)
    )
