"""A character in the making: a sheet, and the packages that its skills come from."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from rules.core.base.records import Record
from rules.core.base.shelves import Shelf
from rules.core.characters.body import Body
from rules.core.characters.caps import trait_cap
from rules.core.characters.catalog import Catalog, PackageEntry, PackageSkill
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, Skill
from rules.core.characters.morph import Morph
from rules.core.characters.skills import skill_total, untrained_total
from rules.core.characters.terms import Aptitude
from rules.identity.morphs.ware import fits, is_installed

SKILL_CAP = 80
EXPERT_CAP = 90
AVERAGE_APTITUDE = 15


class Package(StrEnum):
    """The four kinds of skill package. Each is also the key of its entry in a sheet's profile."""

    BACKGROUND = auto()
    CAREER = auto()
    INTEREST = auto()
    FACTION = auto()

    def shelf(self, catalog: Catalog) -> Shelf[PackageEntry]:
        return {
            Package.BACKGROUND: catalog.backgrounds,
            Package.CAREER: catalog.careers,
            Package.INTEREST: catalog.interests,
            Package.FACTION: catalog.factions,
        }[self]


class BuildPlan(Record):
    """All that is stored of a character in the making."""

    ego: Ego = Ego("", "", dict.fromkeys(Aptitude, AVERAGE_APTITUDE))
    morph: Morph | None = None
    template: str = ""
    campaign_pack: str = ""
    fields: dict[str, str] = {}  # The skill that was picked, by the label of its slot.
    aside: tuple[str, ...] = ()  # Ware that was picked for another morph, and does not suit this.


@dataclass(frozen=True)
class PackageLine:
    """One line of a chosen package. `skill` is empty while it is left to the player."""

    package: Package
    label: str
    line: PackageSkill
    skill: str
    is_choice: bool = False


@dataclass(frozen=True)
class Build:
    """A plan, read together with the catalog. Any change is allowed: `audit` judges the result."""

    plan: BuildPlan
    catalog: Catalog

    @property
    def ego(self) -> Ego:
        return self.plan.ego

    @cached_property
    def character(self) -> Character:
        return Character(self.plan.ego, self.plan.morph, self.catalog)

    @cached_property
    def packages(self) -> dict[Package, PackageEntry]:
        profile = self.ego.profile
        return {k: k.shelf(self.catalog)[profile[k]] for k in Package if k in profile}

    @cached_property
    def slots(self) -> list[PackageLine]:
        return list(self._slots())

    @property
    def must_be_async(self) -> bool:
        """A package that teaches Psi calls for the trait."""
        return any(slot.skill == "Psi" for slot in self.slots)

    def total(self, skill: str) -> int:
        return skill_total(self.ego, skill, self.catalog)

    def cap(self, skill: str) -> int:
        """The highest that a skill may start. Expert Training raises that for any one."""
        others = (held.total for name, held in self.ego.skills.items() if name != skill)
        is_expert = self.ego.trait_level("Expert Training") and max(others, default=0) <= SKILL_CAP
        return trait_cap(self.character, EXPERT_CAP if is_expert else SKILL_CAP, skill)

    def untrained(self, skill: str) -> int:
        return untrained_total(self.ego, skill, self.catalog)

    def with_plan(self, **changes: Any) -> "Build":  # noqa: ANN401
        return Build(replace(self.plan, **changes), self.catalog)

    def with_ego(self, **changes: Any) -> "Build":  # noqa: ANN401
        return self.with_plan(ego=replace(self.ego, **changes))

    def with_morph(self, **changes: Any) -> "Build":  # noqa: ANN401
        return self.with_plan(morph=replace(self.character.sleeve.morph, **changes))

    def with_package(self, package: Package, name: str) -> "Build":
        entry = package.shelf(self.catalog)[name]
        if entry is self.packages.get(package):
            return self
        kept = {s.label: s.skill for s in self.slots if s.package is not package and s.is_choice}
        changed = self.with_ego(profile=self.ego.profile | {package.value: entry.name})
        return self._carried_to(changed.with_plan(fields=kept))

    def with_field(self, slot: PackageLine, skill: str) -> "Build":
        return self._carried_to(self.with_plan(fields=self.plan.fields | {slot.label: skill}))

    def with_template(self, name: str) -> "Build":
        entry = self.catalog.templates[name]
        return self.with_plan(template=entry.name).with_aptitudes(entry.aptitudes)

    def with_aptitudes(self, scores: dict[Aptitude, int]) -> "Build":
        return self._carried_to(self.with_ego(aptitudes=self.ego.aptitudes | scores))

    def with_total(self, skill: str, total: int) -> "Build":
        """With a skill at that total. One with no points in it is untrained."""
        skills = dict(self.ego.skills)
        if total > self.untrained(skill):
            skills[skill] = replace(skills.get(skill, Skill(total)), total=total)
        else:
            skills.pop(skill, None)
        return self.with_ego(skills=skills)

    def with_specialization(self, skill: str, specialization: str) -> "Build":
        specialized = replace(self.ego.skills[skill], specialization=specialization)
        return self.with_ego(skills=self.ego.skills | {skill: specialized})

    def with_model(self, name: str) -> "Build":
        """The build in another model, with what was added. Ware that it can't have waits."""
        old, aside = self.plan.morph or Morph("", ""), []
        morph = Morph("", self.catalog.morphs[name].name, traits=old.traits)
        for ware in dict.fromkeys(old.ware + self.plan.aside):
            body = Body(morph, self.catalog)
            if fits(self.catalog.ware[ware], body) and not is_installed(ware, body):
                morph = replace(morph, ware=(*morph.ware, ware))
            else:
                aside.append(ware)
        return self if morph.model == old.model else self.with_plan(morph=morph, aside=tuple(aside))

    def _slots(self) -> Iterator[PackageLine]:
        for package, entry in self.packages.items():
            for line in entry.skills:
                either = f"{line.skill} or {line.or_skill}" if line.or_skill else line.skill
                label = f"{package.title()}: {either} {line.points}"
                if line.field:
                    yield PackageLine(package, label, line, f"{line.skill}: {line.field}")
                elif line.or_skill or self.catalog.skills[line.skill].fields:
                    picked = self.plan.fields.get(label, "")
                    yield PackageLine(package, label, line, picked, is_choice=True)
                else:
                    yield PackageLine(package, label, line, line.skill)

    @cached_property
    def _granted(self) -> Counter[str]:
        points = Counter[str]()
        for slot in self.slots:
            if slot.skill:
                points[slot.skill] += slot.line.points
        return points

    def _packaged(self, skill: str) -> int:
        """A skill's total from its aptitude and the packages. What passes the cap is freed."""
        return min(SKILL_CAP, self.untrained(skill) + self._granted[skill])

    def _carried_to(self, changed: "Build") -> "Build":
        """Total the skills after a change of packages or aptitudes, keeping the points moved."""
        totalled = changed
        for skill in dict.fromkeys([*self.ego.skills, *changed._granted]):
            moved = self.total(skill) - self._packaged(skill)
            totalled = totalled.with_total(skill, min(SKILL_CAP, changed._packaged(skill) + moved))
        return totalled
