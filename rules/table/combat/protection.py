"""The armor that a hit meets, and putting it on and taking it off."""

from rules.core.base.names import pick
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.armor import Piece
from rules.core.characters.character import Character
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.core.gear.entries import Armor
from rules.core.gear.items import Place
from rules.play.health.shelter import armor_of


class Dressed(Tagged, Event):
    """A character's armor as it now is, and what it costs them."""

    who: Who
    rating: Armor
    worn: tuple[Piece, ...]
    hindrance: int
    slowed: bool
    immobile: bool


def removable(character: Character, *, worn: bool) -> dict[str, Piece]:
    pieces = character.outfit.worn if worn else character.outfit.carried
    return {piece.name: piece for piece in pieces if piece.line}


async def dress(table: Table, character: Character, typed: str, *, on: bool) -> None:
    """Put armor on or take it off. Every piece is marked, so taking one off puts no other on."""
    if character.host:
        raise Refusal(f"{character.name} is in another's body, which wears what its owner puts on.")
    choices = removable(character, worn=not on)
    if not choices:
        state = "carries no more armor" if on else "wears no armor that comes off"
        raise Refusal(f"{character.name} {state}. /character set adds Gear.")
    name = pick(typed, choices, f"armor to {'put on' if on else 'take off'}")
    places = dict.fromkeys(removable(character, worn=True), Place.WORN)
    places |= dict.fromkeys(removable(character, worn=False), Place.CARRIED)
    if on and choices[name].is_mod:
        places |= {piece.name: Place.CARRIED for piece in character.outfit.worn if piece.is_mod}
    places[name] = Place.WORN if on else Place.CARRIED
    gear = tuple(
        item.at(places[item.name]) if item.name in places and item.is_at_hand else item
        for item in character.ego.gear
    )
    character = character.with_ego(gear=gear)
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
