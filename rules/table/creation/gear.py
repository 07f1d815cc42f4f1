"""Starting gear: the two packs, and what Morph Points can add."""

from functools import cache

from rules.core.base.arithmetic import divide_up
from rules.core.base.shelves import Shelf
from rules.core.characters.catalog import Catalog, GearPackEntry, WareEntry
from rules.core.gear.entries import Priced
from rules.core.gear.items import Item
from rules.identity.morphs.ware import fits
from rules.play.items.gear_lines import read_item
from rules.play.items.stock import contents_of
from rules.table.creation.build import Build, Package


def campaign_packs(catalog: Catalog) -> Shelf[GearPackEntry]:
    packs = (pack for pack in catalog.gear_packs if not catalog.careers.get(pack.name))
    return Shelf("campaign pack", packs)


def packed(build: Build) -> list[str]:
    """All that the chosen packs hold for this kind of morph."""
    body, items = build.character.body, list[str]()
    for name in filter(None, (build.plan.campaign_pack, build.ego.profile.get(Package.CAREER))):
        items += contents_of(build.catalog.gear_packs[name], body)
    return items


def ware_on_sale(build: Build) -> list[WareEntry]:
    """What fits the morph, and comes neither with it nor with a pack."""
    body, shelf = build.character.sleeve, build.catalog.ware
    given = [shelf.get(name) for name in (*body.model.ware, *packed(build))]
    owned = {entry.name for entry in given if entry}
    return [entry for entry in shelf if entry.gp and fits(entry, body) and entry.name not in owned]


@cache
def gear_on_sale(catalog: Catalog) -> Shelf[Priced]:
    """All that has a price, and is carried and not implanted."""
    weapons = (weapon for weapon in catalog.weapons if not weapon.mode_of)
    items: list[Priced] = [*weapons, *catalog.armor, *catalog.gear]
    return Shelf("gear on sale", (i for i in items if i.gp and not i.ware_types))


def price_of(item: Item, catalog: Catalog) -> int:
    """What an item costs, in whole lots."""
    entry = gear_on_sale(catalog)[item.line]
    return (entry.gp or 0) * divide_up(item.quantity, read_item(entry.name, catalog).quantity)


def unpacked(build: Build) -> tuple[Build, list[str]]:
    """With the packs' gear carried and their ware installed; and the ware that could not be."""
    spare = []
    for item in packed(build):
        body, ware = build.character.sleeve, build.catalog.ware.get(item)
        if ware is None:
            build = build.with_ego(gear=(*build.ego.gear, read_item(item, build.catalog)))
        elif fits(ware, body) and not body.has(ware.name):
            build = build.with_morph(ware=(*body.morph.ware, ware.name))
        else:
            spare.append(item)
    return build, spare
