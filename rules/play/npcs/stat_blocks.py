"""From a few numbers to a whole sheet."""

import re

from rules.core.base.lists import items_in
from rules.core.base.names import clean, match
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Ego, Printed, Skill
from rules.core.characters.morph import Morph
from rules.core.characters.recruit import Recruit
from rules.core.characters.skills import (
    MAX_APTITUDE,
    MAX_SKILL,
    aptitude_named,
    skill_meant,
)
from rules.core.characters.terms import Aptitude, MorphKind
from rules.play.items.gear_lines import read_gear
from rules.play.items.gear_lists import gear_in
from rules.play.npcs.guides import EVEN, Guide

GENERIC = "Generic"
KINDS = {kind.label.title(): kind for kind in MorphKind}
_ARMOR = re.compile(r"([0-9]{1,3})(?:\s*/\s*([0-9]{1,3}))?")
_RATING = re.compile(r"(.*?[^\s:])[\s:]+([0-9]{1,3})")


class StatBlock(Record):
    """What a GM says of an NPC. The guide supplies whatever is left out."""

    guide: Guide = EVEN
    skill: int | None = None
    ratings: str = ""  # "Guns 70, WIL 20"
    durability: int | None = None
    armor: str = ""
    initiative: int | None = None
    lucidity: int | None = None
    gear: str = ""
    morph: str = ""


def recruit_of(name: str, block: StatBlock, catalog: Catalog) -> Recruit:
    level = block.guide.skill if block.skill is None else block.skill
    skills = {s.name: Skill(level) for s in catalog.skills if not s.fields and s.name != "Psi"}
    aptitudes = dict.fromkeys(Aptitude, block.guide.aptitude)
    for typed, rating in map(_rating, items_in(block.ratings)):
        if aptitude := aptitude_named(typed):
            aptitudes[aptitude] = _within(aptitude.name, rating, 1, MAX_APTITUDE)
        else:
            skill = skill_meant(typed, catalog)
            skills[skill] = Skill(_within(skill, rating, 0, MAX_SKILL))
    gear = (*(_gear(line, catalog) for line in gear_in(block.gear, catalog)), *_armor(block))
    ego = Ego(
        "",
        clean(name),
        aptitudes,
        skills,
        flex=0,
        gear=read_gear(gear, catalog),
        printed=Printed(block.initiative, block.lucidity or None),
        orders=block.guide.orders,
        mindless=block.lucidity == 0,
    )
    return Recruit(ego, _morph(block, catalog))


def _morph(block: StatBlock, catalog: Catalog) -> Morph:
    pools = block.guide.pools
    if kind := match(block.morph or MorphKind.BIO.label, KINDS):
        durability = block.durability or block.guide.durability
        return Morph("", GENERIC, kind=KINDS[kind], durability=durability, pools=pools)
    return Morph("", catalog.morphs[block.morph].name, durability=block.durability, pools=pools)


def _armor(block: StatBlock) -> tuple[str, ...]:
    found = _ARMOR.fullmatch(block.armor.strip() or str(block.guide.armor))
    if found is None:
        raise Refusal("Armor is one number, or energy/kinetic, as in 6/12.")
    energy, kinetic = int(found[1]), int(found[2] or found[1])
    return (f"Armor {energy}/{kinetic}",) if energy or kinetic else ()


def _gear(name: str, catalog: Catalog) -> str:
    return match(name, catalog.weapons.names + catalog.armor.names) or name


def _rating(typed: str) -> tuple[str, int]:
    found = _RATING.fullmatch(typed)
    if found is None:
        raise Refusal(f"“{typed}” needs a name and a number, as in “Guns 70, WIL 20”.")
    return found[1], int(found[2])


def _within(name: str, rating: int, low: int, high: int) -> int:
    if not low <= rating <= high:
        raise Refusal(f"{name} is a number from {low} to {high}, so {rating} won't do.")
    return rating
