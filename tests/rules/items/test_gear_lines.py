"""A line of gear is read once, and written back as it came."""

import pytest

from data.catalog import load_catalog
from rules.core.gear.items import Place
from rules.play.items.gear_lines import read_item

CATALOG = load_catalog()


@pytest.mark.parametrize(
    ("line", "name", "quantity", "place"),
    [
        ("Lucky coin", "Lucky coin", 1, None),
        ("medium pistol", "Medium Pistol", 1, None),
        ("Armor Vest (Light) (worn)", "Armor Vest (Light)", 1, Place.WORN),
        ("Knife x3 (stashed)", "Knife", 3, Place.STASHED),
        ("TacNet App", "TacNet App", 1, Place.DIGITAL),
        ("Grin", "Grin", 5, None),
        ("Grin (3 doses)", "Grin", 3, None),
        ("Grin doses 8/10", "Grin", 8, None),
        ("Battery charges 8/10", "Battery", 8, None),
        ("Nervex 2d10", "Nervex", 5, None),
        ("Frag Grenade", "Frag", 1, None),
        ("Frag Grenades", "Frag", 5, None),
        ("3 Frag Grenades", "Frag", 3, None),
        ("Rations 2d6 days", "Rations 2d6 days", 1, None),
    ],
)
def test_a_line_with_no_stats_of_its_own(line, name, quantity, place):
    item = read_item(line, CATALOG)
    assert (item.name, item.quantity, item.place, item.line) == (name, quantity, place, line)
    assert (item.weapon, item.armor) == (None, None)


def test_typed_stats_are_kept_with_the_item():
    harpoon = read_item("Harpoon 3d10 SA range 40 ammo 6", CATALOG).weapon
    assert (harpoon.damage, harpoon.modes, harpoon.range_m, harpoon.ammo) == (
        "3d10",
        ("SA",),
        40,
        6,
    )
    pads = read_item("Pads +1/+2", CATALOG).armor
    assert (pads.energy, pads.kinetic, pads.stacks) == (1, 2, True)
    assert read_item("Kick 1d6 melee", CATALOG).weapon.skill == "Melee"


@pytest.mark.parametrize("line", ["Grin doses 8/10", "Frag Grenades", "Knife x3", "Pads +1/+2"])
@pytest.mark.parametrize("quantity", [0, 1, 2])
def test_a_changed_item_reads_back_as_it_now_is(line, quantity):
    item = read_item(line, CATALOG).with_quantity(quantity).at(Place.STASHED)
    assert read_item(item.line, CATALOG) == item
