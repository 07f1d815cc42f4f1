"""The stat block that a morph in a sheet file has for its model."""

import re
from collections.abc import Iterator

import msgspec

from data.catalog import effect_names
from rules.core.base.names import clean, pick
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.catalog import Catalog
from rules.core.characters.limits import MAX_COUNT
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.gear.dv import NOTATION, read_dv
from rules.core.gear.entries import WeaponEntry
from rules.table.combat.circumstances import SIZES


def filed_block(block: StatBlockEntry, catalog: Catalog) -> str | StatBlockEntry:
    """The name of a block that the catalog has, or else the whole of it."""
    return block.name if catalog.stat_blocks.get(block.name) == block else block


def block_from(filed: str | StatBlockEntry, catalog: Catalog) -> StatBlockEntry:
    """The block that a file names or spells out. One that no rule could run is refused."""
    if isinstance(filed, str):
        return catalog.stat_blocks[filed]
    clean(filed.name)
    if any(abs(number) > MAX_COUNT for number in _numbers(msgspec.to_builtins(filed))):
        raise Refusal(f"No number may be over {MAX_COUNT}.")
    ratings = filed.durability, filed.death_rating, filed.wound_threshold
    if any(rating is not None and rating < 1 for rating in ratings):
        raise Refusal("durability, wound_threshold and death_rating are 1 or more.")
    if filed.size.replace("_", " ") not in SIZES:
        raise Refusal(f"size is {listed(SIZES, 'or')}.")
    for attack in filed.attacks:
        _require_usable(attack, catalog)
    known = effect_names(catalog)
    effects = {pick(name, known, "effect"): n for name, n in filed.effects.items()}
    return msgspec.structs.replace(filed, effects=effects)


def _require_usable(attack: WeaponEntry, catalog: Catalog) -> None:
    clean(attack.name, "name of an attack")
    if attack.damage and not re.fullmatch(NOTATION, attack.damage):
        raise Refusal(f"The damage of {attack.name} must be a DV, such as 2d10+3.")
    read_dv(attack.damage or "")
    if attack.infects:
        strain = catalog.exovirus[attack.infects.strain]
        if attack.infects.vector not in strain.vectors:
            raise Refusal(f"The vector of {strain.name} is {listed(strain.vectors, 'or')}.")


def _numbers(value: object) -> Iterator[int]:
    if isinstance(value, int):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _numbers(part)
