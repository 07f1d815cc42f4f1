"""What a Foundry actor holds, whichever system wrote it, in the words of our catalog."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from data.catalog import effect_names
from data.sheets.foundry_json import Node
from data.sheets.foundry_morphs import Bonus, MorphDraft, catalog_name, trait_line
from rules.core.base.names import fold, match
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Trait
from rules.core.characters.limits import MAX_NOTES
from rules.core.characters.skills import MAX_SKILL, aptitude_named, network_named
from rules.core.characters.terms import Aptitude, Pool
from rules.core.characters.traits import in_catalog_form, parse_trait

_LEVEL = re.compile(r",? (?:level |lvl\.? ?)?([1-9])(?=\)?$| \(|:)", re.IGNORECASE)
# Foundry lists a disorder under its own name, as though it were a trait.
_DISORDER = re.compile(
    r"disorder|dysmorphia|phobia|paramnesia|paranoia|insomnia|depression|anxiety|atavism"
    r"|autophagy|schizophrenia|fugue|\bPTSD\b|\bADHD\b",
    re.IGNORECASE,
)
# The compendium of the `eclipsephase` system has these slips, so they are no user's homebrew.
_SPELLINGS = {
    "Anomalus Mind": "Anomalous Mind",
    "Async Familarity": "Async Familiarity",
    "Autophagie": "Autophagy",
    "Emotional Susceptibility": "Emotion Susceptibility",
    "Iproved Beta": "Improved Beta",
    "Mesh Naiviteé": "Mesh Naiveté",
    "Submissivness": "Submissiveness",
}
_MISSPELLED = re.compile(f"^(?:{'|'.join(_SPELLINGS)})")


@dataclass
class ActorDraft:
    """What a reader has found so far, and what it has to say about it."""

    catalog: Catalog
    name: str
    aptitudes: dict[Aptitude, int]
    ego_flex: int
    keys: dict[str, object] = field(default_factory=dict)  # Of a sheet file, as they stand.
    skills: dict[str, dict[str, object]] = field(default_factory=dict)
    rep: dict[str, int] = field(default_factory=dict)
    traits: list[Trait] = field(default_factory=list)
    strain: str = ""
    infection: int = 0
    sleights: list[str] = field(default_factory=list)
    arms: list[str] = field(default_factory=list)
    gear: Counter[str] = field(default_factory=Counter)
    paragraphs: list[str] = field(default_factory=list)
    morph: MorphDraft | None = None
    stored: list[MorphDraft] = field(default_factory=list)
    bonuses: list[Bonus] = field(default_factory=list)
    spent: dict[Pool, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    left_behind: list[str] = field(default_factory=list)

    @cached_property
    def effect_names(self) -> frozenset[str]:
        return effect_names(self.catalog)

    def knows(self, source: str) -> bool:
        """Whether the catalog says what something of that name does."""
        shelves = (self.catalog.ware, self.catalog.traits, self.catalog.sleights)
        return any(shelf.get(source) for shelf in shelves)

    def add_skill(
        self,
        family: str,
        points: Node,
        specialization: str,
        *,
        field: str | None = None,
        aptitude: str = "",
        is_total: bool = False,
    ) -> None:
        """Add the aptitude to a skill's points. A plain skill with none stays untrained."""
        entry = self.catalog.skills.get(family)
        name = family if field is None else f"{family}: {field}"
        if not entry or bool(entry.fields) != any(c.isalnum() for c in field or ""):
            if points.number:
                self.left_behind.append(f"the unknown skill “{name}” ({points.number})")
            return
        if points and not (points.is_number and 0 <= points.number <= MAX_SKILL):
            raise Node(points.value, f"{name} ({points.path})").refusal(
                f"a whole number from 0 to {MAX_SKILL}"
            )
        if field is None and not (points.number or specialization):
            return
        field = field and (match(field, entry.fields) or field)
        name = f"{entry.name}: {field}" if field else entry.name
        usual = entry.fields.get(field or "", entry.aptitude)
        linked = aptitude_named(aptitude) or usual
        total = points.number + (0 if is_total else self.aptitudes[linked] * entry.multiplier)
        if total > MAX_SKILL:
            self.notes.append(f"{name} comes to {total}, and is held to {MAX_SKILL}.")
        if twin := match(name, self.skills):
            self.notes.append(f"{twin} is listed twice. The second, at {total}, is left out.")
            return
        self.skills[name] = {
            "total": min(total, MAX_SKILL),
            "specialization": specialization,
            "aptitude": None if linked is usual else linked,
        }

    def add_rep(self, network: str, score: int) -> None:
        if score > 0 and network_named(network):
            self.rep[network] = score
        elif score:
            self.left_behind.append(f"{network} {score}")

    def add_other_id(self, name: str, rep: dict[str, int]) -> None:
        if scores := ", ".join(f"{network} {score}" for network, score in rep.items() if score):
            self.paragraphs.append(f"{name}: {scores}")
            self.notes.append("Rep under another ID is listed in the notes, and is not rolled.")

    def add_trait(
        self, typed: str, morph: MorphDraft | None, *, level: int = 0, detail: str = ""
    ) -> str:
        """Add a trait to that morph, or else the ego. Returns the name that it goes by."""
        typed = _MISSPELLED.sub(lambda found: _SPELLINGS[found[0]], typed)
        typed, named_level = _split_level(in_catalog_form(typed, self.catalog), self.catalog)
        level = level or named_level
        try:
            trait = parse_trait(typed.replace("()", ""), self.catalog)
        except Refusal as refusal:
            self.notes.append(f"The trait “{typed[:60]}” is left out. {refusal}")
            return typed
        name = catalog_name(trait.name, self.catalog.traits)
        trait = Trait(name, level or trait.level, ", ".join(filter(None, (trait.detail, detail))))
        entry = self.catalog.traits.get(name)
        if not entry and morph and morph.comes_with(name):
            return name
        if not (entry or morph) and _DISORDER.search(name):
            trait = Trait("Mental Disorder", detail=name)
        if entry and trait.level > (top := len(entry.points)):
            self.notes.append(f"{name} has no level {trait.level}, so it is level {top}.")
            trait = replace(trait, level=top)
        held = morph.traits if morph else self.traits
        twin = next((other for other in held if other.identity == trait.identity), None)
        if twin and entry and (entry.effects or entry.per_level):
            self.notes.append(f"{name} is listed twice. It counts once, at the higher level.")
            held[held.index(twin)] = replace(twin, level=max(twin.level, trait.level))
        else:
            held.append(trait)
        return name

    def add_sleight(self, typed: str) -> str:
        name = catalog_name(typed, self.catalog.sleights)
        if not match(name, self.sleights):
            self.sleights.append(name)
        entry = self.catalog.sleights.get(name)
        if entry and entry.strain and not self.strain:
            self.strain = entry.strain
            self.notes.append(f"The file names no sub-strain. {name} makes it {entry.strain}.")
        return name

    def add_gear(self, name: str, quantity: int = 1) -> None:
        self.gear[name] += quantity

    def doubt_type(self, name: str, kind: str) -> None:
        self.notes.append(f"{name} has the unknown item type “{kind[:60]}”, so it is only gear.")

    def add_weapon(self, typed: str, damage: str, details: list[str], *, implanted: bool) -> None:
        name = catalog_name(typed, self.catalog.weapons)
        entry = self.catalog.weapons.get(name)
        damage = damage.replace(" ", "")
        if not entry:
            if not (self.morph and self.morph.comes_with(name)):
                self._carry_homebrew("weapon", name, [damage, *details] if damage else [])
            return
        if damage and entry.damage and fold(damage) != fold(entry.damage):
            self.notes.append(f"{name} has DV {damage} in Foundry, and {entry.damage} here.")
        self._carry(name, implanted=implanted)

    def add_armor(self, typed: str, energy: int, kinetic: int, *, implanted: bool) -> None:
        name = catalog_name(typed, self.catalog.armor)
        entry = self.catalog.armor.get(name)
        ratings = f"{energy}/{kinetic}"
        if not entry:
            self._carry_homebrew("armor", name, [ratings])
            return
        if ratings != (printed := f"{entry.energy}/{entry.kinetic}"):
            self.notes.append(f"{name} is {ratings} in Foundry, and {printed} here.")
        self._carry(name, implanted=implanted)

    def add_frame(self, name: str, energy: int, kinetic: int) -> None:
        """Add a synthmorph's own armor, unless a stock model has it already."""
        model = self.morph and self.catalog.morphs.get(self.morph.model)
        frame = model.frame_armor if model else None
        if not frame:
            if energy or kinetic:
                self.add_armor(name, energy, kinetic, implanted=False)
        elif (energy, kinetic) != (frame.energy, frame.kinetic):
            self.notes.append(
                f"{name} is {energy}/{kinetic} in Foundry, and {frame.energy}/{frame.kinetic} here."
            )

    def stow(self, name: str) -> None:
        """Note armor or ware that is not in use, and so must not count."""
        self.paragraphs.append(f"Not in use: {name}")
        self.notes.append(f"{name} is not equipped, so it is only listed in the notes.")

    def _carry(self, name: str, *, implanted: bool) -> None:
        if implanted and self.morph and self.catalog.ware.get(name):
            self.morph.add_ware(name, once=True)
        else:
            self.arms.append(name)

    def _carry_homebrew(self, noun: str, name: str, stats: list[str]) -> None:
        """Add a line of gear with its stats: "Harpoon 3d10 SA range 40", "Plating 5/10"."""
        self.arms.append(line := " ".join(filter(None, (name, *stats))))
        self.notes.append(f"The {noun} “{name}” is not in the catalog. It is gear: “{line}”.")

    def sheet(self) -> dict[str, object]:
        """The keys of a sheet file, less those that hang on bonuses."""
        notes = "\n".join(filter(None, self.paragraphs))
        if len(notes) > MAX_NOTES:
            self.left_behind.append(f"the biography past {MAX_NOTES:,} characters")
        return self.keys | {
            "name": self.name,
            "aptitudes": self.aptitudes,
            "skills": self.skills,
            "ego_flex": self.ego_flex,
            "rep": self.rep,
            "traits": [trait_line(trait) for trait in self.traits],
            "psi": {"strain": self.strain, "sleights": self.sleights, "infection": self.infection},
            "gear": self.arms
            + [name if n == 1 else f"{name} ({n})" for name, n in self.gear.items()],
            "notes": notes[:MAX_NOTES],
            "morph": self.morph and self.morph.block(),
            "stored_morphs": [morph.block() for morph in self.stored],
        }


def _split_level(typed: str, catalog: Catalog) -> tuple[str, int]:
    """Part a trait's name from its level.

    A digit in the detail is a level only if the trait has some: not in "Enemy (Section 9)".
    """
    head = re.split("[(:]", typed)[0]
    entry = catalog.traits.get(head)
    found = _LEVEL.search(typed)
    if not found or (found.start() >= len(head) and entry and len(entry.points) == 1):
        return typed, 0
    return typed[: found.start()] + typed[found.end() :], int(found[1])
