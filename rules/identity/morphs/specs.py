"""A morph's numbers, whoever is in it."""

from rules.core.base.records import Record
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.morph import Morph
from rules.core.characters.points import gauges
from rules.core.characters.terms import Aptitude, Pool
from rules.core.gear.entries import Armor

_NOBODY = Ego("", "", dict.fromkeys(Aptitude, 0), flex=0)


class Specs(Record):
    """A morph with its added ware and traits counted in. `added` names those."""

    model: str
    category: str
    cost: int
    durability: int
    wound_threshold: int | None
    death_rating: int
    pools: dict[Pool, int]
    movement: tuple[str, ...]
    frame_armor: Armor | None
    stock: tuple[str, ...]
    added: tuple[str, ...]
    damage: int
    wounds: int

    @property
    def is_dead(self) -> bool:
        return self.damage >= self.death_rating


def specs_of(morph: Morph, catalog: Catalog) -> Specs:
    empty = Character(_NOBODY, morph, catalog)
    body = empty.sleeve
    return Specs(
        morph.model,
        body.model.category,
        body.model.cost_mp,
        empty.durability,
        empty.wound_threshold,
        empty.death_rating,
        {gauge.pool: gauge.rating for gauge in gauges(empty) if gauge.rating},
        body.model.movement,
        body.model.frame_armor,
        (*body.model.ware, *(trait.label for trait in body.stock_traits)),
        (*morph.ware, *(trait.label for trait in morph.traits)),
        morph.damage,
        morph.wounds,
    )
