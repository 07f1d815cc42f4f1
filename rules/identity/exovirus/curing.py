"""Finding an infection, and getting rid of it. Each result is for the GMs."""

from rules.core.base.durations import clock_face
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.ego import Ego
from rules.core.engine.events import Audience, Notice
from rules.core.engine.table import Table
from rules.identity.exovirus.cases import GMS_ONLY, InfectionCase, cases_of, in_morph
from rules.identity.exovirus.exposure import bare, in_a_line, roll_blind
from rules.identity.exovirus.spreading import review_body
from rules.identity.exovirus.stages import close
from rules.play.checks.opposed import winner
from rules.play.health.stress import take_stress
from rules.play.health.stress_values import StressValue
from rules.play.roster.lineage import backups_of

MED_SCANNER = 60


async def backup_lines(table: Table, ego: Ego) -> list[str]:
    """Each backup of an ego, newest first, and whether it is clean."""
    table.require_gm("ask which backup is clean")
    lines = []
    for backup in reversed(await backups_of(table, ego)):
        strains = [case.strain for case in await cases_of(table, backup.id) if case.in_mind]
        state = f"carries {listed(strains)}" if strains else "clean"
        lines.append(f"{backup.name}, of {clock_face(backup.stored_at)}: {state}.")
    return lines


async def scan(table: Table, ego: Ego, skill: int, *, of_mind: bool) -> None:
    """Look for the virus in a body or a mind. A failure reads the same as a clean result."""
    table.require_gm("scan for the exsurgent virus")
    there = [body.strain for body in await in_morph(table, ego.morph_id)]
    if of_mind:
        there = [case.strain for case in await cases_of(table, ego.id) if case.in_mind]
    result = roll_blind(table, bare("Scan", skill))
    found = listed(there) if there and result.grade.success else "nothing"
    part = "mind" if of_mind else "body"
    _confide(table, ego, f"A scan of {ego.name}'s {part} finds {found}", in_a_line(result))


def is_operable(table: Table, case: InfectionCase) -> bool:
    strain = table.catalog.exovirus[case.strain]
    return strain.excisable and not case.stage_in(table.catalog).incurable


async def remove_infection(table: Table, case: InfectionCase, skill: int) -> None:
    """Psychosurgery against the Infection Rating. The patient takes its stress openly."""
    table.require_gm("remove an infection")
    if not is_operable(table, case):
        raise Refusal(f"Psychosurgery can't remove {case.strain} at this stage.")
    ego = (await table.character(case.ego_id)).ego
    surgeon = roll_blind(table, bare("Medicine: Psychosurgery", skill))
    virus = roll_blind(table, bare("Infection Rating", case.rating))
    cured = winner(surgeon, virus) == 0
    title = f"{ego.name}'s mind {'is rid of' if cured else 'still carries'} {case.strain}"
    _confide(table, ego, title, in_a_line(surgeon), in_a_line(virus), "It takes a week.")
    if cured:
        await close(table, case)
        await review_body(table, ego.id)
    with table.addressing(Audience()):
        await take_stress(table, ego.id, StressValue("1d6" if cured else "1d10"))


async def purge_body(table: Table, ego: Ego) -> None:
    """Clean a morph, as a healing vat may. A mind that it has reached stays infected."""
    table.require_gm("purge a morph")
    for body in await in_morph(table, ego.morph_id):
        table.store.remove(body)
    await review_body(table, ego.id)
    _confide(table, ego, f"{ego.name}'s morph is purged")


async def end_case(table: Table, case: InfectionCase) -> None:
    """End an infection of mind and body on the GM's word, as when a hack is broken off."""
    table.require_gm("end an infection")
    ego = await table.ego(case.ego_id)
    for body in await in_morph(table, ego.morph_id):
        if body.strain == case.strain:
            table.store.remove(body)
    await close(table, case)
    _confide(table, ego, f"{ego.name} is free of {case.strain}")


def _confide(table: Table, ego: Ego, title: str, *lines: str) -> None:
    with table.addressing(GMS_ONLY):
        table.tell(Notice(title, lines, about=(ego.who,)))
