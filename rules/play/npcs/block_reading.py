"""Reading a stat block in the book's layout, and saying what was and was not understood."""

import re
from collections.abc import Iterator

from rules.core.base.lists import items_in
from rules.core.base.names import MAX_NAME, clean, fold, match
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.effects import Effects, Stat
from rules.core.characters.ego import Trait
from rules.core.characters.homebrew import spelled
from rules.core.characters.limits import MAX_COUNT, MAX_LINE, MAX_REP
from rules.core.characters.skills import MAX_SKILL, network_named, skill_name
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.characters.terms import POOLS, Network
from rules.core.characters.traits import parse_trait
from rules.core.gear.entries import HOMEBREW, WeaponEntry
from rules.play.npcs.attack_lines import read_attack
from rules.play.npcs.block_figures import BlockFigures, within
from rules.play.npcs.block_lines import NAME, BlockLine, block_lines

MAX_ATTACKS = 20
MAX_RULES = 30
MAX_LISTED = 60
_SIZES = ("very small", "small", "medium", "large", "very large")
_TYPES = "AI|Alien|Exhuman|Exsurgent|Neogenetic|Tech|TITAN|Transhuman|Xenofauna"
_HEADER = re.compile(rf"(?:({_TYPES})\b,? ?)?(?:({'|'.join(_SIZES)}) size\+?)?", re.IGNORECASE)
_SKILL = re.compile(r"(?P<name>[^\d(]+?):? (?P<total>\d+)(?: \((?P<more>[^()]*)\))?")
_REGENERATES = re.compile(r"regenerates? (\d{1,2}) damage per action turn", re.IGNORECASE)
_REPAIRS = re.compile(r"repairs? 1d10 damage per (half )?hour", re.IGNORECASE)
_SV = re.compile(r"\b\d{1,2}d(?:6|10)(?: ?[-+] ?\d{1,2})?(?: ?/ ?(?:half|\d{1,2}\b))?")
_EFFECTS = {
    r"minimum (?:DV|damage) from [^.\n]{0,40}kinetic": Stat.MINIMUM_KINETIC_DAMAGE.value,
    r"all others do minimum damage": Stat.MINIMUM_DAMAGE.value,
    r"(?:are|is|^) ?immune to psi": Stat.PSI_IMMUNITY.value,
    r"(?:are|is|^) ?immune to grappl": "never_grappled",
    r"grappled \w+ (?:get no defense|may not oppose)": Stat.PINS.value,
}


class BlockReading(Record):
    """A block, the numbers that were supplied for it, and the words that made no sense."""

    block: StatBlockEntry
    assumed: tuple[str, ...]
    unread: tuple[str, ...]


def read_block(text: str, catalog: Catalog, name: str | None = None) -> BlockReading:
    """Read one stat block: as markdown, as copied from a PDF, or typed with parts missing."""
    return _Reader(block_lines(text), catalog).read(name)


