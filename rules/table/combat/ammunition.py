"""What is in hand, and what is left in each magazine."""

from msgspec.structs import replace

from rules.core.base.arithmetic import divide_up
from rules.core.base.records import Document
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.engine.events import Change, Notice, Visibility
from rules.core.engine.table import Table
from rules.core.gear.entries import THROWN, GearEntry, WeaponEntry
from rules.core.gear.items import Item
from rules.play.health.conditions import is_helpless
from rules.play.items.fittings import fittings_of, titled, with_fittings
from rules.play.items.stock import supply_of
from rules.play.roster.finding import acting
from rules.play.roster.gathering import ids_in
from rules.table.combat.firing import MAX_TARGETS, Fire
from rules.table.combat.weapons import is_disposable, item_behind, weapon_named, weapons_of

MAX_MAGAZINES = 50


class Arms(Document):
    """What a morph has in hand, kept under its id."""

    in_hand: dict[str, str] = {}  # The weapon that each ego last used, as it was typed.
    left: dict[str, int] = {}  # In the magazines of weapons that are no item, such as implants.
    last_shot: tuple[str, int] | None = None  # Which weapon, and when.
    last_targets: tuple[str, ...] = ()  # The morphs that homing rounds were last fired at.

    @property
    def caption(self) -> str:
        return ""

    def shots(self, character: Character, weapon: WeaponEntry) -> int:
        item = item_behind(character, weapon)
        if item and is_disposable(weapon):
            return min(1, item.quantity)
        left = self.left | (item.rounds if item else {})
        full = capacity(weapon, character.catalog) + weapon.chambered
        return min(full, left.get(_magazine(weapon, character.catalog), full))


def capacity(weapon: WeaponEntry, catalog: Catalog) -> int:
    """What its magazine holds, with any accessory that changes that."""
    fitted = fittings_of(weapon.fitted, catalog).accessories
    percent = 100 + sum(entry.accessory.capacity for entry in fitted if entry.accessory)
    return divide_up((weapon.ammo or 0) * percent, 100)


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
    """Take up a weapon, which stays in hand for the next attack unless it is a grenade."""
    arms, typed = await arms_of(table, character), typed or await in_hand(table, character)
    weapon = weapon_named(character, typed)
    if weapon.category != THROWN:
        table.store.put(replace(arms, in_hand=arms.in_hand | {character.id: typed}))
    return weapon


def jammed(weapon: str) -> Condition:
    """What keeps a hacked weapon from firing."""
    return Condition(f"Jammed: {weapon}", key=f"jammed:{weapon}", bodily=True)


async def shoot(table: Table, character: Character, weapon: WeaponEntry, fire: Fire) -> int | None:
    """Use up ammunition, and say how much is left, for a weapon that counts it."""
    if character.condition(jammed(weapon.name).key):
        raise Refusal(f"{character.name}'s {weapon.name} has been jammed by a hacker.")
    arms = replace(await arms_of(table, character), last_shot=(weapon.name, table.campaign.now))
    table.store.put(arms)
    if not weapon.ammo:
        return None
    if is_disposable(weapon):
        return use_one(table, character, weapon)
    had = arms.shots(character, weapon)
    if had < fire.shots:
        state = f"has {counted(had, 'shot')} left, and that takes {fire.shots}"
        raise Refusal(
            f"{character.name}'s {weapon.name} {state if had else 'is empty'}. Use /reload."
        )
    _leave(table, character, arms, weapon, had - fire.shots)
    return had - fire.shots


def use_one(table: Table, character: Character, weapon: WeaponEntry) -> int | None:
    """Use up a grenade or a launcher, and say how many are left, if the sheet counts them."""
    item = item_behind(character, weapon)
    if item is None or not (item.unit or is_disposable(weapon)):
        return None
    if not item.quantity:
        raise Refusal(f"{character.name} has no {weapon.name} left.")
    table.store.put(character.holder.with_item(item, item.with_quantity(item.quantity - 1)))
    return item.quantity - 1


