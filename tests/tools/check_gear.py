"""Check the catalog's gear against the tables of the rulebook, and print how much was checked.

    python -m tests.tools.check_gear [FOLDER]

The folder is `src` of the Markdown edition that data/catalog/LICENSE.md names.
"""

import re
import sys
from pathlib import Path

from data.catalog import load_catalog

BOOK = Path(__file__).parents[3] / "shared" / "rules" / "book"
CHAPTERS = ["16/0[45]-*", "16/1[3-9]-*", "16/2*", "12/09-*", "12/1[34]-*", "CO/05-*"]
ELSEWHERE = {"STANDARD AUGMENTATIONS", "KINETIC WEAPONS"}  # Tables of ware and of guns.
RENAMED = {"Dazzler": "Dazzler Device", "Psychosurgery": "Psychosurgery Session"}
GRADES = {"Min": "minor", "Mod": "moderate", "Maj": "major", "Rare": "rare"}
WAYS = {"D": "dermal", "Inh": "inhaled", "Inj": "injected", "O": "oral", "App": "app"}


def rows_of(text):
    """Each row of each table that has prices, by its headings, whether in Markdown or HTML."""
    headings = []
    for line in text.replace("−", "-").replace("’", "'").replace("&nbsp;", " ").splitlines():
        if line.startswith("|"):
            cells = line.strip("| ").split("|")
        elif "<tr>" in line:
            cells = re.split("<t[dh][^>]*>", line.replace("<thead>", ""))[1:]
        else:
            headings = [] if line.startswith("#") else headings
            continue
        cells = [re.sub("<[^>]*>", "", cell).strip() for cell in cells]
        if any(cell.startswith("Comp/GP") for cell in cells):
            headings = [cell.removesuffix(" (per 100)") for cell in cells]
        elif headings and cells[1:] and not cells[0].startswith(":"):
            yield headings[0], cells[0], dict(zip(headings, cells, strict=False))


def entry_for(table, name, catalog):
    if table == "KINETIC AMMO":
        return catalog.gear.get(f"{name} Ammo")
    if table in ("ARMOR MODS", "VACSUITS", "EXOSKELETONS", "HARDSUITS"):
        return catalog.armor.get(name)
    return catalog.gear.get(name if table == "APPS" else RENAMED.get(name, name))


def figures(row, entry):
    """Each figure of a row, as its name, what the book prints and what the catalog has."""
    grade, restricted, gp = re.match(r"(\w+)\+?(/R)?/?(\d)?", row["Comp/GP"]).groups()
    yield "complexity", GRADES.get(grade), entry.complexity
    yield "restricted", bool(restricted), entry.restricted
    # Rare gear has no price, though one hardsuit is printed with one.
    yield "GP", int(gp) if gp and grade != "Rare" else None, entry.gp
    if "Application" in row:
        yield from substance_figures(row, entry.substance)
    if modifier := row.get("Damage Value Modifier"):
        ammo = entry.ammo
        ours = ammo.adds or ammo.adds_against_biomorphs or "As type" * bool(ammo.becomes)
        ours = ours or "÷2" * ammo.halved or "No damage" * ammo.harmless or "—"
        yield "DV", modifier.removeprefix("+"), ours
    if "Energy" in row:
        yield "armor", (int(row["Energy"]), int(row["Kinetic"])), (entry.energy, entry.kinetic)
    if "Armor" in row and hasattr(entry, "energy"):
        yield "armor", tuple(map(int, row["Armor"].split("/"))), (entry.energy, entry.kinetic)


def substance_figures(row, substance):
    ways = row["Application"].replace("Any", "D, Inh, Inj, O").split(", ")
    yield "type", row["Type"].lower(), substance.type
    yield "application", {WAYS[way] for way in ways}, set(substance.applied)
    yield "duration", row["Duration"].split("/")[-1], substance.lasts or "Permanent"
    if printed := row.get("Addiction Mod/Type") or row.get("Addict Mod/Type"):
        modifier, _, kind = printed.replace("—", "0").lower().partition("/")
        habit = substance.addiction
        ours = (habit.modifier, habit.type) if habit else (0, "")
        yield "addiction", (int(modifier), kind), ours


def check(book, catalog):
    """The entries that the tables list, the count of their figures, and all that differs."""
    entries, count, faults = [], 0, []
    for file in sorted(file for chapter in CHAPTERS for file in book.glob(chapter)):
        for table, name, row in rows_of(file.read_text("utf-8")):
            if table in ELSEWHERE:
                continue
            if (entry := entry_for(table, name, catalog)) is None:
                faults.append(f"{name} is not in the catalog")
                continue
            entries.append(entry)
            for what, printed, ours in figures(row, entry):
                count += 1
                if printed != ours:
                    faults.append(f"{name}: its {what} is {printed} in the book, and {ours} here")
    return entries, count, faults


if __name__ == "__main__":
    entries, count, faults = check(Path(sys.argv[1]) if sys.argv[1:] else BOOK, load_catalog())
    sys.stdout.write(f"{count} figures of {len(entries)} entries checked, {len(faults)} wrong\n")
    sys.exit("\n".join(faults) or 0)
