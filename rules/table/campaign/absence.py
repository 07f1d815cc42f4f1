"""Play by post: reminding the players whom the game waits on, and rolling for those who stay away.

The rules know no real time. The bot's timer runs these, as an actor who plays nobody.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.base.people import Person, Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego
from rules.core.engine.answers import Answer
from rules.core.engine.boards import Board
from rules.core.engine.events import Audience, Event, Visibility
from rules.core.engine.prompts import Prompt, close_with
from rules.core.engine.secrets import Viewer, admits
from rules.core.engine.shortcuts import OPEN_ME, Shortcut, offer_shortcuts
from rules.core.engine.table import Table

_ANSWER = Shortcut("pending").button("What waits on me")


class Awaited(Record):
    """A character whose player has to answer."""

    who: Who
    player: Person
    rolled_at: int = 0  # When standing orders will answer instead, in Unix time.


class StillWaiting(Tagged, Event):
    """A reminder. It says who, and nothing of what they were asked."""

    awaited: tuple[Awaited, ...]


class RolledForAbsent(Tagged, Event):
    """Standing orders have answered for a player."""

    who: Who
    player: Person


async def remind(table: Table, prompt_ids: Iterable[str], rolled_at: int) -> None:
    """Call the players of those prompts: together in the channel, and each alone for a secret."""
    table.is_aside = True
    calls: dict[Audience, dict[str, Awaited]] = {}
    for prompt_id in prompt_ids:
        if (prompt := await table.store.get(Prompt, prompt_id)) is None:
            continue
        for ego, player in await _awaited(table, prompt):
            is_open = prompt.audience.is_public and not ego.alias
            audience = Audience() if is_open else Audience(Visibility.PERSONAL, (player.id,))
            called = calls.setdefault(audience, {})
            if prompt.question.absent_answer:
                called[ego.id] = Awaited(ego.who, player, rolled_at)
            called.setdefault(ego.id, Awaited(ego.who, player))
    for audience, called in calls.items():
        with table.addressing(audience):
            table.tell(StillWaiting(tuple(called.values())), offer_shortcuts(_ANSWER, OPEN_ME))
            table.ping(*(awaited.player.id for awaited in called.values()))


async def roll_for_absent(table: Table, prompt_id: str) -> None:
    """Have standing orders answer a prompt, if it asks only for a roll or for one to stand."""
    prompt = await table.store.get(Prompt, prompt_id)
    if not (prompt and table.campaign.roll_after and (button := prompt.question.absent_answer)):
        return
    for ego, player in await _awaited(table, prompt):
        table.absent = frozenset({ego.id})
        await close_with(table, prompt, Answer(button.key), RolledForAbsent(ego.who, player))
        # A ping has the result posted afresh. An edit, a day up the channel, would go unseen.
        first, *rest = table.reports
        table.retell([replace(first, pings=tuple(sorted({*first.pings, player.id}))), *rest])


async def _awaited(table: Table, prompt: Prompt) -> list[tuple[Ego, Person]]:
    """The characters whose players can answer a prompt, which others may be waiting for."""
    if isinstance(prompt.question, Board):
        egos = await prompt.question.calls_on(table)
    elif prompt.ego_id and await _is_for_its_player(table, prompt):
        egos = [await table.ego(prompt.ego_id)]
    else:
        return []
    return [(e, e.owner) for e in egos if e.owner and admits(prompt.audience, Viewer(e.owner.id))]


async def _is_for_its_player(table: Table, prompt: Prompt) -> bool:
    """Whether it has a choice that takes no GM. One's own errand, such as shopping, can lie."""
    if prompt.audience.visibility is Visibility.PERSONAL:
        return False
    try:
        with table.store.glancing():
            posed = await prompt.question.pose(table)
    except Refusal:
        return False
    return not all(choice.gm_only for choice in posed.choices)
