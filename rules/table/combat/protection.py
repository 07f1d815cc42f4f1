"""The armor that a hit meets, and putting it on and taking it off."""

from rules.core.base.names import pick
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.armor import STOWED, WORN, Piece, piece_on
from rules.core.characters.catalog import Armor
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.identity.group_minds.crews import crew_of


class Dressed(Tagged, Event):
    """A character's armor as it now is, and what it costs them."""

    who: Who
    rating: Armor
    worn: tuple[Piece, ...]
    hindrance: int
    slowed: bool
    immobile: bool


def armor_of(character: Character) -> Armor:
    rating = character.outfit.rating
    return Armor(rating.energy + character.bonus(Stat.ARMOR_ENERGY), rating.kinetic)


async def armor_around(table: Table, character: Character) -> Armor:
    """A shared body wears what its primary ego has."""
    crew = await crew_of(table, character.id)
    return armor_of(await table.at_home(await table.ego(crew.primary)) if crew else character)


def removable(character: Character, *, worn: bool) -> dict[str, Piece]:
    pieces = character.outfit.worn if worn else character.outfit.carried
    return {piece.name: piece for piece in pieces if piece.line}


async def dress(table: Table, character: Character, typed: str, *, on: bool) -> None:
    """Mark every piece of gear, so that taking one off puts no other on."""
    choices = removable(character, worn=not on)
    if not choices:
        state = "carries no more armor" if on else "wears no armor that comes off"
        raise Refusal(f"{character.name} {state}. /character set adds Gear.")
    name = pick(typed, choices, f"armor to {'put on' if on else 'take off'}")
    marks = dict.fromkeys(removable(character, worn=True), WORN)
    marks |= dict.fromkeys(removable(character, worn=False), STOWED)
    marks[name] = WORN if on else STOWED

    def marked(line: str) -> str:
        piece = piece_on(line, character.catalog)
        return piece.line + marks[piece.name] if piece and piece.name in marks else line

    character = character.with_ego(gear=tuple(map(marked, character.ego.gear)))
    table.save(character)
    outfit, som = character.outfit, character.ego.aptitudes[Aptitude.SOM]
    table.tell(
        Dressed(
            character.who,
            armor_of(character),
            outfit.worn,
            outfit.hindrance(som),
            slowed=outfit.outweighs(som),
            immobile=outfit.outweighs(character.durability),
        )
    )
