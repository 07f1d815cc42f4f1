"""What is in hand, and what is left in each magazine."""

from msgspec.structs import replace

from rules.core.base.records import Document
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.catalog import Catalog, WeaponEntry
from rules.core.characters.character import Character
from rules.core.engine.events import Change, Notice, Visibility
from rules.core.engine.table import Table
from rules.play.health.conditions import is_helpless
from rules.play.roster.finding import acting
from rules.play.roster.groups import ids_in
from rules.table.combat.firing import MAX_TARGETS, Fire
from rules.table.combat.weapons import THROWN, weapon_named, weapons_of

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


async def squad(table: Table, typed: str | None) -> list[Character]:
    """The actor's active character, or those of theirs that are named, singly or as a group."""
    found = await ids_in(table, typed) if typed else [None]
    if len(found) > MAX_TARGETS:
        raise Refusal(f"That is {len(found)} characters; the limit is {MAX_TARGETS} at once.")
    return [await acting(table, ego_id) for ego_id in found]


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
    """A weapon stays in hand for the next attack. A grenade does not."""
    arms, typed = await arms_of(table, character), typed or await in_hand(table, character)
    weapon = weapon_named(character, typed)
    if weapon.category != THROWN:
        table.store.put(replace(arms, in_hand=arms.in_hand | {character.id: typed}))
    return weapon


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


async def reload(table: Table, who: str | None, typed: str | None, visibility: Visibility) -> None:
    """Each of a group who is able to, and has room for more. If none does, the last says why."""
    group = await squad(table, who)
    table.set_visibility(visibility, *(member.ego for member in group))
    able = [member for member in group if not is_helpless(member)] or group
    refusals = []
    for member in able:
        try:
            await _reload(table, member, typed)
        except Refusal as refusal:
            refusals.append(refusal)
    if len(refusals) == len(able):
        raise refusals[-1]


async def _reload(table: Table, character: Character, typed: str | None) -> None:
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
