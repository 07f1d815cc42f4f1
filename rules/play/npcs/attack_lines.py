"""Reading an attack as a stat block prints it: "Claws: 70, DV 3d10, Reach"."""

import re

from rules.core.base.names import clean
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.skills import MAX_SKILL
from rules.core.characters.stat_block import MESH, PSI
from rules.core.gear.dv import NOTATION, read_dv
from rules.core.gear.entries import HOMEBREW, THROWN, CarriedStrain, WeaponEntry
from rules.core.gear.substances import Application

_OPENING = re.compile(r"(\d{1,4})(?= ?(?:[,;(]|$)| DV)|(?=DV ?\d)", re.IGNORECASE)
_TRAITS = {
    "armor_piercing": r"armou?r.?piercing|AP",
    "knockdown": r"(?:SOM Check or )?knockdown",
    "two_handed": r"two.?handed",
    "touch_only": r"touch(?:.only| attack)?",
    "no_close": "no close",
    "grapple": r"\(grappling(?=\))",
} | {word: word for word in ("shock", "pain", "stun", "blinding", "entangling", "long", "fixed")}
_AREA = r"(cone|centered|uniform)(?: blast)?(?: area effect)?(?: \((\d{1,3}) m\w*\))?"
_SPECIAL = {"needs_a_hold": "only against grappled", "beheads": "decapitate"}
_EXPOSURE = re.compile(r"[^,.;]*expose[sd][^,.;]* to (?:the )?([^,.;]+)[,.;]?", re.IGNORECASE)
_RAYS = re.compile(r"laser|beam|agonizer|plasma|roast", re.IGNORECASE)
_SKILLS = {"natural": "Melee", THROWN: "Athletics", MESH: "Infosec", PSI: "Psi"}


class _Figures:
    """The first clause of an attack, from which each figure is taken out as it is read."""

    def __init__(self, text: str) -> None:
        self.left = text

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(rf"(?<![\w-])(?:{pattern})(?![\w-])", self.left, re.IGNORECASE):
            self.left = self.left[: found.start()] + self.left[found.end() :]
        return found

    @property
    def unread(self) -> str:
        parts = (part.strip(" •()") for part in self.left.split(","))
        return ", ".join(part + ")" * (part.count("(") > part.count(")")) for part in parts if part)


def read_attack(name: str, text: str, catalog: Catalog) -> WeaponEntry | None:
    """The attack on a line that opens with a rating or a DV. Its other words are its summary."""
    if (opening := _OPENING.match(text)) is None:
        return None
    rating = int(opening[1]) if opening[1] else None
    if rating and rating > MAX_SKILL:
        raise Refusal(f"{name} attacks with {rating}; a rating is {MAX_SKILL} at most.")
    text, infects = _without_infection(text[opening.end() :], catalog)
    clause, *more = re.split(r"\. |; ?", text, maxsplit=1)
    figures = _Figures(clause.rstrip("."))
    damage = figures.take(rf"DV:? ?({NOTATION})") or figures.take(rf"(?=\d+d\d)({NOTATION})")
    modes = figures.take(r"(?:SS|SA|BF|FA)(?: ?/ ?(?:SA|BF|FA))*")
    ammo = figures.take(r"ammo:? (\d{1,4})(?: ?\+ ?(\d))?")
    distance = figures.take(r"range:? (\d{1,4}) ?m?")
    reach = figures.take(r"(?<!possible )reach(?: \(?\+(\d0)\)?)?")
    area = figures.take(_AREA)
    traits = [trait for trait, words in _TRAITS.items() if figures.take(words)]
    traits += [trait for trait, words in _SPECIAL.items() if words in text.lower()]
    traits += ["no_defense"] * (rating is None and "no defense" in text.lower())
    traits += ["reach"] * bool(reach)
    traits += ["grapple"] * (name.lower().startswith("grappl") and "grapple" not in traits)
    listed = catalog.weapons.get(name)
    shape = area[1].lower() if area else None
    category = _category(name, catalog, shape, is_ranged=bool(modes or ammo or distance))
    burns = listed.armor_used == "energy" if listed else _RAYS.search(name)
    toxin = _toxin(figures.left, catalog)
    return WeaponEntry(
        name=clean(name),
        book=HOMEBREW,
        summary=". ".join(filter(None, [figures.unread, *more])),
        category=category,
        skill=_SKILLS.get(category, "Guns"),
        rating=rating,
        damage=str(read_dv(damage[1])) if damage else None,
        armor_used="energy" if burns else "kinetic",
        modes=tuple(re.findall(r"\w\w", modes[0].upper())) if modes else (),
        ammo=int(ammo[1]) if ammo else None,
        chambered=int(ammo[2] or 0) if ammo else 0,
        range_m=int(distance[1]) if distance else None,
        area=shape,
        radius_m=int(area[2]) if area and area[2] else None,
        traits=tuple(traits),
        reach_bonus=int(reach[1] or 10) if reach else 0,
        fitted=toxin,
        delivers=(Application.INJECTED,) * len(toxin),
        infects=infects,
    )


def _without_infection(text: str, catalog: Catalog) -> tuple[str, CarriedStrain | None]:
    """Take out a strain that the attack exposes to, since the table hears what is left."""
    if found := _EXPOSURE.search(text):
        words = found[1].lower()
        for strain in catalog.exovirus:
            vector = next((v for v in strain.vectors if v.split()[-1] in words), None)
            if vector and strain.name.split()[0].lower() in words:
                return text.replace(found[0], ""), CarriedStrain(strain.name, vector.value)
    return text, None


def _category(name: str, catalog: Catalog, area: str | None, *, is_ranged: bool) -> str:
    if re.search(r"(?i)\b(?:mesh|hack)\b", name):
        return MESH
    if catalog.sleights.get(name):
        return PSI
    listed = catalog.weapons.get(name)
    if is_ranged or area == "cone" or (listed and listed.modes):
        return "beam" if _RAYS.search(name) else "spray" if area == "cone" else "kinetic"
    return THROWN if area else "natural"


def _toxin(words: str, catalog: Catalog) -> tuple[str, ...]:
    named = filter(None, map(catalog.gear.get, re.findall(r"\w+", words)))
    return tuple(entry.name for entry in named if entry.category == "toxin")[:1]
