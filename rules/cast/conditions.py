"""Ending a condition before its time."""

from rules.cast.finding import acting
from rules.characters.character import Character
from rules.characters.effects import Condition
from rules.engine.events import Notice, Visibility
from rules.engine.names import pick
from rules.engine.signals import ALTERED
from rules.engine.table import Table


def known_conditions(table: Table, character: Character) -> list[Condition]:
    return [c for c in character.ego.conditions if table.is_gm or not c.secret]


async def end_condition(table: Table, typed: str | None, name: str) -> None:
    table.require_gm("end an effect early")
    character = await acting(table, typed)
    conditions = character.ego.conditions
    name = pick(name, (c.name for c in conditions), f"effect on {character.name}")
    if any(c.secret or c.discreet for c in conditions if c.name == name):
        table.set_visibility(Visibility.BLIND)
    table.save(character.with_ego(conditions=tuple(c for c in conditions if c.name != name)))
    table.tell(Notice(f"{name} ends for {character.name}", about=(character.who,)))
    await ALTERED.send(table, character.id)
