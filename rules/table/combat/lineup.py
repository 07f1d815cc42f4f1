"""The others in a fight, as a menu of targets."""

from zlib import crc32

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.events import Option
from rules.core.engine.glances import glancing
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.secrets import access
from rules.core.engine.table import Table
from rules.table.initiative.fight import Fight
from rules.table.initiative.order import as_seen, fighters_of


@glancing
async def target_options(
    table: Table, fight: Fight, actors: list[Character], *, in_public: bool = False
) -> list[Option]:
    """Those who can still act come first, and of them the other side. Values are places in line."""
    is_npc, acting = actors[0].ego.owner is None, {actor.id for actor in actors}
    others = [f for f in await fighters_of(table, fight) if f.id not in acting]
    others.sort(key=lambda f: (bool(f.out), (f.character.ego.owner is None) == is_npc))
    options = []
    for fighter in others[: MENU_SIZE - 1]:
        ego, place = fighter.character.ego, fight.combatants.index(fighter.combatant)
        seen = await as_seen(table, fighter)
        detail = ", ".join(filter(None, [seen.state, *seen.conditions]))
        options.append(
            Option(str(place), ego.public_name if in_public else table.name_of(ego), detail)
        )
    return options


def picked_ids(fight: Fight, values: tuple[str, ...]) -> list[str]:
    in_line = {str(place): combatant.ego_id for place, combatant in enumerate(fight.combatants)}
    if not in_line.keys() >= set(values):
        raise Refusal("That target is not in this fight.")
    return [in_line[value] for value in values]


def as_typed(table: Table, ego: Ego) -> str:
    """What the actor could type to mean exactly that ego."""
    return ego.id if access(table.viewer, ego) else ego.alias


def short_key(name: str) -> str:
    """A name of any length, as a panel's field."""
    return f"{crc32(name.encode()):x}"
