"""Noticing a sheet that is far over what a new character can have."""

from collections.abc import Iterator

from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Ego, Printed
from rules.core.characters.skills import untrained_total
from rules.play.training.orders import POINTS_PER_REZ
from rules.table.creation.audit import MAX_FROM_NEGATIVE_TRAITS
from rules.table.creation.budget import APTITUDE_POINTS, CUSTOMIZATION_POINTS

_MOST_CP = CUSTOMIZATION_POINTS + MAX_FROM_NEGATIVE_TRAITS
_SOME_REZ = 10  # What play may have added, with no need for a word.


def excesses(ego: Ego, catalog: Catalog) -> Iterator[str]:
    """Warnings of numbers that were probably counted twice. A stat block may have any."""
    if ego.printed != Printed():
        return
    shelves = (catalog.backgrounds, catalog.careers, catalog.interests, catalog.factions)
    from_packages = sum(
        max(sum(line.points for line in package.skills) for package in shelf) for shelf in shelves
    )
    most = from_packages + _MOST_CP * POINTS_PER_REZ
    points = sum(s.total - untrained_total(ego, name, catalog) for name, s in ego.skills.items())
    if points > most + _SOME_REZ * POINTS_PER_REZ:
        yield (
            f"The skills hold {points} points, and a new character has {most} at most. Unless Rez "
            "paid for that, their aptitudes may be counted twice: Foundry's sample actors have "
            "totals where points belong. Correct them with /character set, or take the book's "
            "own with /character sample."
        )
    most = APTITUDE_POINTS + _MOST_CP
    if (points := sum(ego.aptitudes.values())) > most + _SOME_REZ:
        yield f"The aptitudes add up to {points}, and a new character has {most} at most."
