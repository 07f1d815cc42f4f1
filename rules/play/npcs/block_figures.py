"""The numbers of a pasted stat block, with a usual one for each that it leaves out."""

import re

from rules.core.base.arithmetic import divide
from rules.core.base.refusal import Refusal
from rules.core.characters.body import death_rating_for
from rules.core.characters.effects import Effects, Stat
from rules.core.characters.limits import MAX_COUNT, MAX_POINTS
from rules.core.characters.skills import MAX_APTITUDE
from rules.core.characters.terms import Aptitude, MorphKind
from rules.core.gear.entries import Armor
from rules.play.npcs.block_lines import BlockLine
from rules.play.npcs.guides import EVEN

_LEAST_DURABILITY = 5
_NUMBER = re.compile(r"\+?(\d+)")
_ARMOR = re.compile(r"\+?(\d+)(?: ?/ ?\+?(\d+))?")
_IGNORED = re.compile(r"ignores? (\d) wounds?(?: effects?)?", re.IGNORECASE)


class BlockFigures:
    """The figures of a block by their keys. `assumed` grows with each that is found missing."""

    def __init__(self, lines: list[BlockLine]) -> None:
        self.lines: dict[str, BlockLine] = {}
        self.assumed: list[str] = []
        for line in lines:
            if (first := self.lines.setdefault(line.key, line)).text != line.text:
                raise Refusal(
                    f"That has both “{str(first)[:40]}” and “{str(line)[:40]}”. "
                    "Give one stat block at a time, with each figure once."
                )

    def number(self, key: str, low: int = 0, high: int = MAX_POINTS) -> int | None:
        line = self.lines.get(key)
        found = _NUMBER.match(line.text) if line else None
        return within(line.label, found[1], low, high) if line and found else None

    def aptitudes(self) -> dict[Aptitude, int]:
        if missing := [aptitude.name for aptitude in Aptitude if aptitude not in self.lines]:
            self.assumed.append(f"{', '.join(missing)}: {EVEN.aptitude}")
        return {aptitude: self._aptitude(aptitude) for aptitude in Aptitude}

    def health(self) -> tuple[MorphKind, int | None, int, int]:
        """Its kind of morph, WT, DUR and DR. A DR of twice its DUR is a machine's."""
        given = self.number("dur", _LEAST_DURABILITY, MAX_COUNT)
        durability = given or self._assume("DUR", EVEN.durability)
        death = self.number("dr", given or 1, MAX_COUNT)
        if self.is_digital:
            kind = MorphKind.INFO
        else:
            kind = MorphKind.SYNTH if death == 2 * durability else MorphKind.BIO
        threshold = self.number("wt", 1, MAX_COUNT)
        if "wt" not in self.lines:
            threshold = self._assume("WT", divide(durability, 5))
        death = death or self._assume("DR", death_rating_for(durability, kind))
        return kind, threshold, durability, death

    @property
    def is_digital(self) -> bool:
        return "av" in self.lines and "mesh" in self.lines["av"].text.lower()

    def armor(self) -> Armor:
        found = _ARMOR.match(self.lines["av"].text) if "av" in self.lines else None
        if found is None or self.is_digital:
            return Armor()
        energy, kinetic = (within("AV", n, 0, MAX_POINTS) for n in (found[1], found[2] or found[1]))
        return Armor(energy, kinetic)

    def effects(self) -> Effects:
        ignored = _IGNORED.search(" ".join(line.text for line in self.lines.values()))
        effects = {Stat.WOUNDS_IGNORED.value: int(ignored[1])} if ignored else {}
        mesh = {Stat.MESH_ARMOR.value: self.number("av") or 0} if self.is_digital else {}
        return effects | mesh

    def remarks(self) -> list[str]:
        """The figures that have words after them, such as "Perceive: 50, 60 Vision"."""
        lines = self.lines.values()
        return [str(line) for line in lines if re.search(r"[^\W\d]", _IGNORED.sub("", line.text))]

    def _aptitude(self, aptitude: Aptitude) -> int:
        """A score. Copied from a PDF, its check may have run into it, as in 1545."""
        if aptitude not in self.lines:
            return EVEN.aptitude
        found = _NUMBER.match(self.lines[aptitude].text)
        digits = found[1] if found else "1"
        for score, check in ((digits[:cut], digits[cut:]) for cut in (2, 1)):
            if 2 <= len(check) <= 3 and -5 <= int(check) - 3 * int(score) <= 20 < int(digits) - 90:
                return within(aptitude.name, score, 1, MAX_APTITUDE)
        return within(aptitude.name, digits, 1, MAX_APTITUDE)

    def _assume(self, label: str, value: int) -> int:
        self.assumed.append(f"{label}: {value}")
        return value


def within(label: str, digits: str, low: int, high: int) -> int:
    if len(digits) > len(str(MAX_COUNT)) or not low <= int(digits) <= high:
        raise Refusal(f"{label} is a number from {low} to {high}, so {digits[:9]} won't do.")
    return int(digits)
