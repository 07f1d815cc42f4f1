"""From a typed name to a system: one that a GM made, or a character's PAN or mind."""

import re

from rules.core.base.names import did_you_mean, fold, match
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.terms import MorphKind
from rules.core.engine.table import Table
from rules.play.roster.aliases import aliases, met_as, targeted
from rules.play.roster.alis import whose_muse
from rules.play.roster.finding import is_name, typed_names, visible
from rules.table.mesh.records import MADE, System
from rules.table.mesh.terms import ALI, MUSE

_PART = re.compile(r"(.+?)(?:['’]s?)? (?:(pan)|cyberbrain|infomorph|mind|ali)", re.IGNORECASE)


def mindware_of(character: Character) -> str:
    """What their ego runs on, if that is software."""
    if character.body is None or character.body.has_biological_brain:
        return ""
    block = character.body.morph.block
    if block and block.mind and not character.body.has("Cyberbrain"):
        return ALI
    return "infomorph" if character.body.kind is MorphKind.INFO else "cyberbrain"


async def made_systems(table: Table) -> dict[str, System]:
    """Those that the actor may know of, by name."""
    return {s.name: s for s in await table.store.find(System, MADE) if table.is_gm or not s.hidden}


async def system_names(table: Table) -> list[str]:
    characters = typed_names(await visible(table))
    return [*await made_systems(table), *await aliases(table), *characters]


async def known_system(table: Table, typed: str) -> System | None:
    """Read "Door controls", "Hex" for a PAN, or "Hex's cyberbrain"."""
    made = await made_systems(table)
    if name := match(typed, made):
        return made[name]
    if await _is_someone(table, typed):
        return await system_in(table, await targeted(table, typed))
    if (part := _PART.fullmatch(typed.strip())) and await _is_someone(table, part[1]):
        return await system_in(table, await targeted(table, part[1]), mind=not part[2])
    return None


async def system_named(table: Table, typed: str) -> System:
    if system := await known_system(table, typed):
        return system
    if fold(typed) == fold(MUSE) or whose_muse(typed):
        raise Refusal("A muse runs on its owner's PAN. Hack them, and attack the defender there.")
    advice = did_you_mean(typed, await system_names(table)) or " A GM makes one with /hack system."
    raise Refusal(f"There is no system or character called “{typed}”.{advice}")


async def system_in(table: Table, character: Character, *, mind: bool = False) -> System:
    """The PAN or the mind in a character's own morph. It is saved only once something happens."""
    character = await table.at_home(character.ego)
    if character.morph is None:
        raise Refusal(f"{character.name} has no morph, and so nothing to hack.")
    if mind and not mindware_of(character):
        raise Refusal(f"{character.name} has a biological brain, which can't be hacked.")
    return await system_at(table, f"{'mind' if mind else 'pan'}-{character.morph.id}")


async def system_at(table: Table, system_id: str) -> System:
    if system := await table.store.get(System, system_id):
        return system
    part, _, morph_id = system_id.partition("-")
    if not morph_id:
        raise Refusal("That system no longer exists.")
    return System(system_id, morph_id=morph_id, is_mind=part == "mind")


async def _is_someone(table: Table, typed: str) -> bool:
    return bool(await met_as(table, typed)) or await is_name(table, typed)
