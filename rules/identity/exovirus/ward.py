"""The GM's private view of who is infected, and its buttons."""

from rules.core.base.durations import clock_face, spoken
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import KEPT, Ego
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Blank, Button, Choice, Form, Menu, Notice, Option
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.identity.exovirus import curing
from rules.identity.exovirus.cases import GMS_ONLY, InfectionCase, all_cases, cases_of, in_morph
from rules.identity.exovirus.stages import run_on, show_symptoms
from rules.identity.psi.onset import become_async
from rules.identity.psi.strains import STRAINS
from rules.play.roster.finding import find_ego

_SEE = "see who is infected"
_SKILL = Blank("skill", "Skill, with any modifiers", filled=str(curing.MED_SCANNER), required=True)
_MOST_SKILL = 200


class InfectionWard(Panel):
    """Every infected ego, in play or in storage."""

    async def pose(self, table: Table) -> Posed:
        table.require_gm(_SEE)
        found = [(await table.store.get(Ego, c.ego_id), c) for c in await all_cases(table)]
        kept = [(ego, case) for ego, case in found if ego and ego.state in KEPT]
        kept.sort(key=lambda row: (not row[0].is_active, row[0].name))
        lines = tuple(f"{ego.name}: {_progress(table, ego, case)}" for ego, case in kept)
        options = tuple(Option(f"{e.id}.{c.id}", e.name, c.strain) for e, c in kept[:MENU_SIZE])
        about = tuple(ego.who for ego, _ in kept)
        notice = Notice("Exsurgent infections", lines or ("Nobody is infected.",), about=about)
        return Posed(notice, (Menu("open", "Look at…", options),) if options else ())

    async def answer(self, table: Table, answer: Answer) -> Panel:
        return InfectionChart(*answer.values[0].split("."))


class InfectionChart(Panel):
    """One ego's mind, body and backups. The buttons act on one case: that one, or their first."""

    ego_id: str
    case_id: str

    async def pose(self, table: Table) -> Posed:
        table.require_gm(_SEE)
        with table.store.glancing():
            ego, case = await table.ego(self.ego_id), await self._case(table)
            bodies = await in_morph(table, ego.morph_id)
            lines = [_progress(table, ego, c) for c in await cases_of(table, ego.id)]
            lines = lines or ["Their mind is clean."]
            lines += [f"{case.strain}: {case.stage_in(table.catalog).summary}"] if case else []
            lines += [f"Morph: {b.strain}, since {clock_face(b.since)}." for b in bodies]
            lines += await curing.backup_lines(table, ego) or ["No backup is on file."]
        choices = [
            *(_treatments(table, case) if case and ego.is_active else ()),
            Form("body", "Scan body", (_SKILL,)),
            Form("mind", "Scan mind", (_SKILL,)),
            *([Button("purge", "Purge morph")] if bodies else ()),
            *([Button("end", "End it", "danger")] if case else ()),
            Button("all", "Everyone"),
        ]
        return Posed(Notice(f"{ego.name}: infection", tuple(lines), about=(ego.who,)), (*choices,))

    async def answer(self, table: Table, answer: Answer) -> Panel:
        if answer.key == "all":
            return InfectionWard()
        with table.store.glancing(), table.addressing(GMS_ONLY):
            ego = await table.ego(self.ego_id)
            if answer.key in ("body", "mind"):
                await curing.scan(table, ego, _skill(answer), of_mind=answer.key == "mind")
            elif answer.key == "purge":
                await curing.purge_body(table, ego)
            elif case := await self._case(table):
                await _treat(table, case, answer)
        return self

    async def _case(self, table: Table) -> InfectionCase | None:
        cases = await cases_of(table, self.ego_id)
        return min(cases, key=lambda case: case.id != self.case_id, default=None)


async def show_infections(table: Table, who: str | None) -> None:
    table.require_gm(_SEE)
    table.answer_privately()
    panel = InfectionChart((await find_ego(table, who)).id, "first") if who else InfectionWard()
    await show_panel(table, panel)


def _treatments(table: Table, case: InfectionCase) -> list[Choice]:
    choices: list[Choice] = []
    if case.stage_in(table.catalog).psi:
        kinds = [(strain.name, level) for strain in STRAINS for level in (1, 2)]
        options = tuple(Option(f"{level}{name}", f"{name}, Psi {level}") for name, level in kinds)
        choices.append(Menu("psi", "Make them an async, in secret…", options))
    if not case.shown:
        choices.append(Button("show", "Show symptoms", "main"))
    if case.due is not None:
        choices.append(Button("next", "Next stage"))
    if curing.is_operable(table, case):
        choices.append(Form("cure", "Psychosurgery", (_SKILL,)))
    return choices


async def _treat(table: Table, case: InfectionCase, answer: Answer) -> None:
    match answer.key:
        case "show":
            await show_symptoms(table, case)
        case "next":
            await run_on(table, case)
        case "cure":
            await curing.remove_infection(table, case, _skill(answer))
        case "end":
            await curing.end_case(table, case)
        case "psi":
            picked, victim = answer.values[0], await table.character(case.ego_id)
            await become_async(table, victim, picked[1:], int(picked[0]))


def _skill(answer: Answer) -> int:
    typed = answer.values[0].strip()
    if not (typed.isdecimal() and int(typed) <= _MOST_SKILL):
        raise Refusal(f"Give the skill as a number from 0 to {_MOST_SKILL}, such as 60.")
    return int(typed)


def _progress(table: Table, ego: Ego, case: InfectionCase) -> str:
    now = table.campaign.now if ego.is_active else ego.stored_at
    parts = [
        f"{case.strain} {case.rating} ({case.vector})",
        case.stage_in(table.catalog).name,
        f"{spoken(case.ends - now)} left" if case.ends and case.ends > now else "",
        "in the mind" if case.in_mind else "not yet in the mind",
        "symptoms show" if case.shown else "no symptoms",
        f"{sum(case.held_stress)} stress held back" if case.held_stress else "",
        "" if ego.is_active else "in storage",
    ]
    return " · ".join(filter(None, parts))
