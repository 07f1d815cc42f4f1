"""Who and what is infected.

It is kept apart from egos and morphs, so that no sheet, export or undo of a player's can show it.
"""

from rules.core.base.records import Document
from rules.core.characters.catalog import Catalog
from rules.core.characters.exovirus import ExovirusVector, StrainStage
from rules.core.engine.events import Audience, Visibility
from rules.core.engine.table import Table

GMS_ONLY = Audience(Visibility.BLIND)
NOT_BEGUN = -1
_CASES = "exovirus"


class Infected(Document):
    """A sample of the virus, in a mind or a body."""

    strain: str
    vector: ExovirusVector
    rating: int
    since: int

    @property
    def caption(self) -> str:
        return ""


class InfectedMorph(Infected):
    """The virus in a body, where it waits for whoever sleeves there."""

    morph_id: str

    def keys(self) -> frozenset[str]:
        return frozenset({f"{_CASES}:{self.morph_id}"})


class InfectionCase(Infected):
    """One strain's course in one ego."""

    ego_id: str
    stage: int = NOT_BEGUN
    due: int | None = None  # When it next does something.
    ends: int | None = None  # When the stage is over.
    shown: bool = False
    held_stress: tuple[int, ...] = ()  # Rolled, and kept off the sheet until symptoms show.

    @property
    def in_mind(self) -> bool:
        return self.stage > 0

    def stage_in(self, catalog: Catalog) -> StrainStage:
        return catalog.exovirus[self.strain].stages[max(self.stage, 0)]

    def keys(self) -> frozenset[str]:
        return frozenset({_CASES, f"{_CASES}:{self.ego_id}"})


async def all_cases(table: Table) -> list[InfectionCase]:
    return await table.store.find(InfectionCase, _CASES)


async def cases_of(table: Table, ego_id: str) -> list[InfectionCase]:
    found = await table.store.find(InfectionCase, f"{_CASES}:{ego_id}")
    return sorted(found, key=lambda case: case.strain)


async def in_morph(table: Table, morph_id: str | None) -> list[InfectedMorph]:
    return await table.store.find(InfectedMorph, f"{_CASES}:{morph_id}") if morph_id else []
