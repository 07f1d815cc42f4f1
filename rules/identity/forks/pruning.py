"""The neural pruning that makes a beta, and the flaws of a botched job."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.durations import HOUR, MONTH
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import counted
from rules.core.characters.character import Character
from rules.core.characters.ego import Loss, Trait
from rules.core.characters.tracks import stress_track
from rules.core.characters.traits import is_negative, with_trait
from rules.core.dice import roll
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Change, Event, Notice, Option
from rules.core.engine.menus import MORE, paged_menu
from rules.core.engine.prompts import Question, ask
from rules.core.engine.table import Table
from rules.identity.forks.merge_table import Row, Terms, Toll, marked, scarred
from rules.identity.forks.psychosurgery import Surgery, Unsettled
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import Consequence
from rules.play.health.stress import take_stress
from rules.play.health.stress_values import StressValue

SKILL_FLAW = 30
CAREFUL = Modifier("Careful", 30)
PRUNED = "Pruned memories"
_NO_TOLL = Row("pruning", 0, "", "", Loss.NONE)
_BACK = Button("back", "Back")


class Pruning(StrEnum):
    """How a beta is cut down."""

    QUICK = auto()
    CAREFUL = auto()
    WAIVED = auto()


class Flaw(StrEnum):
    """What a failed pruning can do."""

    SKILL = f"A skill −{SKILL_FLAW}"
    NEGATIVE = "A negative trait"
    STRESS = "SV 1d6"
    MEMORY = "More memory loss"
    POSITIVE = "Lose a positive trait"


class Pruned(Tagged, Event):
    """The pruning test, and how many flaws it leaves."""

    who: Who
    test: TestResult
    flaws: int
    scar: Trait | None
    time: int

    @property
    def takes(self) -> int:
        return self.time


class PruningRoll(Tagged, Consequence, Unsettled):
    """What hangs on pruning a fork. A failure still gives a beta, with flaws."""

    ego_id: str
    time: int

    @property
    def stakes(self) -> str:
        return "A failure leaves the beta with a flaw, and one more for each superior."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return not result.grade.is_critical_failure, -result.grade.degrees_of_failure

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        beta, scar = await table.sleeved(await table.ego(self.ego_id)), None
        if result.grade.is_critical_failure:
            beta, scar = scarred(beta)
            table.save(beta)
        table.tell(Pruned(beta.who, result, result.grade.degrees_of_failure, scar, self.time))
        terms = Terms.of(_NO_TOLL, beta, procedure="prun")
        # A superior failure costs a flaw here, in place of its die of stress.
        if stress := terms.toll(replace(result.grade, superiors=0)).stress:
            await _strain(table, self.ego_id, stress)
        stressless = terms.plastic and not result.grade.is_critical_failure
        await ChooseFlaw(self.ego_id, result.grade.degrees_of_failure, stressless).put(table)


class ChooseFlaw(Tagged, Question, Unsettled):
    """Which flaw a beta has: first its kind, then for some kinds the skill or trait."""

    ego_id: str
    left: int
    stressless: bool = False
    flaw: Flaw | None = None
    page: int = 0

    async def put(self, table: Table) -> None:
        if self.left:
            await ask(table, self, ego_id=self.ego_id, about=(self.ego_id,))

    async def pose(self, table: Table) -> Posed:
        beta = await table.sleeved(await table.ego(self.ego_id))
        title = f"{beta.name}: {counted(self.left, 'flaw')} to choose"
        notice = Notice(title, ("The GM has the last word on which.",), about=(beta.who,))
        if self.flaw:
            options = [Option(str(at), label) for at, label in enumerate(_targets(beta, self.flaw))]
            return Posed(notice, (*paged_menu("which", self.flaw, options, self.page), _BACK))
        possible = [f for f in Flaw if f in (Flaw.STRESS, Flaw.MEMORY) or _targets(beta, f)]
        if self.stressless:
            possible.remove(Flaw.STRESS)
        return Posed(notice, tuple(Button(flaw.name, flaw.value) for flaw in possible))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == MORE:
            await replace(self, page=self.page + 1).put(table)
        elif answer.key == _BACK.key:
            await ChooseFlaw(self.ego_id, self.left, self.stressless).put(table)
        elif self.flaw is None and Flaw[answer.key] not in (Flaw.STRESS, Flaw.MEMORY):
            await replace(self, flaw=Flaw[answer.key]).put(table)
        else:
            at = int(answer.values[0]) if answer.values else 0
            await _inflict(table, self.ego_id, self.flaw or Flaw[answer.key], at)
            await ChooseFlaw(self.ego_id, self.left - 1, self.stressless).put(table)

    @property
    def binding(self) -> bool:
        return True


async def prune(table: Table, beta: Character, pruning: Pruning, surgery: Surgery) -> None:
    if pruning is Pruning.WAIVED:
        table.require_gm("waive the pruning test")
        return
    careful = pruning is Pruning.CAREFUL
    check = surgery.check(table, "Neural pruning", (CAREFUL,) if careful else (), beta)
    await surgery.operate(table, check, PruningRoll(beta.id, MONTH if careful else HOUR), beta.id)


def _targets(beta: Character, flaw: Flaw) -> list[str]:
    """What a flaw of that kind could fall on."""
    if flaw is Flaw.SKILL:
        return sorted(beta.ego.skills)
    if flaw is Flaw.POSITIVE:
        return [t.label for t in beta.ego.traits if not is_negative(t, beta.catalog)]
    held = {trait.name for trait in beta.ego.traits}
    return [t.name for t in beta.catalog.traits if t.ego and not t.positive and t.name not in held]


async def _strain(table: Table, ego_id: str, notation: str) -> None:
    """Apply a pruning's stress.

    A stored beta takes its stress and traumas, and is not awake to make a check.
    """
    beta = await table.sleeved(await table.ego(ego_id))
    if beta.ego.is_active:
        await take_stress(table, ego_id, StressValue(notation))
        return
    mind, points = stress_track(beta), roll(notation, table.dice).total
    stress, traumas = mind.points + points, mind.injuries + mind.injuries_from(points)
    table.save(beta.with_ego(stress=stress, traumas=traumas))
    changes = (
        Change("Stress", mind.points, stress, mind.capacity),
        Change("Traumas", mind.injuries, traumas),
    )
    table.tell(
        Notice(
            f"{beta.name} is stored with {points} more stress",
            (f"SV {notation}",),
            changes,
            (beta.who,),
        )
    )


async def _inflict(table: Table, ego_id: str, flaw: Flaw, at: int) -> None:
    if flaw is Flaw.STRESS:
        await _strain(table, ego_id, "1d6")
        return
    beta = await table.sleeved(await table.ego(ego_id))
    ego, changes = beta.ego, list[Change]()
    if flaw is Flaw.MEMORY:
        beta, _ = marked(beta, Toll("", Loss.MINOR), (PRUNED,))
        said = "more memory loss"
    elif flaw is Flaw.SKILL:
        said = name = _targets(beta, flaw)[at]
        skill = replace(ego.skills[name], total=max(0, ego.skills[name].total - SKILL_FLAW))
        beta = beta.with_ego(skills=ego.skills | {name: skill})
        changes.append(Change(name, ego.skills[name].total, skill.total))
    elif flaw is Flaw.NEGATIVE:
        said = _targets(beta, flaw)[at]
        beta = beta.with_ego(traits=with_trait(ego.traits, Trait(said)))
    else:
        lost = _targets(beta, flaw)[at]
        beta, said = (
            beta.with_ego(traits=tuple(t for t in ego.traits if t.label != lost)),
            f"loses {lost}",
        )
    table.save(beta)
    table.tell(Notice(f"{ego.name}'s flaw: {said}", changes=tuple(changes), about=(ego.who,)))
