"""Forks within 40 m of each other. The bot has no map, so they say when they are."""

from rules.core.base.records import Document
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.terms import MorphKind
from rules.core.engine.table import Table
from rules.identity.psi.sleights import CONJOIN, SYNCHRONEITY, cannot_use

FORK_SLEIGHTS = (CONJOIN, SYNCHRONEITY)


class Nearness(Document):
    """Two forks who are within 40 m, kept under `pair_id`."""

    egos: tuple[str, str]

    @property
    def caption(self) -> str:
        return "Two forks' nearness"

    def keys(self) -> frozenset[str]:
        return frozenset(map(_near_key, self.egos))


async def near_to(table: Table, ego: Ego) -> list[str]:
    """The forks that have been declared near, and the asyncs whose link says as much."""
    pairs = await table.store.find(Nearness, _near_key(ego.id))
    declared = (other for pair in pairs for other in pair.egos if other != ego.id)
    return list(dict.fromkeys([*ego.swarm_links, *declared]))


def cannot_attune(character: Character, sleight: str) -> str:
    """Why a fork can't use Conjoin or Synchroneity with another, or nothing."""
    biomorph = character.body is not None and character.body.kind is MorphKind.BIO
    return cannot_use(character, sleight) or ("" if biomorph else "they are not in a biomorph")


def _near_key(ego_id: str) -> str:
    return f"near:{ego_id}"


async def drift_apart(table: Table, ego_id: str) -> None:
    for pair in await table.store.find(Nearness, _near_key(ego_id)):
        character = await table.at_home(await table.ego(ego_id))
        if all(cannot_attune(character, sleight) for sleight in FORK_SLEIGHTS):
            table.store.remove(pair)
