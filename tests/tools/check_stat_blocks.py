"""Check the catalog's stat blocks against the rulebook, and print how much was checked.

    python -m tests.tools.check_stat_blocks [FOLDER]

The folder is `src` of the Markdown edition that data/catalog/LICENSE.md names. The blocks of
chapter 18 go through the bot's own reader, so this checks that reader as well.
"""

import re
import sys
from pathlib import Path

from data.catalog import load_catalog
from rules.core.base.lists import items_in
from rules.core.characters.terms import Aptitude, Pool
from rules.play.npcs.block_reading import read_block
from tests.tools.check_gear import BOOK, rows_of

TABLES = ["16/13-*", "16/14-*", "16/21-*", "16/22-*", "CO/05-*"]
SIZES = {"VS": "very small", "S": "small", "M": "medium", "L": "large", "VL": "very large"}
FIGURES = ("initiative", "threat", "stress", "wound_threshold", "durability", "death_rating")
OF_AN_ATTACK = (
    *("rating", "damage", "modes", "ammo", "chambered"),
    *("range_m", "area", "reach_bonus", "infects"),
)
_BLOCK = re.compile(r"(?s)<blockquote(?:(?!</blockquote).)*?### (.*?)\n.*?(?:</blockquote>|\Z)")


def printed_blocks(book):
    """The Markdown of each block of chapter 18, by name."""
    texts = (file.read_text("utf-8") for file in sorted(book.glob("18/*")))
    found = (block for text in texts for block in _BLOCK.finditer(text))
    return {b[1]: b[0] for b in found if "ep-stats" in b[0] or "**DUR:**" in b[0]}


def block_figures(read, entry):
    """Each figure that was read, as its name, what the book prints and what the catalog has."""
    if read.name == "Mimic Jelly":  # It prints only what differs from a jelly.
        yield "threat", read.threat, entry.threat
        yield "Kinesics", read.skills["Kinesics"], entry.skills["Kinesics"]
        return
    for figure in (*FIGURES, "armor", "kind"):
        yield figure, getattr(read, figure), getattr(entry, figure)
    parts = ("pools", "skills", "specializations", "rep", "effects", "aptitudes")
    for part in parts[:1] if entry.mind else parts:
        printed, held = getattr(read, part), getattr(entry, part)
        yield from ((key, printed.get(key), held.get(key)) for key in printed | held)
    attacks = {attack.name: attack for attack in entry.attacks}
    for attack in read.attacks:
        held = attacks.get(attack.name)
        for figure in OF_AN_ATTACK:
            if printed := getattr(attack, figure):
                yield f"{attack.name}'s {figure}", printed, getattr(held, figure, None)
        for trait in attack.traits:
            yield f"{attack.name}'s {trait}", True, trait in getattr(held, "traits", ())


def row_figures(row, details, entry):
    """The same for a row of a table, with the lines under it."""
    wt, dur, dr = entry.wound_threshold, entry.durability, entry.death_rating
    held = {
        "WT": [wt],
        "DUR": [dur],
        "DR": [dr],
        "WT/DUR/DR": [wt, dur, dr],
        "TT/LUC/IR": [entry.trauma_threshold, entry.lucidity, entry.insanity_rating],
        "INIT": [entry.initiative],
        "TP": [entry.threat],
        "Vigor": [entry.pools.get(Pool.VIGOR)],
        "Flex": [entry.pools.get(Pool.FLEX)],
    } | dict.fromkeys(("AV", "Armor"), (entry.armor.energy, entry.armor.kinetic))
    for heading in held.keys() & row.keys():
        parts = row[heading].replace(",", "").split("/")
        for part, value in zip(parts, held[heading], strict=False):
            yield heading, int(["0", *re.findall(r"\d+", part)][-1]), value or 0
    for aptitude in Aptitude:
        if row.get(aptitude.name, "")[:1].isdigit():
            yield aptitude.name, int(row[aptitude.name].split()[0]), entry.aptitudes[aptitude]
    if "Size" in row:
        yield "size", SIZES[row["Size"].split()[0]], entry.size
    if "Pass" in row:
        yield "passengers", row["Pass"], entry.passengers
    skills = row.get("Skills") or "".join(re.findall(r"Skills:\*\* (.*)", details))
    for skill in items_in(re.sub(r"\\\[.*?\]", "*", skills.split(", plus")[0])):
        name, total = re.match(r"(.*?) (\d+)", skill).groups()
        yield name, int(total), entry.skills.get(name)
    for damage in re.findall(r"DV (\w+)", details):
        yield "DV", damage, entry.attacks[0].damage
    rates = row.get("Movement", "") + "".join(re.findall("Movement Rate.*", details))
    for rate in re.findall(r"\d+/\d+", rates):
        yield f"movement {rate}", True, rate in " ".join(entry.movement)


def printed_rows(book):
    for pattern in TABLES:
        text = next(book.glob(pattern)).read_text("utf-8").replace(",\nWalker", ", Walker")
        for _, name, row in rows_of(text):
            if row.keys() & {"DUR", "WT/DUR/DR", "Skills"}:
                under = text.partition(f"<tr><td>{name}<td>")[2]
                yield name, row, re.split("<tr><td>|</table>", under)[0]


def check(book, catalog):
    """The names that were checked, how many figures, and all that differs."""
    names, count, faults = [], 0, []
    sources = [
        *(
            (n, block_figures, [read_block(t, catalog).block])
            for n, t in printed_blocks(book).items()
        ),
        *((name, row_figures, [row, details]) for name, row, details in printed_rows(book)),
    ]
    for name, figures, printed in sources:
        if (entry := catalog.stat_blocks.get(name)) is None:
            faults.append(f"{name} is not in the catalog")
            continue
        names.append(entry.name)
        for figure, theirs, ours in figures(*printed, entry):
            count += 1
            if theirs != ours:
                faults.append(f"{name}: its {figure} is {theirs} in the book, and {ours} here")
    return names, count, faults


if __name__ == "__main__":
    checked, total, differences = check(Path(sys.argv[1]) if sys.argv[1:] else BOOK, load_catalog())
    lines = [*differences, f"{total} figures of {len(checked)} stat blocks were checked.", ""]
    sys.stdout.write("\n".join(lines))
    sys.exit(bool(differences))
