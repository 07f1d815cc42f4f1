"""What time will do for a character, and the care that speeds it."""

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.tracks import Track, damage_track
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.health.minds import Burden, burden_of, start_calm
from rules.play.health.rates import Conditions, Rate
from rules.play.health.recovery import arrange_care, rates_of, recovery_of


class Prognosis(Tagged, Event):
    """How a character's body and mind will heal as the clock moves."""

    who: Who
    body: Track | None
    rates: tuple[Rate, ...]
    conditions: Conditions
    burden: Burden | None
    check_in: int | None


async def rest(
    table: Table, character: Character, treatment: str | None, conditions: Conditions | None
) -> None:
    character = await table.at_home(character.ego)
    if treatment or conditions:
        await arrange_care(table, character, treatment, conditions)
    morph, now = character.morph, table.now
    burden = None if character.is_lost else burden_of(character)
    body, rates, conditions = None, list[Rate](), Conditions.DECENT
    if morph and (morph.damage or morph.wounds) and not character.is_dead:
        recovery = await recovery_of(table, morph, now)
        body, conditions = damage_track(character), recovery.conditions
        rates = rates_of(character, recovery, now)
    if not (body or burden):
        raise Refusal(f"{character.name} has nothing that rest would heal.")
    due = await start_calm(table, character.id) if burden else None
    table.tell(Prognosis(character.who, body, tuple(rates), conditions, burden, due and due - now))
