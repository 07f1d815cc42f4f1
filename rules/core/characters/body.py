"""A morph read together with its model."""

from dataclasses import dataclass
from functools import cached_property

from rules.core.base.arithmetic import divide, half
from rules.core.characters.catalog import Catalog, MorphEntry
from rules.core.characters.ego import Trait
from rules.core.characters.morph import Morph
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.characters.terms import MorphKind, Pool
from rules.core.gear.entries import HOMEBREW

HOMEBREW_DURABILITY = 30


def ruined(ware: str) -> str:
    """The key of a condition under which a morph's ware counts as gone."""
    return f"ruined:{ware}"


def death_rating_for(durability: int, kind: MorphKind) -> int:
    return half(3 * durability) if kind is MorphKind.BIO else 2 * durability


def _model_of(block: StatBlockEntry) -> MorphEntry:
    return MorphEntry(
        name=block.name,
        book=block.book,
        category=block.kind.label,
        kind=block.kind,
        cost_mp=0,
        durability=block.durability,
        wound_threshold=block.wound_threshold,
        death_rating=block.death_rating,
        pools=block.pools,
        size=block.size,
        movement=block.movement,
        ware=block.ware,
        traits=block.morph_traits,
    )


@dataclass(frozen=True)
class Body:
    """What a morph is and has, before any trait or ware changes its numbers."""

    morph: Morph
    catalog: Catalog

    @cached_property
    def model(self) -> MorphEntry:
        """The catalog's entry, or a plain one that stands in for a homebrew model."""
        if self.morph.block:
            return _model_of(self.morph.block)
        kind = self.morph.kind or MorphKind.BIO
        return self.catalog.morphs.get(self.morph.model) or MorphEntry(
            name=self.morph.model,
            book=HOMEBREW,
            category=kind.label,
            kind=kind,
            cost_mp=0,
            durability=HOMEBREW_DURABILITY,
            wound_threshold=divide(HOMEBREW_DURABILITY, 5),
            death_rating=death_rating_for(HOMEBREW_DURABILITY, kind),
        )

    @property
    def kind(self) -> MorphKind:
        return self.morph.kind or self.model.kind

    @property
    def durability(self) -> int:
        return self.morph.durability or self.model.durability

    @property
    def ware(self) -> tuple[str, ...]:
        return self.model.ware + self.morph.ware

    @property
    def stock_traits(self) -> tuple[Trait, ...]:
        """The model's traits, less those that the morph has at another level."""
        added = {trait.identity for trait in self.morph.traits}
        return tuple(trait for trait in self.model.traits if trait.identity not in added)

    @property
    def traits(self) -> tuple[Trait, ...]:
        return self.stock_traits + self.morph.traits

    @property
    def is_swarm(self) -> bool:
        """Whether it is a cloud of mites, the one kind of body that has no Wound Threshold."""
        return self.model.wound_threshold is None

    @property
    def size(self) -> str:
        return (self.model.size or "medium").replace("_", " ")

    @property
    def has_biological_brain(self) -> bool:
        return bool(self.has("Brain Box")) or (
            self.kind is MorphKind.BIO and not self.has("Cyberbrain")
        )

    def has(self, ware: str) -> int:
        """How many copies of that ware are installed. "Ghostrider Module (5)" is five."""
        wanted = self.catalog.ware[ware]
        if any(condition.key == ruined(wanted.name) for condition in self.morph.conditions):
            return 0
        details = (
            n.partition("(")[2].rstrip("+)")
            for n in self.ware
            if self.catalog.ware.get(n) is wanted
        )
        return sum(int(detail) if detail.isdecimal() else 1 for detail in details)

    def pool(self, pool: Pool) -> int:
        bought = self.morph.extra_flex if pool is Pool.FLEX else 0
        return self.morph.pools.get(pool, self.model.pools.get(pool, 0)) + bought

    def wound_threshold(self, durability: int) -> int | None:
        usual = None if self.model.wound_threshold is None else divide(durability, 5)
        if self.morph.block and durability == self.model.durability:
            usual = self.model.wound_threshold
        return self.morph.wound_threshold or usual

    def death_rating(self, durability: int) -> int:
        """The Death Rating: by the formula, unless one is printed for the morph as it is."""
        if self.morph.death_rating:
            return self.morph.death_rating
        if (durability, self.kind) == (self.model.durability, self.model.kind):
            return self.model.death_rating
        return death_rating_for(durability, self.kind)
