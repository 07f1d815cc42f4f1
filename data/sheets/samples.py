"""The official sample characters, kept as ordinary sheet files."""

from importlib.resources import files

from data.catalog import load_catalog
from data.sheets import read_sheet
from rules.core.base.names import fold, pick
from rules.core.characters.recruit import Recruit
from rules.play.npcs.printed import recruit_from_block

# Each one's morph and best skills, to choose by without reading every file.
SAMPLES = {
    "Amaru Timoti": "Exalt · Deceive, Infiltrate, Persuade",
    "Astika": "Slitheroid · Hardware, Pilot",
    "Berk": "Synth · Melee, Guns, Pilot",
    "Chi": "Sylph · Psychosurgery, Deceive, Kinesics",
    "Dante": "Neo-Gorilla · Biotech, Forensics, Pharmacology",
    "Elis": "Splicer · Hardware, Infosec",
    "Hex": "Futura · Deceive, Persuade, Psi",
    "Jinx": "Neo-Avian · Athletics, Guns, Infiltrate",
    "Killjoy": "Bouncer · Kinesics, Research, Guns",
    "Njál": "Agent · Infosec, Interface, Program",
    "Pivo": "Neo-Octopus · Hardware, Guns",
    "Qi": "Dragonfly · Infosec, Program, Research",
    "Sava": "Ghost · Guns, Infiltrate, Athletics",
    "Shrike": "Fury · Guns, Athletics, Hardware",
    "Whisper": "Olympian · Survival, Pilot, Psi",
    "Zahiri": "Arachnoid · Guns, Paramedic, Athletics",
}


def load_sample(name: str) -> Recruit:
    stem = "-".join(fold(word) for word in pick(name, SAMPLES, "sample character").split())
    file = files("data.catalog") / "samples" / f"{stem}.yaml"
    return read_sheet(file.read_bytes(), load_catalog(), now=0)


def npc_names() -> list[str]:
    """All that can be made an NPC by name. People and threats lead, since a menu holds few."""
    blocks = sorted(
        load_catalog().stat_blocks,
        key=lambda block: (block.category != "transhuman", not block.level),
    )
    return [*(block.name for block in blocks), *SAMPLES]


def load_npc(name: str) -> Recruit:
    catalog = load_catalog()
    if block := catalog.stat_blocks.get(name) or catalog.stat_blocks.get(name.removesuffix("s")):
        return recruit_from_block(block, catalog)
    return load_sample(pick(name, npc_names(), "stat block or sample character"))
