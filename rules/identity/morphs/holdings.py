"""All the morphs that a character has, or has coming."""

from rules.core.base.durations import spoken
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.events import Event
from rules.core.engine.recall import View
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import MorphPoints, points_due
from rules.identity.morphs.jobs import JobUnderWay, jobs_of
from rules.identity.morphs.spares import spare_morphs
from rules.identity.morphs.specs import Specs, specs_of
from rules.play.roster.finding import controlled
from rules.play.sheets.membership import stored_morphs
from rules.play.sheets.sheet import Remark


class MorphsListed(Tagged, View):
    """The morph that is worn, those in storage, the work under way and the points due."""

    who: Who
    worn: Specs | None
    stored: tuple[Specs, ...]
    jobs: tuple[JobUnderWay, ...]
    due: MorphPoints

    @property
    def subject(self) -> str:
        return self.who.id

    @classmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        return await _holdings(table, await controlled(table, subject))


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


async def note_morphs(table: Table, sheet: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = sheet
    if stored := await stored_morphs(table, ego.id):
        names = (m.model + " (dead)" * specs_of(m, table.catalog).is_dead for m in stored)
        remarks.append(Remark("Stored morphs", " · ".join(names)))
    remarks += (
        Remark("Under way", f"{job.label}: {spoken(job.left)} to go", discreet=True)
        for job in await jobs_of(table, ego.id)
    )


async def list_work(table: Table, listing: tuple[str, list[str]]) -> None:
    ego_id, work = listing
    work += (f"the job “{job.label}”" for job in await jobs_of(table, ego_id))
