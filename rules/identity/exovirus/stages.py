"""An infection's course by the clock, and its symptoms."""

from msgspec.structs import replace

from rules.core.base.durations import parse_duration, spoken
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.exovirus import ExovirusVector, StrainStage
from rules.core.characters.terms import Aptitude
from rules.core.dice import roll
from rules.core.engine.events import Audience, Notice
from rules.core.engine.table import Table
from rules.identity.exovirus.cases import GMS_ONLY, InfectionCase, in_morph
from rules.play.clock import Happening, book, unbook
from rules.play.health.damage import injure
from rules.play.health.stress import add_stress

_QUARTERS = 4  # Each superior success takes one off a task's time.


class InfectionStirs(Tagged, Happening):
    """A stage ends, or takes its regular toll."""

    case_id: str

    async def happen(self, table: Table, ego_id: str) -> None:
        if case := await table.store.get(InfectionCase, self.case_id):
            await run_on(table, case, to_next_stage=table.now >= (case.ends or 0))


async def keep(table: Table, case: InfectionCase) -> None:
    """Save a case, and book what it does next. In storage it does nothing."""
    table.store.put(case)
    if case.due is None or not (await table.ego(case.ego_id)).is_active:
        await unbook(table, case.ego_id, case.id)
        return
    with table.addressing(GMS_ONLY):
        await book(table, case.due, case.ego_id, case.id, InfectionStirs(case.id))


async def close(table: Table, case: InfectionCase) -> None:
    table.store.remove(case)
    await unbook(table, case.ego_id, case.id)
    if case.shown:
        await _impair(table, replace(case, ends=None))


async def run_on(
    table: Table, case: InfectionCase, *, to_next_stage: bool = True, superiors: int = 0
) -> None:
    """Take the stage's toll, and go on to the next stage or the next toll."""
    victim = await _victim(table, case)
    if victim.is_dead:  # It goes on if they are sleeved again.
        table.store.put(case)
        return
    stage, lines = case.stage_in(table.catalog), []
    is_toll = case.stage >= 0 and not (stage.every and case.due == case.ends and _is_odd(stage))
    if is_toll and stage.stress:
        points = roll(stage.stress, table.dice).total
        case = replace(case, held_stress=(*case.held_stress, points))
        held = "" if case.shown else ", held back until symptoms show"
        lines.append(f"{stage.name}: SV {stage.stress} comes to {points}{held}.")
    damage = stage.damage if is_toll and await _is_in_body(table, case, victim) else ""
    if to_next_stage:
        case = replace(case, stage=case.stage + 1)
        stage = case.stage_in(table.catalog)
        time = _length(stage, case, victim) * (_QUARTERS - superiors) // _QUARTERS
        case = replace(case, ends=table.now + time if stage.lasts else None)
        lines += ["The mind is infected."] * (case.stage == 1)
        lines += [stage.summary, *([f"It lasts {spoken(time)}."] if stage.lasts else [])]
    due = case.ends
    if due and stage.every:
        due = min(due, table.now + parse_duration(stage.every))
    case = replace(case, due=due)
    with table.addressing(GMS_ONLY):
        title = f"{victim.ego.name}: {case.strain}, {stage.name}"
        table.tell(Notice(title, tuple(lines), about=(victim.who,)))
    await keep(table, case)
    if case.shown or stage.overt:
        await show_symptoms(table, case, describe=to_next_stage)
    if damage:
        with table.addressing(Audience()):
            await injure(table, await _victim(table, case), roll(damage, table.dice).total)


async def show_symptoms(table: Table, case: InfectionCase, *, describe: bool = True) -> None:
    """Tell the table what can be seen, and put on the sheet what was held back."""
    table.store.put(replace(case, shown=True, held_stress=()))
    victim, symptoms = await _victim(table, case), case.stage_in(table.catalog).symptoms
    with table.addressing(Audience()):
        if describe and symptoms:
            title = f"Something is wrong with {victim.ego.name}"
            table.tell(Notice(title, (symptoms,), about=(victim.who,)))
        await _impair(table, case)
        for points in case.held_stress:
            await add_stress(table, await table.character(case.ego_id), points, None)


async def _impair(table: Table, case: InfectionCase) -> None:
    victim = (await _victim(table, case)).without_condition(case.id)
    if case.ends and (modifier := case.stage_in(table.catalog).modifier):
        impaired = Condition("Impaired", {Stat.ALL_TESTS: modifier}, case.ends, key=case.id)
        victim = victim.with_condition(impaired)
    table.save(victim)


async def _victim(table: Table, case: InfectionCase) -> Character:
    return await table.at_home(await table.ego(case.ego_id))


async def _is_in_body(table: Table, case: InfectionCase, victim: Character) -> bool:
    return any(body.strain == case.strain for body in await in_morph(table, victim.ego.morph_id))


def _is_odd(stage: StrainStage) -> bool:
    """Whether a stage ends partway through one of its periods, which then takes no toll."""
    return parse_duration(stage.lasts) % parse_duration(stage.every) > 0


def _length(stage: StrainStage, case: InfectionCase, victim: Character) -> int:
    lasts = (case.vector is ExovirusVector.NANOPLAGUE and stage.as_nanoplague) or stage.lasts
    times = stage.times_cog * victim.aptitudes[Aptitude.COG]
    return parse_duration(lasts) * max(1, times) if lasts else 0
