"""Forks go by one name, so what one does to its rep is done to the others'."""

from msgspec.structs import replace

from rules.core.base.arithmetic import clamp
from rules.core.characters.character import Character
from rules.core.characters.ego import KEPT, Ego
from rules.core.characters.limits import MAX_REP
from rules.core.engine.table import Table
from rules.play.roster.lineage import known_root, whole_family


async def save_with_rep(table: Table, character: Character) -> None:
    """Save a character, and pass any change of rep on to its player's other forks."""
    before = (await table.ego(character.id)).rep
    table.save(character)
    moves = {
        network: score - before.get(network, 0)
        for network, score in character.ego.rep.items()
        if score != before.get(network, 0)
    }
    for other in await _namesakes(table, character.ego) if moves else ():
        moved = {n: clamp(other.rep.get(n, 0) + by, 0, MAX_REP) for n, by in moves.items()}
        table.store.put(replace(other, rep=other.rep | moved))


async def _namesakes(table: Table, ego: Ego) -> list[Ego]:
    name, player = (await known_root(table, ego)).id, ego.owner_id
    return [
        other
        for other in await whole_family(table, ego)
        if other.id != ego.id
        and other.state in KEPT
        and other.owner_id == player
        and (await known_root(table, other)).id == name
    ]
