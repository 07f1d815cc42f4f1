"""Exposure to the virus, rolled blind."""

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal, first_obstacle, listed
from rules.core.characters.character import Character
from rules.core.characters.exovirus import ExovirusVector
from rules.core.characters.terms import Aptitude, MorphKind
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.core.gear.substances import Application
from rules.identity.exovirus.cases import GMS_ONLY, InfectedMorph, InfectionCase, cases_of
from rules.identity.exovirus.stages import run_on
from rules.play.checks.check import Check, Modifier, Target, TestResult
from rules.play.checks.opposed import winner
from rules.play.checks.preparing import forecast
from rules.play.drugs.exposure import MEDICHINES, NANOPHAGES, kept_out_by
from rules.play.health.damage import som_check
from rules.play.roster.gathering import gather

MODERATE = 50
HOST_FIREWALL = 50
_STEP = 10
_DOMINANT, _RISK = "Dominant Strain", "Infection Risk"
_COOLDOWNS = {
    ExovirusVector.BASILISK: "1 turn to 1 hour",
    ExovirusVector.BIOLOGICAL: "1 day",
    ExovirusVector.DIGITAL: "1 turn",
}


class ExovirusSample(Record):
    """What someone is exposed to. With `certain` there is no test."""

    strain: str
    vector: ExovirusVector
    rating: int = MODERATE
    way: Application | None = None  # Of a pathogen, if a sealed suit could stop it.
    firewall: int = HOST_FIREWALL
    certain: bool = False


async def expose_all(table: Table, who: str, sample: ExovirusSample) -> None:
    table.require_gm("expose someone to the exsurgent virus")
    table.audience = GMS_ONLY
    with table.store.glancing():
        victims = await gather(table, who)
    for victim in victims:
        await expose_to_virus(table, victim, sample)


async def expose_to_virus(table: Table, victim: Character, sample: ExovirusSample) -> bool:
    """Make the Infection Test for the GMs' eyes, and say whether the virus got in."""
    strain, vector = table.catalog.exovirus[sample.strain], sample.vector
    if vector not in strain.vectors:
        raise Refusal(f"{strain.name} is no {vector}. Its vectors are {listed(strain.vectors)}.")
    # What only glances at a sheet does not stand in the way of its player's undo.
    with table.store.glancing(), table.addressing(GMS_ONLY):
        has_it = any(case.strain == strain.name for case in await cases_of(table, victim.id))
        why = "They have it already." if has_it else _immunity(victim, sample)
        lines, infected, superiors = [why] if why else [], not why, 0
        if infected and not sample.certain and vector is not ExovirusVector.NANOPLAGUE:
            virus = roll_blind(table, bare("Infection Rating", sample.rating))
            defense = roll_blind(table, await _defense(table, victim, sample))
            infected = winner(virus, defense) == 0
            superiors = 0 if vector.is_bodily else virus.grade.superior_successes
            lines = [in_a_line(virus), in_a_line(defense)]
            lines += [] if infected else [f"No new test for {_COOLDOWNS[vector]}."]
        title = f"{victim.ego.name} {'catches' if infected else 'escapes'} {strain.name} ({vector})"
        table.tell(Notice(title, tuple(lines), about=(victim.who,)))
        if infected:
            caught = strain.name, vector, sample.rating, table.now
            if vector.is_bodily:
                table.store.put(
                    InfectedMorph(table.store.new_id(), *caught, victim.sleeve.morph.id)
                )
            if not (vector.is_bodily and victim.is_remote):
                case = InfectionCase(table.store.new_id(), *caught, victim.id)
                await run_on(table, case, superiors=superiors)
    return infected


def bare(title: str, value: int) -> Target:
    return Target(None, title, Modifier(title, value))


def roll_blind(table: Table, target: Target) -> TestResult:
    """A test on which nobody is asked to spend anything."""
    return TestResult.of(target, table.dice.d100())


def in_a_line(result: TestResult) -> str:
    return f"{result.target.title} {result.target.value}: {result.roll:02}, {result.grade.label}."


def _immunity(victim: Character, sample: ExovirusSample) -> str:
    body, vector = victim.body, sample.vector
    is_pathogen = vector is ExovirusVector.BIOLOGICAL
    barrier = kept_out_by(victim, sample.way) if is_pathogen and sample.way else ""
    kind = body.kind if body else MorphKind.INFO
    is_wet = bool(body and body.has_biological_brain)
    why = first_obstacle(
        {
            "They have no body to infect.": vector.is_bodily and kind is MorphKind.INFO,
            "A pathogen needs a biomorph.": is_pathogen and kind is not MorphKind.BIO,
            f"{barrier} keeps it out.": bool(barrier),
            "Code can't infect a biological brain.": vector is ExovirusVector.DIGITAL and is_wet,
        }
    )
    return why or ""


async def _defense(table: Table, victim: Character, sample: ExovirusSample) -> Target:
    if sample.vector is ExovirusVector.DIGITAL:
        return bare("Firewall", sample.firewall)
    modifiers = []
    if victim.ego.trait_level(_DOMINANT):
        modifiers.append(Modifier(_DOMINANT, _STEP * (1 + min(2, victim.infection // 33))))
    if sample.vector is ExovirusVector.BASILISK:
        return await forecast(table, Check(victim.id, Aptitude.INT, modifiers=tuple(modifiers)))
    body = victim.sleeve
    modifiers += [Modifier(w, _STEP) for w in (MEDICHINES, NANOPHAGES) if body.has(w)][:1]
    modifiers += [Modifier(_RISK, -_STEP * t.level) for t in body.traits if t.name == _RISK]
    return await forecast(table, som_check(victim, "", *modifiers))
