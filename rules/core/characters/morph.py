"""The morph: a body, whoever is in it."""

from rules.core.base.records import Document
from rules.core.characters.effects import Condition
from rules.core.characters.ego import TIMED, Trait
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.characters.terms import MorphKind, Pool

DIGIMORPH = "Digimorph"
INJURED = "injured"
AILING = "ailing"


class Morph(Document):
    """A body. Its model brings the stock stats, ware and traits; the lists hold what was added."""

    model: str
    ware: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    extra_flex: int = 0  # Bought with Morph Points.

    # These replace the model's numbers, and are all that a homebrew model has.
    kind: MorphKind | None = None
    durability: int | None = None
    pools: dict[Pool, int] = {}
    wound_threshold: int | None = None
    death_rating: int | None = None
    block: StatBlockEntry | None = None  # Its model, if it comes from a stat block.

    damage: int = 0
    wounds: int = 0
    spent: dict[Pool, int] = {}
    conditions: tuple[Condition, ...] = ()

    keeper: str | None = None  # The ego that has it in storage, while nobody is in it.

    @property
    def label(self) -> str:
        """The model, and what was added to it."""
        added = ", ".join((*self.ware, *(trait.label for trait in self.traits)))
        return f"{self.model} ({added})" if added else self.model

    @property
    def is_free(self) -> bool:
        """Whether it is a plain digimorph, which anyone can have for the asking."""
        return self.label == DIGIMORPH

    def keys(self) -> frozenset[str]:
        keys = {keeper_key(self.keeper)} if self.keeper else set()
        if self.conditions:
            keys.add(AILING)
        if any(condition.until is not None for condition in self.conditions):
            keys.add(TIMED)
        return frozenset(keys | {INJURED} if self.damage or self.wounds else keys)


def keeper_key(ego_id: str) -> str:
    return f"keeper:{ego_id}"
