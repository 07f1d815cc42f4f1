"""Asking the party for a test, or rolling it behind their backs."""

from msgspec.structs import replace

from rules.core.base.names import clean
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Aptitude, StressKind
from rules.core.engine.events import Audience, Visibility
from rules.core.engine.prompts import ask
from rules.core.engine.secrets import private_to
from rules.core.engine.table import Table
from rules.play.checks.calling import draft_of
from rules.play.checks.check import Check
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import apply_extras
from rules.play.checks.flow import roll_check
from rules.play.checks.formulas import number_in
from rules.play.checks.subjects import subject_of
from rules.play.checks.tasks import Task
from rules.play.health.stress import Stress, is_immune, stress_check, stress_test
from rules.play.health.stress_values import StressValue, stress_value
from rules.play.roster.gathering import gather
from rules.table.party.request_board import call_on
from rules.table.party.requests import (
    VIEWABLE,
    Call,
    Response,
    ResponseStatus,
    RollRequest,
    Secrecy,
    Tally,
    TallyLine,
)
from rules.table.party.responding import RequestedTest, asked

MAX_REASON = 200


class Wording(Record):
    """A request as the GM types it. With `sv` and no skill it is the usual WIL Check."""

    skill: str | None
    sv: str | None
    modifier: int
    extras: str
    category: StressKind | None
    reason: str


async def request_test(table: Table, typed: Wording, who: str | None, secrecy: Secrecy) -> None:
    table.require_gm("ask the party for a test")
    if not (typed.skill or typed.sv):
        raise Refusal("Say what to roll: a skill, such as Perceive, or an sv for a stress test.")
    if typed.skill and number_in(typed.skill) is not None:
        raise Refusal(
            "Name a skill, an aptitude or a network: each character has their own target."
        )
    characters = await gather(table, who)
    drafts: list[Draft] = []
    with table.addressing(Audience(Visibility.BLIND) if secrecy is Secrecy.BLIND else Audience()):
        for character in characters:
            timeframe = drafts[0].timeframe if drafts else None  # Any dice for it roll once.
            drafts.append(await _draft(table, character, typed, timeframe))
    call = _call(typed, drafts, secrecy)
    if secrecy is Secrecy.BLIND:
        await _roll_blind(table, call, drafts)
    elif hidden := next((character for character in characters if character.ego.alias), None):
        raise Refusal(f"{hidden.name} is hidden. Make the request blind, or use /test for them.")
    else:
        await _close_finished(table)
        await _post(table, call, drafts)


async def _draft(
    table: Table, character: Character, typed: Wording, timeframe: int | None
) -> Draft:
    draft = draft_of(table, character, typed.skill or Aptitude.WIL)
    if typed.sv and draft.check.skill == Aptitude.WIL:
        draft.check = stress_check(character.id)
    elif typed.sv:
        draft.situate(Stat.STRESS)
    draft.add("Modifier", typed.modifier)
    draft.timeframe = timeframe
    await apply_extras(draft, typed.extras)
    return draft


def _call(typed: Wording, drafts: list[Draft], secrecy: Secrecy) -> Call:
    first, checks = drafts[0], [draft.check for draft in drafts]
    stress = stress_value(typed.sv) if typed.sv else None
    task = Task(first.timeframe, first.time_change) if first.timeframe else None
    return Call(
        first.check.label or subject_of(first.check),
        clean(typed.reason, "reason", MAX_REASON) if typed.reason.strip() else "",
        tuple(
            m for m in first.check.modifiers if m.value and all(m in c.modifiers for c in checks)
        ),
        secrecy,
        stress and replace(stress, kind=typed.category or stress.kind),
        task,
        {d.roller.id: d.task for d in drafts if d.task and d.task != task},
    )


async def _post(table: Table, call: Call, drafts: list[Draft]) -> None:
    immune = tuple(d.roller.id for d in drafts if _is_immune(d.roller, call.stress))
    request = RollRequest(table.store.new_id(), call, tuple(d.roller.id for d in drafts), immune)
    table.store.put(request)
    for draft in drafts:
        if draft.roller.id not in immune:
            await _ask(table, request, draft.roller, draft.check)
    await call_on(table, request.id)


async def _ask(table: Table, request: RollRequest, character: Character, check: Check) -> None:
    call = request.call
    stress = Stress(call.stress) if call.stress else None
    test = RequestedTest(check, stress, request_id=request.id)
    # Even where the result is sealed, the roll is its player's to make.
    is_public = call.secrecy is Secrecy.PUBLIC
    with table.addressing(Audience(quiet=True) if is_public else private_to(character.ego)):
        await ask(table, test, ego_id=character.id, quietly=True)


async def _roll_blind(table: Table, call: Call, drafts: list[Draft]) -> None:
    table.set_visibility(Visibility.BLIND)
    marks = []
    for draft in drafts:
        if call.stress:
            await stress_test(table, draft.check, call.stress)
        else:
            result = await roll_check(table, draft.check)
            marks.append(TallyLine(draft.roller.who, ResponseStatus.ROLLED, Response(result)))
    if marks:
        table.tell(Tally(call, tuple(marks)))


async def _close_finished(table: Table) -> None:
    """Close the requests that everyone has answered.

    A board with buttons is redrawn after every action, so old ones must not pile up.
    """
    for request in await table.store.find(RollRequest, VIEWABLE):
        if not await asked(table, request.id):
            table.store.put(replace(request, closed=True))


def _is_immune(character: Character, stress: StressValue | None) -> bool:
    return stress is not None and is_immune(character, stress)
