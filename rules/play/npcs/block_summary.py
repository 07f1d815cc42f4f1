"""A stat block's figures, in the order that the book prints them."""

from collections.abc import Iterable

from rules.core.characters.catalog import Catalog
from rules.core.characters.effects import effect_label
from rules.core.characters.stat_block import StatBlockEntry
from rules.play.npcs.printed import attack_line, recruit_from_block


def summary_of(block: StatBlockEntry, catalog: Catalog) -> list[dict[str, object]]:
    """Lines of figures by their labels. Those that it lacks are None or empty."""
    ego, armor = recruit_from_block(block, catalog).ego, block.armor
    skills = (
        f"{name} {skill.total}" + f" ({skill.specialization})" * bool(skill.specialization)
        for name, skill in ego.skills.items()
    )
    effects = (effect_label(e) + f" {n}" * (n > 1) for e, n in block.effects.items())
    return [
        {"Type": block.category, "Size": block.size, "Passengers": block.passengers},
        {"Threat level": block.level, "Numbers": block.numbers, "SV": block.stress},
        {"Initiative": block.initiative, "AV": f"{armor.energy}/{armor.kinetic}"},
        {"WT": block.wound_threshold, "DUR": block.durability, "DR": block.death_rating},
        {"TT": block.trauma_threshold, "LUC": block.lucidity, "IR": block.insanity_rating},
        {"Threat": block.threat} | {pool.label: n for pool, n in block.pools.items()},
        *_each("Attack", map(attack_line, block.attacks)),
        {aptitude.name: score for aptitude, score in ego.aptitudes.items()},
        {"Skills": ", ".join(skills)},
        {network.value: score for network, score in block.rep.items()},
        {"Movement": ", ".join(block.movement)},
        {"Ware": ", ".join(block.ware)},
        {"Gear": ", ".join(block.gear)},
        {"Traits": ", ".join(trait.label for trait in (*block.traits, *block.morph_traits))},
        {"Sleights": ", ".join(block.sleights)},
        {"Effects": ", ".join(effects)},
        *_each("For the GM", block.rules),
    ]


def _each(label: str, lines: Iterable[str]) -> list[dict[str, object]]:
    return [{label: line} for line in lines]