async def reload(table: Table, who: str | None, typed: str | None, visibility: Visibility) -> None:
    """Reload for each of a group who can, and has room. If none does, the last says why."""
    group = await squad(table, who)
    table.set_visibility(visibility, *(member.ego for member in group))
    able = [member for member in group if not is_helpless(member)] or group
    refusals = []
    for member in able:
        try:
            await reload_weapon(table, member, typed)
        except Refusal as refusal:
            refusals.append(refusal)
    if len(refusals) == len(able):
        raise refusals[-1]


async def reload_weapon(table: Table, character: Character, typed: str | None) -> None:
    """Load a fresh magazine, of any rounds that are named. One in the chamber stays there."""
    weapon = await draw(table, character, typed)
    if not weapon.ammo:
        raise Refusal(f"{weapon.name} takes no ammunition.")
    if is_disposable(weapon):
        raise Refusal(f"A {weapon.mode_of or weapon.name} fires once, and can't be reloaded.")
    arms = await arms_of(table, character)
    had = arms.shots(character, weapon)
    shots = capacity(weapon, table.catalog) + min(weapon.chambered, had)
    item, ammo = item_behind(character, weapon), fittings_of(weapon.fitted, table.catalog).ammo
    if ammo and (supply := supply_for(character, ammo)) and not supply.quantity:
        raise Refusal(f"{character.name} has no {ammo.name} left.")
    if item and (loaded := _loaded_with(item, weapon, table.catalog)).fitted != item.fitted:
        table.store.put(character.holder.with_item(item, loaded))
        arms = replace(arms, in_hand=arms.in_hand | {character.id: weapon.name})
        table.store.put(arms)
        character, weapon = (
            await table.character(character.id),
            replace(weapon, fitted=loaded.fitted),
        )
    elif had >= shots and (item or not ammo):
        raise Refusal(f"{character.name}'s {weapon.name} is full.")
    _leave(table, character, arms, weapon, shots)
    title = f"{character.name} reloads: {titled(weapon.name, weapon.fitted)}"
    change = Change("Shots", had, shots)
    table.tell(Notice(title, ("It takes a complex action.",), (change,), (character.who,)))


def supply_for(character: Character, ammo: GearEntry) -> Item | None:
    """Their rounds of that kind, or else those that turn into it, if the sheet counts either."""
    turning = (e for e in character.catalog.gear if e.ammo and ammo.name in e.ammo.becomes)
    found = [s for entry in (ammo, *turning) if (s := supply_of(character.holder, entry.name))]
    return max(found, key=lambda supply: supply.quantity > 0, default=None)


def _loaded_with(item: Item, weapon: WeaponEntry, catalog: Catalog) -> Item:
    """The item with that weapon's rounds and dose, and its own accessories."""
    ammo, dose, _ = fittings_of(weapon.fitted, catalog)
    entries = (ammo, dose, *fittings_of(item.fitted, catalog).accessories)
    return with_fittings(item, tuple(entry.name for entry in entries if entry), catalog)


def _leave(table: Table, character: Character, arms: Arms, weapon: WeaponEntry, shots: int) -> None:
    """Record what a magazine holds: on its item, which follows its owner, or else on the morph."""
    magazine = _magazine(weapon, table.catalog)
    if item := item_behind(character, weapon):
        loaded = replace(item, rounds=item.rounds | {magazine: shots})
        table.store.put(character.holder.with_item(item, loaded))
    else:
        others = [held for held in arms.left.items() if held[0] != magazine]
        table.store.put(replace(arms, left=dict([*others, (magazine, shots)][-MAX_MAGAZINES:])))


def _magazine(weapon: WeaponEntry, catalog: Catalog) -> str:
    """Name the magazine. A weapon's modes share one, unless they take shots of different sizes."""
    main = catalog.weapons.get(weapon.mode_of or "")
    return main.name if main and main.ammo == weapon.ammo else weapon.name
