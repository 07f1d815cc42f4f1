"""The inventory: a private page of what a character has, with a menu for each thing to do."""

import zlib
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Choice, Event, Menu, Option
from rules.core.engine.menus import MENU_SIZE, MORE, on_page
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.core.gear.entries import Armor, ArmorEntry, GearEntry
from rules.core.gear.items import Item, Place
from rules.play.health.shelter import armor_of
from rules.play.items.fittings import fittings_of, is_fitting
from rules.play.items.gear_lines import entry_of
from rules.play.roster.finding import acting, visible
from rules.table.combat.ammunition import Arms, arms_of
from rules.table.combat.kit import figures_of
from rules.table.combat.weapons import weapon_of
from rules.table.gear.item_use import Usage, fit, strip, use_item, weapons_for
from rules.table.gear.keeping import give_item, is_on, stash_item, wear_item

_USE, _WEAR, _STASH, _GIVE, _ONE, _ON = "use", "wear", "stash", "give", "one", "on"
_SELF = "self"
_BACK = Button("back", "Back")


class InventoryLine(Record):
    """One item of an inventory, with its figures."""

    heading: str
    label: str
    detail: str = ""


class InventoryShown(Tagged, Event):
    """What a character has. While a second choice is open, `asking` says what it is about."""

    who: Who
    items: tuple[InventoryLine, ...]
    armor: Armor
    asking: str = ""


class Inventory(Panel):
    """The list, or with a `step` the choice of whom to give an item to or what to use it on."""

    ego_id: str
    page: str = "0"
    step: str = ""
    item: str = ""

    async def pose(self, table: Table) -> Posed:
        character = await acting(table, self.ego_id)
        arms = await arms_of(table, character) if character.morph else Arms("")
        items = tuple(_listed(character, item, arms) for item in character.ego.gear)
        shown = InventoryShown(character.who, items, armor_of(character))
        if item := _keyed(character).get(self.item):
            verb = "Give" if self.step == _GIVE else "Use"
            choices = await self._second_choices(table, character, item)
            return Posed(replace(shown, asking=f"{verb} {item.tallied}"), (*choices, _BACK))
        return Posed(shown, tuple(self._menus(character)))

    async def answer(self, table: Table, answer: Answer) -> "Inventory":
        character, home = await acting(table, self.ego_id), Inventory(self.ego_id, self.page)
        if answer.key == MORE:
            return replace(home, page=str(int(self.page) + 1))
        if answer.key == _BACK.key:
            return home
        items, value = _keyed(character), answer.values[0]
        if item := items.get(self.item):
            await _finish(table, character, item, answer)
        elif answer.key == _GIVE or (answer.key == _USE and _needs_aiming(character, items[value])):
            return replace(home, step=answer.key, item=value)
        else:
            await _act(table, character, items[value], answer.key)
        return home

    def _menus(self, character: Character) -> Iterator[Choice]:
        items = _keyed(character)
        at_hand = {key: item for key, item in items.items() if item.is_at_hand and item.quantity}
        physical = {key: item for key, item in items.items() if item.place is not Place.DIGITAL}
        menus = {
            (_USE, "Use…"): [
                Option(key, label, _summary(character, item))
                for key, item in at_hand.items()
                if (label := _use_label(character, item))
            ],
            (_WEAR, "Put on or take off…"): [
                Option(key, f"{'Take off' if is_on(character, item) else 'Put on'} {item.label}")
                for key, item in at_hand.items()
                if _is_wearable(character, item)
            ],
            (_STASH, "Stash or fetch…"): [
                Option(key, f"{'Stash' if item.is_at_hand else 'Fetch'} {item.tallied}")
                for key, item in physical.items()
            ],
            (_GIVE, "Give…"): [
                Option(key, f"Give {item.tallied}") for key, item in at_hand.items()
            ],
        }
        for (key, label), options in menus.items():
            if options:
                yield Menu(key, label, on_page(options, int(self.page)))
        if any(len(options) > MENU_SIZE for options in menus.values()):
            yield Button(MORE, "More in the menus")

    async def _second_choices(self, table: Table, character: Character, item: Item) -> list[Menu]:
        if self.step == _GIVE:
            others = sorted(await visible(table), key=lambda other: other.owner is None)
            people = [Option(other.id, other.name) for other in others if other.id != character.id]
            ways = {_GIVE: "Give all to…", _ONE: "Give one to…"}
            ways = ways if item.quantity > 1 else {_GIVE: "Give it to…"}
            return [Menu(key, label, on_page(people, 0)) for key, label in ways.items() if people]
        entry = table.catalog.gear[item.name]
        weapons = weapons_for(character, entry)
        options = [Option(key, it.label) for key, it in _keyed(character).items() if it in weapons]
        options += [Option(_SELF, character.name)] if entry.substance else []
        return [Menu(_ON, "Use it on…", on_page(options, 0))] if options else []


