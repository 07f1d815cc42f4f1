"""From a stat block to a character that is ready to join."""

from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Ego, Printed, Psi, Skill
from rules.core.characters.limits import MAX_NOTES
from rules.core.characters.morph import Morph
from rules.core.characters.recruit import Recruit
from rules.core.characters.stat_block import ANY_FIELD, StatBlockEntry
from rules.core.gear.entries import WeaponEntry
from rules.core.gear.items import Item, Place
from rules.play.items.gear_lines import read_gear

_USUAL_FIELDS = {"Pilot": "Ground", "Hardware": "Robotics"}


def recruit_from_block(block: StatBlockEntry, catalog: Catalog) -> Recruit:
    """The character of a stat block. A bot or a vehicle is run by its own ALI."""
    mind = catalog.stat_blocks[block.mind] if block.mind else block
    ego = Ego(
        "",
        block.name,
        mind.aptitudes,
        dict(_skill(name, mind, block) for name in mind.skills),
        flex=0,
        rep=mind.rep,
        traits=mind.traits,
        psi=Psi(sleights=mind.sleights),
        gear=tuple(_uncounted(item, catalog) for item in read_gear(block.gear, catalog)),
        notes="\n".join([*map(attack_line, block.attacks), *block.rules])[:MAX_NOTES],
        printed=Printed(
            mind.initiative, mind.lucidity, mind.trauma_threshold, mind.insanity_rating
        ),
        mindless=mind.mindless,
    )
    return Recruit(ego, Morph("", block.name, block=block))


def attack_line(attack: WeaponEntry) -> str:
    """An attack in brief: "Buzzsaw 75: DV 1d10+6, armor piercing"."""
    parts = [
        attack.damage and f"DV {attack.damage}",
        "/".join(attack.modes),
        attack.ammo and f"ammo {attack.ammo}",
        attack.range_m and f"range {attack.range_m}",
        attack.area and f"{attack.area} area",
        *(trait.replace("_", " ") for trait in attack.traits),
        *attack.fitted,
        attack.infects and f"exposes to {attack.infects.strain} {attack.infects.vector}",
    ]
    head = f"{attack.name} {attack.rating or ''}".rstrip()
    figures = ": ".join(filter(None, [head, ", ".join(str(part) for part in parts if part)]))
    return f"{figures}. {attack.summary}" if attack.summary else figures


def _skill(name: str, mind: StatBlockEntry, body: StatBlockEntry) -> tuple[str, Skill]:
    family, _, field = name.partition(": ")
    own = body.name.removesuffix(" ALI")
    suited = (_USUAL_FIELDS | body.fields)[family] if field == ANY_FIELD else own
    specialization = mind.specializations.get(name, "").replace(ANY_FIELD, own)
    return name.replace(ANY_FIELD, suited), Skill(mind.skills[name], specialization)


def _uncounted(item: Item, catalog: Catalog) -> Item:
    """Armor among a block's gear is put away, since its AV counts all that it has on."""
    armor = item.armor or catalog.armor.get(item.name)
    return item.at(Place.CARRIED) if armor and (armor.energy or armor.kinetic) else item
