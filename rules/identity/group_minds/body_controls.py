"""Who controls what in a shared body: its functions, or with Multiple Personalities the fore."""

import re

from rules.core.base.durations import TURN
from rules.core.base.names import clean, did_you_mean, match, pick
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.crew import FORE, MOVEMENT, Crew, Hold, Sharing, built_in_weapons
from rules.core.characters.terms import Aptitude, Pool
from rules.core.engine.consent import Proposal, with_consent
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table
from rules.identity.group_minds.crew_status import CrewChange, News, tell_of
from rules.identity.group_minds.crews import body_of, crew_around, crew_of, holds_of
from rules.identity.group_minds.shared_bodies import shipmate
from rules.play.checks.check import Check, Spend, situational
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import Vocabulary
from rules.play.checks.opposed import Opposed, Prize, oppose
from rules.play.checks.subjects import is_skill_test, linked_pool

MAX_FUNCTIONS = 25
_MOVING = ("Athletics", "Fray", "Free Fall", "Infiltrate")
_OTHER_WAY = {
    Sharing.CONTROLS: "That body's egos hold functions, not the fore. Use /body assign.",
    Sharing.PERSONALITIES: "The personality at the fore runs all of that body. Use /body fore.",
}

EXTRAS = Vocabulary[Draft]()


class Handover(Tagged, Proposal):
    """A function passes from one ego to another, as a free action."""

    function: str
    giver: str
    taker: str

    async def describe(self, table: Table) -> Event:
        await self._crew(table)
        giver, taker = await table.ego(self.giver), await table.ego(self.taker)
        title = f"{taker.name} would take {self.function} from {giver.name}"
        return Notice(title, ("They can use it from the next turn.",), about=(giver.who, taker.who))

    async def carry_out(self, table: Table) -> None:
        crew = await self._crew(table)
        await _hand_over(table, crew, Hold(self.function, self.taker, table.now + TURN))

    async def _crew(self, table: Table) -> Crew:
        crew, holds = await _controls(table, await table.character(self.taker), Sharing.CONTROLS)
        if self.function not in holds or holds[self.function].ego_id != self.giver:
            raise Refusal(f"{self.function} has changed hands. Use /body assign again.")
        return crew


class TheFore(Tagged, Prize):
    """What two personalities struggle for."""

    challenger: str

    async def award(self, table: Table, outcome: Opposed) -> None:
        table.tell(outcome)
        crew, who = await crew_of(table, self.challenger), (await table.ego(self.challenger)).who
        if outcome.winner == 0 and crew and crew.sharing is Sharing.PERSONALITIES:
            await _hand_over(table, crew, Hold(FORE, self.challenger))
        else:
            table.tell(Notice(f"{who.name} does not take the fore", about=(who,)))


async def assign(table: Table, character: Character, typed: str, to: str | None) -> None:
    """Pass a function, or add one. Its holder is asked, unless the primary overrides them."""
    crew, holds = await _controls(table, character, Sharing.CONTROLS)
    taker = (await shipmate(table, character, to))[1] if to else character
    function = match(typed, holds) or _new_function(typed, holds)
    held = holds.get(function)
    if held and held.ego_id == taker.id:
        raise Refusal(
            f"{taker.name} holds {function} already. Name another ego with the to option."
        )
    if held is None or character.id == crew.primary:
        await _hand_over(table, crew, Hold(function, taker.id, table.now + TURN))
    else:
        await with_consent(table, Handover(function, held.ego_id, taker.id), (held.ego_id,))


async def take_fore(table: Table, character: Character, modifier: int, spend: Spend | None) -> None:
    _, holds = await _controls(table, character, Sharing.PERSONALITIES)
    holder = holds[FORE].ego_id
    if holder == character.id:
        raise Refusal(f"{character.name} is at the fore already. /body yield gives it up.")
    challenge = Check(character.id, Aptitude.WIL, None, "Taking the fore", situational(modifier))
    defense = Check(holder, Aptitude.WIL, None, "Keeping the fore")
    await oppose(table, challenge, defense, TheFore(character.id), spend)


async def yield_fore(table: Table, character: Character, to: str) -> None:
    crew, holds = await _controls(table, character, Sharing.PERSONALITIES)
    if holds[FORE].ego_id != character.id:
        raise Refusal(f"{character.name} is not at the fore. /body fore tries to take it.")
    _, taker = await shipmate(table, character, to)
    if taker.id == character.id:
        raise Refusal("Name another personality to yield to.")
    await _hand_over(table, crew, Hold(FORE, taker.id))


async def _controls(
    table: Table, character: Character, sharing: Sharing
) -> tuple[Crew, dict[str, Hold]]:
    crew = await crew_around(table, character)
    if crew.sharing is not sharing:
        raise Refusal(_OTHER_WAY[crew.sharing])
    if crew.dead:
        raise Refusal(f"{character.name}'s morph is dead. /body leave takes them out of it.")
    return crew, {hold.function: hold for hold in crew.holds(await body_of(table, crew))}


def _new_function(typed: str, holds: dict[str, Hold]) -> str:
    name = clean(typed, "function's name", 40)
    if match(name, [FORE]):
        raise Refusal(_OTHER_WAY[Sharing.CONTROLS])
    if near := did_you_mean(name, (f for f in holds if abs(len(f) - len(name)) < 2), cutoff=85):
        raise Refusal(f"That body has no “{name}”.{near}")
    if len(holds) >= MAX_FUNCTIONS:
        raise Refusal(f"A body has {MAX_FUNCTIONS} functions at most. Assign one that it has.")
    return name[0].upper() + name[1:]


async def _hand_over(table: Table, crew: Crew, hold: Hold) -> None:
    crew = crew.with_hold(hold)
    table.store.put(crew)
    move = CrewChange.CAME_FORWARD if hold.function == FORE else CrewChange.ASSIGNED
    await tell_of(table, crew, News(move, (await table.ego(hold.ego_id)).who, hold.function))


@EXTRAS.extra(r"operat(?:e|ing) (.+)", "operate Movement")
async def _operate(draft: Draft, found: re.Match[str]) -> None:
    _, holds = await _controls(draft.table, draft.roller, Sharing.CONTROLS)
    _flag(draft, [holds[pick(found[1], holds, "function")]])


async def flag_controls(table: Table, draft: Draft) -> None:
    """Flag a test that needs another's function.

    Perceive is never flagged: any ego may read the senses that another steers.
    """
    character, check = draft.character, draft.check
    if character is None or not is_skill_test(check):
        return
    if linked_pool(check, character) is not Pool.VIGOR:
        return
    if holds := await holds_of(table, character):
        needed = [
            FORE,
            *(w for w, s in built_in_weapons(character.sleeve).items() if s == check.skill),
        ]
        needed += [MOVEMENT] if check.skill in _MOVING else []
        needed = [check.function] if check.function else needed
        _flag(draft, [hold for hold in holds if hold.function in needed])


def _flag(draft: Draft, choices: list[Hold]) -> None:
    """Remark on a test whose roller can use none of the functions that would serve for it."""
    own = [hold for hold in choices if hold.ego_id == draft.roller.id]
    if not choices or any(hold.usable_at <= draft.table.now for hold in own):
        return
    if own:
        remark = f"Too soon: {own[0].function} can be used from the next turn."
    elif choices[0].function == FORE:
        remark = "Not at the fore: only mental and mesh actions are possible."
    else:
        what = choices[0].function if len(choices) == 1 else "every built-in weapon"
        remark = f"Not in control: another ego holds {what}."
    draft.remark(remark)
