"""What is in hand, and what is left in each magazine."""

from msgspec.structs import replace

from rules.characters.catalog import Catalog, WeaponEntry
from rules.characters.character import Character
from rules.combat.firing import Fire
from rules.combat.weapons import weapon_named, weapons_of
from rules.engine.events import Change, Notice
from rules.engine.records import Document
from rules.engine.refusal import Refusal, counted
from rules.engine.table import Table

MAX_MAGAZINES = 50


class Arms(Document):
    """Kept under a morph's id, so that the egos of a shared body empty the same magazines."""

    in_hand: dict[str, str] = {}  # The weapon that each ego last used, as it was typed.
    left: dict[str, int] = {}
    last_shot: tuple[str, int] | None = None  # Which weapon, and when.

    @property
    def caption(self) -> str:
        return "Ammunition"

    def shots(self, weapon: WeaponEntry, catalog: Catalog) -> int:
        return self.left.get(_magazine(weapon, catalog), (weapon.ammo or 0) + weapon.chambered)

    def holding(self, shots: int, weapon: WeaponEntry, catalog: Catalog) -> "Arms":
        magazine = _magazine(weapon, catalog)
        others = [item for item in self.left.items() if item[0] != magazine]
        return replace(self, left=dict([*others, (magazine, shots)][-MAX_MAGAZINES:]))


async def arms_of(table: Table, character: Character) -> Arms:
    morph_id = character.sleeve.morph.id
    return await table.store.get(Arms, morph_id) or Arms(morph_id)


async def in_hand(table: Table, character: Character) -> str:
    """The weapon last used, or else the first on the sheet."""
    last = (await arms_of(table, character)).in_hand.get(character.id)
    if name := last or next(iter(weapons_of(character)), ""):
        return name
    raise Refusal(f"{character.name} has no weapon. Name one with the weapon option.")


async def draw(table: Table, character: Character, typed: str | None) -> WeaponEntry:
    arms, typed = await arms_of(table, character), typed or await in_hand(table, character)
    table.store.put(replace(arms, in_hand=arms.in_hand | {character.id: typed}))
    return weapon_named(character, typed)


async def shoot(table: Table, character: Character, weapon: WeaponEntry, fire: Fire) -> int | None:
    """Use up ammunition, and say how much is left, for a weapon that counts it."""
    arms = replace(await arms_of(table, character), last_shot=(weapon.name, table.campaign.now))
    if not weapon.ammo:
        table.store.put(arms)
        return None
    had = arms.shots(weapon, table.catalog)
    if had < fire.shots:
        state = f"has {counted(had, 'shot')} left, and that takes {fire.shots}"
        raise Refusal(
            f"{character.name}'s {weapon.name} {state if had else 'is empty'}. Use /reload."
        )
    table.store.put(arms.holding(had - fire.shots, weapon, table.catalog))
    return had - fire.shots


async def reload(table: Table, character: Character, typed: str | None) -> None:
    """A fresh magazine. A round that is in the chamber stays there."""
    weapon = await draw(table, character, typed)
    if not weapon.ammo:
        raise Refusal(f"{weapon.name} takes no ammunition.")
    arms = await arms_of(table, character)
    had = arms.shots(weapon, table.catalog)
    shots = weapon.ammo + min(weapon.chambered, had)
    if had >= shots:
        raise Refusal(f"{character.name}'s {weapon.name} is full.")
    table.store.put(arms.holding(shots, weapon, table.catalog))
    title, change = f"{character.name} reloads: {weapon.name}", Change("Shots", had, shots)
    table.tell(Notice(title, ("It takes a complex action.",), (change,), (character.who,)))


def _magazine(weapon: WeaponEntry, catalog: Catalog) -> str:
    """A weapon's modes share one, unless they take shots of different sizes."""
    main = catalog.weapons.get(weapon.mode_of or "")
    return main.name if main and main.ammo == weapon.ammo else weapon.name