async def show_inventory(table: Table, character: Character) -> None:
    await show_panel(table, Inventory(character.id))


async def _act(table: Table, character: Character, item: Item, key: str) -> None:
    """Do what one pick asks. The page itself shows what is put on or stashed."""
    if key == _STASH:
        await stash_item(table, character, (item, None), back=not item.is_at_hand)
        await ALTERED.send(table, character.id)
    elif key == _WEAR:
        with table.silently():
            await wear_item(table, character, item, off=is_on(character, item))
    elif fittings_of(item.fitted, table.catalog).accessories:
        with table.silently():
            strip(table, character, item)
    else:
        await use_item(table, character, item, Usage())


async def _finish(table: Table, character: Character, item: Item, answer: Answer) -> None:
    (value,) = answer.values
    if answer.key != _ON:
        picked = item, 1 if answer.key == _ONE else None
        await give_item(table, character, picked, await table.character(value))
    elif value == _SELF:
        await use_item(table, character, item, Usage())
    else:
        await fit(table, character, item, _keyed(character)[value])


def _keyed(character: Character) -> dict[str, Item]:
    """Each item by a key that says what and where it is, so that an old page picks no other."""
    return {
        f"{zlib.crc32(f'{item.label} {item.is_at_hand}'.encode()):x}": item
        for item in character.ego.gear
    }


def _needs_aiming(character: Character, item: Item) -> bool:
    """Whether to ask what it is used on. A drug is for its owner, and a toxin seldom is."""
    entry = character.catalog.gear.get(item.name)
    if entry is None or not is_fitting(entry):
        return False
    if entry.ammo or entry.accessory:
        return len(weapons_for(character, entry)) > 1
    return entry.category == "toxin"


def _use_label(character: Character, item: Item) -> str:
    entry = entry_of(item, character.catalog)
    if fittings_of(item.fitted, character.catalog).accessories:
        return f"Take the accessories off {item.label}"
    if isinstance(entry, GearEntry):
        return item.tallied if entry.unit or entry.accessory or entry.treatment else ""
    return item.tallied if item.unit and entry is None else ""


def _is_wearable(character: Character, item: Item) -> bool:
    entry = entry_of(item, character.catalog)
    helps = isinstance(entry, GearEntry) and bool(entry.effects or entry.bonuses)
    return item.place is not Place.DIGITAL and (helps or isinstance(entry, ArmorEntry))


def _summary(character: Character, item: Item) -> str:
    entry = entry_of(item, character.catalog)
    return entry.summary if entry else ""


def _listed(character: Character, item: Item, arms: Arms) -> InventoryLine:
    entry, weapon = entry_of(item, character.catalog), weapon_of(item, character.catalog)
    heading, detail = "Carried", ""
    if isinstance(entry, ArmorEntry):
        rated = entry.energy or entry.kinetic
        detail = f"{'+' * entry.stacks}{entry.energy}/{entry.kinetic}" if rated else ""
    elif weapon and not isinstance(entry, GearEntry):
        heading, detail = "Weapons", figures_of(weapon, arms.shots(character, weapon))
    if item.place in (Place.STASHED, Place.DIGITAL):
        heading, detail = item.place.title(), ""
    elif item.place is Place.WORN or (_is_wearable(character, item) and is_on(character, item)):
        heading = "Worn"
    return InventoryLine(heading, item.tallied, detail)