class _Reader:
    def __init__(self, lines: list[BlockLine], catalog: Catalog) -> None:
        self.lines, self.catalog = lines, catalog
        self.figures = BlockFigures([line for line in lines if line.is_figure])
        self.unread: list[str] = []

    def read(self, name: str | None) -> BlockReading:
        figures = self.figures
        skills, specializations = self._skills()
        attacks, rules = self._attacks_and_rules()
        if not (figures.lines or skills or attacks):
            raise Refusal(
                "That has no figure of a stat block. Give them as the book does, "
                "as in “DUR: 45”, “Claws: 60, DV 2d10” and “Skills: Guns 50, Melee 60”."
            )
        title, category, size = self._heading()
        aptitudes, traits, stress = figures.aptitudes(), list(self._traits()), self._stress()
        kind, threshold, durability, death = figures.health()
        lucidity = figures.number("luc", 1, MAX_COUNT)
        if not (name or title):
            figures.assumed.append("Name: NPC")
        block = StatBlockEntry(
            name=clean(name or title or "NPC"),
            book=HOMEBREW,
            category=category or "NPC",
            level=self._text("level").lower()[:MAX_NAME],
            numbers=self._text("numbers")[:MAX_NAME],
            stress=stress,
            threat=figures.number("threat") or None,
            rules=tuple(_at_most(MAX_RULES, "special rules", [*figures.remarks(), *rules])),
            aptitudes=aptitudes,
            skills=skills,
            specializations=specializations,
            initiative=figures.number("initiative"),
            mindless=bool(stress) and not lucidity and category != "transhuman",
            lucidity=lucidity,
            trauma_threshold=figures.number("tt", 1, MAX_COUNT),
            insanity_rating=figures.number("ir", 1, MAX_COUNT),
            rep=self._rep(),
            traits=tuple(trait for trait in traits if not self._is_bodily(trait)),
            sleights=tuple(spelled(s, self.catalog.sleights) for s in self._names("sleights")),
            gear=tuple(self._names("gear")),
            kind=kind,
            size=size,
            durability=durability,
            wound_threshold=threshold,
            death_rating=death,
            armor=figures.armor(),
            pools={pool: points for pool in POOLS if (points := figures.number(pool))},
            movement=tuple(self._names("movement")),
            ware=tuple(spelled(ware, self.catalog.ware) for ware in self._ware()),
            morph_traits=tuple(filter(self._is_bodily, traits)),
            effects=figures.effects() | self._effects(),
            attacks=attacks,
        )
        return BlockReading(block, tuple(figures.assumed), tuple(self.unread))

    def _text(self, key: str) -> str:
        return ", ".join(line.text for line in self.lines if line.key == key)

    def _items(self, key: str) -> list[str]:
        return _at_most(MAX_LISTED, key, items_in(self._text(key).replace("•", ",")))

    def _names(self, key: str) -> Iterator[str]:
        """The items of a list, less such asides as "others as needed"."""
        for item in self._items(key):
            is_aside = re.match(r"(?i)(?:others?|plus|any|many|some|adjust|may|see|etc)\b", item)
            if is_aside or len(item) > MAX_LINE:
                self.unread.append(item)
            else:
                yield item

    def _ware(self) -> Iterator[str]:
        for name in self._names("ware"):
            head, slash, _ = name.partition("/")
            if slash and head.startswith("Enhanced "):
                yield from (f"Enhanced {sense}" for sense in name.split(" ", 1)[1].split("/"))
            else:
                yield name.replace("360-Degree", "360°")

    def _heading(self) -> tuple[str, str, str]:
        """Its name, type and size. With no heading, its name is a first line that has no label."""
        title = next((line.text for line in reversed(self.lines) if line.key == NAME), "")
        category, size = "", match(self._text("size"), _SIZES) or "medium"
        for line in self.lines:
            if line.key or line.label or fold(line.text) == fold(title):
                continue
            if (title or "," in line.text) and (header := _HEADER.fullmatch(line.text)):
                category, size = (header[1] or category).lower(), (header[2] or size).lower()
            elif not title and line is self.lines[0] and len(line.text) <= MAX_NAME:
                title = line.text
            else:
                self.unread.append(line.text)
        return title, category, size

    def _stress(self) -> str:
        text = self._text("stress")
        found = _SV.search(text.lower())
        if text and not found:
            self.unread.append(f"Stress Test: {text}")
        return found[0].replace(" ", "") if found else ""

    def _skills(self) -> tuple[dict[str, int], dict[str, str]]:
        skills, specializations = {}, {}
        for name in ("Fray", "Perceive"):
            if (total := self.figures.number(name.lower(), 0, MAX_SKILL)) is not None:
                skills[name] = total
        for item in self._items("skills"):
            found = _SKILL.fullmatch(item)
            if found is None or not (name := self._skill_name(found["name"])):
                self.unread.append(item)
                continue
            skills[name] = within(name, found["total"], 0, MAX_SKILL)
            if specialization := (found["more"] or "").rstrip("0123456789/ "):
                specializations[name] = specialization[:MAX_NAME]
        return skills, specializations

    def _skill_name(self, typed: str) -> str:
        try:
            return skill_name(typed.replace("Persuasion", "Persuade"), self.catalog)
        except Refusal:
            return ""

    def _attacks_and_rules(self) -> tuple[tuple[WeaponEntry, ...], list[str]]:
        attacks, rules = [], []
        for line in self.lines:
            if line.key or not line.label:
                continue
            if self._is_skill(line):
                self.unread.append(f"{line} (a skill goes on the line of Skills)")
            elif attack := read_attack(line.label, line.text, self.catalog):
                attacks.append(attack)
            else:
                rules.append(str(line))
        _at_most(MAX_ATTACKS, "attacks", [attack.name for attack in attacks])
        return tuple(attacks), rules

    def _is_skill(self, line: BlockLine) -> bool:
        return line.text.isdecimal() and self.catalog.skills.get(line.label) is not None

    def _traits(self) -> Iterator[Trait]:
        for name in self._names("traits"):
            try:
                yield parse_trait(name.replace("Level Two", "Level 2"), self.catalog)
            except Refusal:
                self.unread.append(name)

    def _is_bodily(self, trait: Trait) -> bool:
        entry = self.catalog.traits.get(trait.name)
        return entry is not None and entry.morph

    def _rep(self) -> dict[Network, int]:
        rep = {}
        for item in self._items("rep"):
            name, _, score = item.rpartition(" ")
            if (network := network_named(name)) and score.isdecimal():
                rep[network] = within(network, score, 0, MAX_REP)
            else:
                self.unread.append(item)
        return rep

    def _effects(self) -> Effects:
        """The special rules that the bot runs, known by the book's words for them."""
        text = "\n".join(line.text for line in self.lines if not line.key)
        effects = {e: 1 for words, e in _EFFECTS.items() if re.search(f"(?im){words}", text)}
        if found := _REGENERATES.search(text):
            effects[Stat.REGENERATION.value] = int(found[1])
        if found := _REPAIRS.search(text):
            effects[Stat.SELF_REPAIR_MINUTES.value] = 30 if found[1] else 60
        return effects


def _at_most(limit: int, what: str, items: list[str]) -> list[str]:
    if len(items) > limit:
        raise Refusal(f"That lists {len(items)} under {what}; a stat block has {limit} at most.")
    return items
