"""The official sample characters, kept as ordinary sheet files."""

from importlib.resources import files

from data.catalog import load_catalog
from data.sheets import read_sheet
from rules.core.base.names import fold, pick
from rules.core.characters.recruit import Recruit
from rules.play.npcs.printed import recruit_from_block

_NAMES = (
    "Amaru Timoti",
    "Astika",
    "Berk",
    "Chi",
    "Dante",
    "Elis",
    "Hex",
    "Jinx",
    "Killjoy",
    "Njál",
    "Pivo",
    "Qi",
    "Sava",
    "Shrike",
    "Whisper",
    "Zahiri",
)


def sample_names() -> list[str]:
    return list(_NAMES)


def load_sample(name: str) -> Recruit:
    stem = "-".join(fold(word) for word in pick(name, _NAMES, "sample character").split())
    file = files("data.catalog") / "samples" / f"{stem}.yaml"
    return read_sheet(file.read_bytes(), load_catalog(), now=0)


def npc_names() -> list[str]:
    """All that can be made an NPC by name. People and threats lead, since a menu holds few."""
    blocks = sorted(
        load_catalog().stat_blocks,
        key=lambda block: (block.category != "transhuman", not block.level),
    )
    return [*(block.name for block in blocks), *_NAMES]


def load_npc(name: str) -> Recruit:
    catalog = load_catalog()
    if block := catalog.stat_blocks.get(name) or catalog.stat_blocks.get(name.removesuffix("s")):
        return recruit_from_block(block, catalog)
    return load_sample(pick(name, npc_names(), "stat block or sample character"))
