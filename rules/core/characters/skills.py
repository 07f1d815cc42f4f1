"""Skills: their names, their linked aptitudes, and their totals."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.base.names import clean, fold, match, pick_or_new, unquoted
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog, SkillEntry
from rules.core.characters.ego import Ego
from rules.core.characters.terms import Aptitude, Network

MAX_SKILL = 100
MAX_APTITUDE = 30
MAX_BOOSTED_APTITUDE = 40

BIOTECH = "Medicine: Biotech"
PARAMEDIC = "Medicine: Paramedic"
PROGRAM = "Program"
PSYCHOSURGERY = "Medicine: Psychosurgery"
ROBOTICS = "Hardware: Robotics"
_FIELD = re.compile(r"(?P<family>[^:(]+)(?::(?P<colon>.*)|\((?P<bracket>.*)\))")
_NETWORKS = {fold(network): network for network in Network}
_APTITUDES = {
    fold(spelling + suffix): aptitude
    for aptitude in Aptitude
    for spelling in (aptitude, aptitude.full_name)
    for suffix in ("", "check")
}


def aptitude_named(typed: str) -> Aptitude | None:
    """Read "WIL", "Willpower" or "WIL Check"."""
    return _APTITUDES.get(fold(typed))


def network_named(typed: str) -> Network | None:
    return _NETWORKS.get(fold(typed))


def skill_name(typed: str, catalog: Catalog) -> str:
    """A skill's name as the book writes it, from "guns" or "Medicine (psychosurgery)"."""
    split = _FIELD.fullmatch(typed.strip())
    if not split and "(" in typed:
        raise Refusal(f"“{typed}” has a bracket that is not closed at its end.")
    family = catalog.skills[split["family"] if split else typed]
    field = (split["colon"] or split["bracket"] or "").strip() if split else ""
    if not family.fields:
        if field:
            raise Refusal(f"{family.name} has no fields. Is “{field}” a specialization?")
        return family.name
    if not field:
        example = next(iter(family.fields))
        raise Refusal(f"{family.name} needs a field, as in “{family.name}: {example}”.")
    return f"{family.name}: {match(field, family.fields) or clean(field, 'field')}"


def skill_meant(typed: str, catalog: Catalog, held: Iterable[str] = ()) -> str:
    """As `skill_name`, for what is typed at the table, where a slip in a field is asked about.

    `held` are more skills to know of, such as a sheet's own. A field in quotes is taken as it is.
    """
    name, known = skill_name(unquoted(typed), catalog), list(held)
    family, _, field = name.partition(": ")
    if spelled := match(name, known):
        return spelled
    if not field or unquoted(typed) != typed:
        return name
    own = (skill.partition(": ")[2] for skill in known if skill.startswith(f"{family}: "))
    fields = [*own, *catalog.skills[family].fields]
    return f"{family}: {pick_or_new(field, fields, f'{family} field')}"


def specialization_meant(typed: str, skill: str, catalog: Catalog) -> str:
    """A specialization that is typed at the table: a slip is asked about, unless in quotes."""
    return pick_or_new(typed, family_of(skill, catalog).specializations, "specialization")


def all_skill_names(catalog: Catalog) -> list[str]:
    """The plain skills, then the book's sample fields."""
    plain = [entry.name for entry in catalog.skills if not entry.fields]
    return plain + [f"{entry.name}: {field}" for entry in catalog.skills for field in entry.fields]


def family_of(skill: str, catalog: Catalog) -> SkillEntry:
    return catalog.skills[skill.partition(":")[0]]


def is_active(skill: str, catalog: Catalog) -> bool:
    return "active" in family_of(skill, catalog).types


def linked_aptitude(ego: Ego, skill: str, catalog: Catalog) -> Aptitude:
    if (trained := ego.skills.get(skill)) and trained.aptitude:
        return trained.aptitude
    family = family_of(skill, catalog)
    return family.fields.get(skill.partition(": ")[2], family.aptitude)


def untrained_total(ego: Ego, skill: str, catalog: Catalog) -> int:
    aptitude = linked_aptitude(ego, skill, catalog)
    return ego.aptitudes[aptitude] * family_of(skill, catalog).multiplier


def skill_total(ego: Ego, skill: str, catalog: Catalog) -> int:
    trained = ego.skills.get(skill)
    return trained.total if trained else untrained_total(ego, skill, catalog)


def with_aptitude(ego: Ego, aptitude: Aptitude, score: int, catalog: Catalog) -> Ego:
    """With a new aptitude score, and the skills linked to it moved to match."""
    changed = replace(ego, aptitudes=ego.aptitudes | {aptitude: score})
    skills = {}
    for name, skill in ego.skills.items():
        shift = untrained_total(changed, name, catalog) - untrained_total(ego, name, catalog)
        skills[name] = replace(skill, total=max(0, min(MAX_SKILL, skill.total + shift)))
    return replace(changed, skills=skills)
