"""Who defends a system: a character, their muse, a drone's own mind, or an ALI of the catalog."""

from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, muse_id
from rules.core.characters.stat_block import MESH
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier
from rules.table.mesh.records import USUAL, System
from rules.table.mesh.terms import ALI, INFOSEC, MUSE, Ali

MESH_DV = "2d10"


def alis_in(catalog: Catalog) -> dict[str, Ali]:
    """The catalog's ALIs that have Infosec, by name."""
    return {
        block.name: Ali(block.name, *(block.skills[s] for s in (INFOSEC, "Interface", "Research")))
        for block in catalog.stat_blocks
        if block.category == ALI and INFOSEC in block.skills
    }


def check_by(maker: Character | Ali, skill: str, *modifiers: Modifier) -> Check:
    if isinstance(maker, Character):
        return Check(maker.id, skill, modifiers=modifiers, at_home=True)
    return Check(None, skill, getattr(maker, skill.lower()), maker.name, modifiers)


def mesh_dv(attacker: Character | Ali | None) -> str:
    """The damage of their mesh attacks: what their stat block prints, or else the usual."""
    block = attacker.morph.block if isinstance(attacker, Character) and attacker.morph else None
    printed = (a.damage for a in (block.attacks if block else ()) if a.category == MESH)
    return next(filter(None, printed), MESH_DV)


async def muse_for(table: Table, ego: Ego) -> Character | Ali | None:
    """An ego's muse as it is in play or, if it has never been called on, as the book prints it."""
    if ego.serves or ego.mindless:
        return None
    muse = await table.store.get(Ego, muse_id(ego.id))
    return await table.at_home(muse) if muse and muse.is_active else alis_in(table.catalog)[MUSE]


async def defender_of(
    table: Table, system: System, owner: Character | None
) -> Character | Ali | None:
    """The one that was named. Failing that, an owner who is up to it, their muse, or the ALI."""
    named, muse = system.defender, await muse_for(table, owner.ego) if owner else None
    if not isinstance(named, str):
        return muse if muse and named and named.name == MUSE else named
    ego = None if named == USUAL else await table.store.get(Ego, named)
    if ego and ego.is_active:
        return await table.at_home(ego)
    if owner and INFOSEC in owner.ego.skills and _is_up_to_it(owner, muse):
        return owner
    return muse or alis_in(table.catalog)[system.hardware.defender]


def _is_up_to_it(owner: Character, muse: Character | Ali | None) -> bool:
    if muse is None or owner.ego.owner is None:
        return True
    return owner.skill(INFOSEC) > (muse.infosec if isinstance(muse, Ali) else muse.skill(INFOSEC))
