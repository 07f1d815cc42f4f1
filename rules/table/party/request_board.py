"""A request's one message: its Roll button, and the results as they come."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.boards import Board, put_up
from rules.core.engine.events import Button, Choice, Menu, Option
from rules.core.engine.prompts import Prompt, put_to
from rules.core.engine.secrets import admits
from rules.core.engine.table import Table
from rules.play.checks.flow import ROLL
from rules.play.roster.finding import is_own
from rules.table.party.requests import (
    ResponseStatus,
    RollRequest,
    Secrecy,
    Tally,
    TallyLine,
    request_at,
)
from rules.table.party.responding import asked, roll_for, unsettled

_SPEND = Button("spend", "Spend first")
_VIEW = Button("view", "View")
_REST = Button("rest", "Roll the rest (GM)", gm_only=True)
_REMIND = Button("remind", "Remind (GM)", gm_only=True)
_REVEAL = Button("reveal", "Reveal (GM)", gm_only=True)
_CLOSE = Button("close", "Close (GM)", gm_only=True)
_SOME = "some"


class RequestBoard(Tagged, Board):
    """Shows the channel a request. It is the same whoever looks, and so holds no secret."""

    request_id: str

    async def pose(self, table: Table) -> Posed:
        request = await request_at(table, self.request_id)
        is_public = request.call.secrecy is Secrecy.PUBLIC
        tally = await _tally(table, request, lambda _: is_public)
        return Posed(tally, _choices(request, tally))

    async def answer(self, table: Table, answer: Answer) -> None:
        request = await request_at(table, self.request_id)
        waiting = await asked(table, request.id)
        match answer.key:
            case ROLL.key:
                await _roll(table, await _own(table, request, waiting))
            case _SPEND.key:
                table.answer_privately()
                await _show(table, await _own(table, request, waiting))
            case _VIEW.key:
                await _view(table, request)
            case _REST.key:
                await _roll(table, list(waiting.values()))
            case _REMIND.key:
                await call_on(table, request.id)
            case _REVEAL.key:
                await _reveal(table, request)
            case _CLOSE.key:
                for prompt in waiting.values():
                    table.store.remove(prompt)
                # The first press ends the rolling, and leaves secret results to be viewed.
                table.store.put(replace(request, closed=not (waiting and request.responses)))
            case _:
                await _roll(table, [p for ego_id, p in waiting.items() if ego_id in answer.values])


async def call_on(table: Table, request_id: str) -> None:
    """Post the board at the foot of the channel, and ping the players who have yet to roll."""
    await put_up(table, request_id, RequestBoard(request_id))
    owners = [(await table.ego(ego_id)).owner for ego_id in await asked(table, request_id)]
    table.ping(*(owner.id for owner in owners if owner))


def _choices(request: RollRequest, tally: Tally) -> tuple[Choice, ...]:
    waiting = [mark.who for mark in tally.marks if mark.progress is ResponseStatus.ASKED]
    view = (_VIEW,) if request.is_viewable else ()
    if not waiting:
        return (*view, _REVEAL, _CLOSE) if view else ()
    options = tuple(Option(who.id, who.name) for who in waiting if not who.alias)
    some = Menu(_SOME, "Roll for the absent (GM)", options, most=len(options), gm_only=True)
    return (ROLL, _SPEND, *view, _REST, _REMIND, _CLOSE, *([some] if options[1:] else []))


async def _tally(table: Table, request: RollRequest, shows: Callable[[Ego], bool]) -> Tally:
    """Whether a secret roll is settled depends on its dice, and so is a secret too."""
    waiting, undecided = await asked(table, request.id), await unsettled(table, request.id)
    marks = []
    for ego_id in request.ego_ids:
        ego, response = await table.ego(ego_id), request.responses.get(ego_id)
        if response and shows(ego):
            progress = ResponseStatus.UNSETTLED if ego_id in undecided else ResponseStatus.ROLLED
            marks.append(TallyLine(ego.who, progress, response))
        elif response:
            marks.append(TallyLine(ego.who, ResponseStatus.ROLLED))
        elif ego_id in request.immune:
            marks.append(TallyLine(ego.who, ResponseStatus.IMMUNE))
        else:
            marks.append(
                TallyLine(
                    ego.who, ResponseStatus.ASKED if ego_id in waiting else ResponseStatus.EXCUSED
                )
            )
    return Tally(request.call, tuple(marks))


async def _own(table: Table, request: RollRequest, waiting: dict[str, Prompt]) -> list[Prompt]:
    mine = [ego_id for ego_id in request.ego_ids if is_own(table.viewer, await table.ego(ego_id))]
    if prompts := [waiting[ego_id] for ego_id in mine if ego_id in waiting]:
        return prompts
    if table.is_gm:
        raise Refusal("None of yours has to roll. Use Roll the rest to roll for the players.")
    if any(ego_id in request.responses for ego_id in mine):
        raise Refusal("You have rolled this already.")
    raise Refusal("No character of yours has to roll this.")


async def _roll(table: Table, prompts: list[Prompt]) -> None:
    for prompt in prompts:
        await roll_for(table, prompt)


async def _show(table: Table, prompts: list[Prompt]) -> None:
    for prompt in prompts:
        await put_to(table, prompt, await prompt.question.pose(table))


async def _view(table: Table, request: RollRequest) -> None:
    """Show the results that the actor may see, with the buttons of any that wait on them."""
    if not table.is_gm and request.call.secrecy is Secrecy.SEALED:
        raise Refusal("Those results are for the GMs alone.")
    table.answer_privately()
    viewer = table.viewer
    table.tell(await _tally(table, request, lambda e: admits(request.call.audience(e), viewer)))
    undecided = (await unsettled(table, request.id)).values()
    await _show(table, [prompt for prompt in undecided if admits(prompt.audience, viewer)])


async def _reveal(table: Table, request: RollRequest) -> None:
    """Post a request's results afresh.

    An edit far up the channel would go unseen, and would not be in the history.
    """
    if await unsettled(table, request.id):
        raise Refusal("Some of that stress is not settled yet. Press View, and settle it first.")
    table.store.put(replace(request, call=replace(request.call, secrecy=Secrecy.PUBLIC)))
    await put_up(table, request.id, RequestBoard(request.id))
