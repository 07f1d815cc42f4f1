"""What is still open when a turn or a fight is about to end, and the choice of what to do."""

from abc import abstractmethod
from contextlib import suppress

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event, LeftToGm, Visibility
from rules.core.engine.glances import glancing
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.prompts import CANCEL, OPEN, Prompt, let_lapse
from rules.core.engine.secrets import admits, names_the_hidden
from rules.core.engine.table import Table
from rules.table.initiative.fight import Fight, fight_here
from rules.table.initiative.turns import next_turn, require_turn

_SETTLE, _LEAVE = "settle", "leave"


class StillOpen(Tagged, Event):
    """The questions that wait on fighters, as the turn or the fight is about to end."""

    questions: tuple[Event, ...]
    ending: str

    @property
    def survives_masking(self) -> bool:
        return True


class Unfinished(Panel):
    """Names what is open, before something ends. A GM can have it rolled and accepted."""

    turn: str

    @property
    @abstractmethod
    def ending(self) -> str: ...

    @abstractmethod
    async def go_ahead(self, table: Table) -> None: ...

    async def pose(self, table: Table) -> Posed:
        fight = await fight_at(table, self.turn)
        buttons = [Button(_LEAVE, f"End {self.ending} anyway"), CANCEL]
        if table.is_gm and await _lying(table, fight):
            buttons.insert(0, Button(_SETTLE, f"Settle and end {self.ending}", "main"))
        questions = tuple((await known_questions(table, fight)).values())
        return Posed(StillOpen(questions, self.ending), tuple(buttons))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _SETTLE:
            await _settle(table)
        if answer.key != CANCEL.key:
            await self.go_ahead(table)


class UnfinishedTurn(Unfinished):
    """Stands between a turn and the next."""

    @property
    def ending(self) -> str:
        return "turn"

    async def go_ahead(self, table: Table) -> None:
        fight = await fight_here(table)
        left = tuple(prompt.id for prompt in await open_prompts(table, fight))
        table.store.put(replace(fight, left_open=left))
        await next_turn(table)


async def end_turn(table: Table) -> None:
    """Go to the next turn, unless something is open that no earlier turn has passed over."""
    fight = await fight_here(table)
    await require_turn(table, fight)
    if fight.current and (await known_questions(table, fight)).keys() - set(fight.left_open):
        await show_panel(table, UnfinishedTurn(turn_word(fight)))
    else:
        await next_turn(table)


@glancing
async def open_prompts(table: Table, fight: Fight) -> list[Prompt]:
    """All that waits on the fighters."""
    present = fight.present
    return [p for p in await table.store.find(Prompt, OPEN) if p.ego_id in present]


def turn_word(fight: Fight) -> str:
    """The turn under way, as a panel's field."""
    return fight.stamp.replace(".", "_")


async def fight_at(table: Table, turn: str) -> Fight:
    """This channel's fight, if it is still at the turn for which a panel was opened."""
    fight = await fight_here(table)
    if turn_word(fight) != turn:
        raise Refusal("That turn is over.")
    return fight


@glancing
async def known_questions(table: Table, fight: Fight) -> dict[str, Event]:
    """The open questions that the actor may know of, by their prompts."""
    questions = {}
    for prompt in await open_prompts(table, fight):
        with suppress(Refusal):  # One that can't be put waits only to be cancelled.
            question = (await prompt.question.pose(table)).event
            ego = await table.ego(prompt.ego_id or "")
            if admits(prompt.audience, table.viewer):
                is_veiled = names_the_hidden(question) and not question.survives_masking
                questions[prompt.id] = LeftToGm(ego.who, question) if is_veiled else question
    return questions


async def _settle(table: Table) -> None:
    fight = await fight_here(table)
    while lying := await _lying(table, fight):
        await let_lapse(table, lying[0])


async def _lying(table: Table, fight: Fight) -> list[Prompt]:
    """Those that can be settled with no answer. A blind result is the GM's to accept."""
    return [
        prompt
        for prompt in await open_prompts(table, fight)
        if prompt.question.lapses_in_time and prompt.audience.visibility is not Visibility.BLIND
    ]
