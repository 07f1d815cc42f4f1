"""The outcome of merging two different egos: a composite, or a shattered gamma."""

from msgspec.structs import replace

from rules.core.base.arithmetic import half
from rules.core.base.durations import WEEK
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.ego import Ego, State
from rules.core.characters.morph import DIGIMORPH, Morph
from rules.core.characters.terms import ForkKind
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Change, Event, Option
from rules.core.engine.menus import MENU_SIZE, MORE, paged_menu
from rules.core.engine.prompts import Question, ask
from rules.core.engine.signals import ALTERED, MERGED, Union
from rules.core.engine.table import Table
from rules.identity.forks.blending import EgoPart, Line, as_applied, blend, composite
from rules.identity.forks.forking import copy_of
from rules.identity.forks.merge_table import Toll
from rules.identity.forks.psychosurgery import Unsettled
from rules.identity.forks.storage import shelve
from rules.identity.morphs.spares import vacate
from rules.play.checks.check import TestResult
from rules.play.health.stress import Strain, suffer
from rules.play.health.stress_values import Dose
from rules.play.sheets.membership import enrol, numbered_name, pass_belongings

SETTLING_IN = -10
_HALVE = Button("halve", "Halve the stress", "main")
_RESTORE, _REMOVE = "restore", "remove"


class EgosBlended(Tagged, Event):
    """Two egos and their composite, side by side. With `picks` left, nothing is applied yet."""

    first: Who
    second: Who
    test: TestResult
    lines: tuple[Line, ...]
    dose: Dose
    stress: int
    derived: tuple[Change, ...]
    psi_lost: bool
    picks: int = 0
    strain: Strain | None = None


class EgosShattered(Tagged, Event):
    """The merge failed, and left a gamma fork for the GM."""

    first: Who
    second: Who
    test: TestResult


class Blend(Tagged, Question, Unsettled):
    """All the dice are down. Each superior success buys a pick before the stress is applied."""

    first: str
    second: str
    test: TestResult
    lines: tuple[Line, ...]
    dose: Dose
    stress: int
    picks: int
    page: int = 0

    @property
    def lapses(self) -> bool:
        return True

    async def go_on(self, table: Table) -> None:
        if self.picks:
            await ask(table, self, ego_id=self.first, about=(self.first, self.second))
        else:
            await self._apply(table)

    async def pose(self, table: Table) -> Posed:
        shown, after = await self._outcome(table)
        numbered_lines = [(str(at), line) for at, line in enumerate(self.lines)]
        restorable = [
            Option(at, line.name, f"{line.part}: in full")
            for at, line in numbered_lines
            if line.can_be_restored and (after.psi_level or line.part is not EgoPart.SLEIGHT)
        ]
        removable = [Option(at, line.name) for at, line in numbered_lines if line.can_be_removed]
        choices = [
            *paged_menu(_REMOVE, "Remove a motivation or bad trait", removable[:MENU_SIZE]),
            *paged_menu(_RESTORE, "Restore what was lost or lessened", restorable, self.page),
        ]
        return Posed(shown, (*choices, _HALVE))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == MORE:
            await replace(self, page=self.page + 1).go_on(table)
        elif answer.key == _HALVE.key:
            await replace(self, stress=half(self.stress), picks=self.picks - 1).go_on(table)
        else:
            at, lines = int(answer.values[0]), list(self.lines)
            result = lines[at].best if answer.key == _RESTORE else 0
            lines[at] = replace(lines[at], result=result, picked=True)
            await replace(self, lines=tuple(lines), picks=self.picks - 1).go_on(table)

    async def lapse(self, table: Table) -> None:
        """Put the picks that were never made on the stress."""
        stress = self.stress
        for _ in range(self.picks):
            stress = half(stress)
        await replace(self, stress=stress, picks=0).go_on(table)

    async def _outcome(self, table: Table) -> tuple[EgosBlended, Character]:
        first, second = await table.character(self.first), await table.character(self.second)
        ego = composite(first.ego, second.ego, self.lines, table.catalog)
        after = Character(ego, first.morph, table.catalog)
        psi_lost = bool(first.psi_level or second.psi_level) and not after.psi_level
        lines, derived = as_applied(self.lines, ego), _derived(first, after)
        shown = EgosBlended(
            first.who,
            second.who,
            self.test,
            lines,
            self.dose,
            self.stress,
            derived,
            psi_lost,
            self.picks,
        )
        return shown, after

    async def _apply(self, table: Table) -> None:
        shown, after = await self._outcome(table)
        await _keep_original(table, self.first)
        settling = Condition(
            "New composite", {Stat.ALL_TESTS: SETTLING_IN}, table.now + WEEK, key="composite"
        )
        table.save(after.with_condition(settling))
        await suffer(
            table, self.first, self.stress, None, lambda strain: replace(shown, strain=strain)
        )
        await conclude(table, self.first, self.second)


async def combine(
    table: Table, first_id: str, second_id: str, test: TestResult, toll: Toll
) -> None:
    """Combine two egos.

    The first ego becomes the result, so that all that hung on it stays. Both are kept stored.
    """
    first, second = await table.character(first_id), await table.character(second_id)
    if test.grade.success:
        lines = blend(first.ego, second.ego, table.dice, table.catalog)
        dose = toll.dose(table.dice)
        await Blend(
            first_id, second_id, test, lines, dose, dose.points, test.grade.superiors
        ).go_on(table)
        return
    await _shatter(table, first)
    table.tell(EgosShattered(first.who, second.who, test))
    await conclude(table, first_id, second_id)


async def _shatter(table: Table, first: Character) -> None:
    """Hand the first ego to the GM as a gamma. What it owned waits with its stored original."""
    original = await _keep_original(table, first.id)
    table.store.put(replace(original, rez=0, has_run=True))
    await vacate(table, first.id, first.id)
    await pass_belongings(table, first.id, original.id)
    name = await numbered_name(table, first.name, None, but=first.id)
    table.store.put(host := Morph(table.store.new_id(), DIGIMORPH))
    gamma = replace(await table.ego(first.id), name=name, owner=None, kind=ForkKind.GAMMA)
    table.store.put(replace(gamma, morph_id=host.id))


async def _keep_original(table: Table, ego_id: str) -> Ego:
    original = await table.character(ego_id)
    copy, _ = copy_of(original, ForkKind.ALPHA, table.now, secret=False)
    name = await numbered_name(table, f"{original.name[:38]} (before the merge)", copy.owner)
    stored = replace(copy, name=name, state=State.STORED, stored_at=table.now)
    return (await enrol(table, stored, None)).ego


async def conclude(table: Table, first_id: str, second_id: str) -> None:
    await MERGED.send(table, Union(first_id, second_id))
    await vacate(table, second_id, second_id)
    await shelve(table, second_id, merged_into=first_id)
    await ALTERED.send(table, first_id)


def _derived(before: Character, after: Character) -> tuple[Change, ...]:
    changes = (
        Change("Initiative", before.initiative, after.initiative),
        Change("Lucidity", before.lucidity, after.lucidity),
        Change("Trauma Threshold", before.trauma_threshold, after.trauma_threshold),
        Change("Insanity Rating", before.insanity_rating, after.insanity_rating),
    )
    infection = Change("Infection Rating", before.infection, after.infection)
    return (*changes, infection) if before.infection or after.infection else changes
