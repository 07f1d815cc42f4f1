"""Full defense, and the opening that an aggressive attack leaves. Both last until the next turn."""

from rules.core.base.durations import TURN
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.play.health.conditions import is_defenseless

FULL_DEFENSE = 30
_FULL, _EXPOSED = "full-defense", "exposed"
_AT_MOST = 2 * TURN  # The rest of this round, and all of the next.


def is_on_full_defense(character: Character) -> bool:
    return character.condition(_FULL) is not None


def on_full_defense(character: Character, now: int) -> Character:
    return character.with_condition(Condition("Full defense", until=now + _AT_MOST, key=_FULL))


def exposed(character: Character, now: int) -> Character:
    opening = Condition("Attacked aggressively", {"fray": -10}, now + _AT_MOST, key=_EXPOSED)
    return character.with_condition(opening)


async def defend(table: Table, character: Character) -> None:
    if is_defenseless(character):
        raise Refusal(f"{character.name} is in no state to defend.")
    table.save(on_full_defense(character, table.now))
    lines = (
        f"+{FULL_DEFENSE} against attacks, and Athletics may stand in for Fray.",
        "It takes a complex action, and lasts until their next turn or attack.",
    )
    table.tell(Notice(f"{character.name} goes on full defense", lines, about=(character.who,)))


async def drop_stances(table: Table, ego_id: str) -> None:
    ego = await table.ego(ego_id)
    if any(condition.key in (_FULL, _EXPOSED) for condition in ego.conditions):
        table.save((await table.sleeved(ego)).without_condition(_FULL).without_condition(_EXPOSED))
