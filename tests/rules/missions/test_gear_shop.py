"""Gear Points, and the bill that spends them."""

import pytest

from data.catalog import load_catalog
from rules.core.engine.losses import Forewarned
from rules.identity.forks.forking import ForkOrder, fork
from rules.identity.morphs.acquiring import Wishes, acquire
from rules.identity.morphs.bank import BankTerms, change_bank, open_bank
from rules.identity.morphs.bill import Bill
from rules.play.items.gear_lines import read_item
from rules.play.rep.favors import FavorSpent
from rules.table.gear.keeping import remove_gear
from rules.table.missions.gear_shop import GearBought, GearShopping, shop_for_gear
from rules.table.missions.merchandise import SHELVES, on_sale
from rules.table.missions.orders import GearOrder, blueprint_for, read_order
from tests.support.tabletop import refused

pytestmark = pytest.mark.usefixtures("sava")
CATALOG = load_catalog()


def names(told):
    return [charge.name for charge in told.one(Bill).costs]


async def test_all_that_is_on_sale_is_read_back_by_its_name():
    stock = on_sale(CATALOG)
    assert {goods.shelf for goods in stock.values()} == set(SHELVES)
    for name, goods in stock.items():
        assert read_order(name, CATALOG) == GearOrder(name)
        assert goods.price == {"minor": 1, "moderate": 2, "major": 3}[goods.entry.complexity]
        if goods.can_be_printed:
            blueprint = blueprint_for(name, 2)
            read = read_item(blueprint.line, CATALOG)
            assert (read.name, read.quantity, read.unit) == (blueprint.name, 2, blueprint.unit)


async def test_a_pack_leaves_out_an_app_that_is_owned(alice):
    told = await alice.acts(shop_for_gear, "Firewall pack")
    assert (told.one(Bill).spent, "VPN App" in names(told)) == (9, False)


async def test_two_packs_are_the_usual_20_points_and_their_ware_is_installed(alice, group):
    await alice.acts(remove_gear, "VPN App", None)
    told = await (await alice.acts(shop_for_gear)).choose("Soldier pack · 10 GP")
    told = await told.choose("Firewall or Criminal pack · 10 GP")
    assert (told.one(Bill).left, told.public.events) == (0, [])
    assert (await told.press("Confirm")).public.one(GearBought).bill.spent == 20
    sava = await group.character("Sava")
    assert sava.morph.ware == ("Enhanced Vision", "Neurachem")
    assert {"Grin (5 doses)", "Assault Rifle Railgun"} <= {item.line for item in sava.ego.gear}
    with refused("1 GP short"):
        await (await alice.acts(shop_for_gear, "Club")).press("Confirm")


@pytest.mark.parametrize(
    ("typed", "points", "lines"),
    [
        ("Club x3", 3, ["Club (3)"]),
        ("Meds x6", 4, ["Meds (10 doses)"]),
        ("club, Club", 2, ["Club (2)"]),
        ("Club blueprint", 1, ["Blueprint for Club (1 use) (digital)"]),
        ("Club multi-use blueprint", 2, ["Club", "Blueprint for Club (digital)"]),
    ],
)
async def test_lots_and_blueprints_are_priced_by_complexity(alice, gear_of, typed, points, lines):
    told = await (await alice.acts(shop_for_gear, typed)).press("Confirm")
    assert told.one(Bill).spent == points
    assert (await gear_of())[4:] == lines


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Club, Medum Pistol", "Did you mean Medium Pistol"),
        ("Battlesuit", "is Rare"),
        ("Holdout (Silencer)", "apart"),
        ("Holdout 9d10", "has no price"),
        ("VPN App blueprint", "can't be printed"),
        ("Healing Vat multi-use blueprint", "Rare and not sold"),
        ("Industrial Armor", "takes only"),
        ("Neurachem x2", "has Neurachem already"),
        ("Extra Limbs x9999", "200 pieces"),
        ("Club x0", "1 or more"),
    ],
)
async def test_what_cannot_be_bought_names_its_cause(alice, typed, cause):
    with refused(cause):
        await alice.acts(shop_for_gear, typed)


async def test_resources_and_favors_raise_points_once_in_a_mission(gm, bob):
    await bob.bring("Hex", traits=["Resources 2"], rep={"g-rep": 40, "c-rep": 39})
    await gm(open_bank, BankTerms(gear_points=1))
    told = await (await bob.acts(shop_for_gear, "Club x4")).press("Raise GP")
    assert not any("c-rep" in option for option in told.options)
    told = await (await told.choose("Moderate g-rep favor · +2 GP")).press("Done")
    assert (await told.press("Confirm")).one(FavorSpent).left == 0
    assert (await bob.acts(shop_for_gear)).one(Bill).left == 1 + 2 + 2 - 4
    await gm(open_bank, BankTerms(resources=False))
    assert (await bob.acts(shop_for_gear)).one(Bill).left == 20


async def test_ware_from_the_body_bank_and_a_forks_gear_take_the_same_points(gm, alice, group):
    await gm(open_bank, BankTerms(always="Exalt"))
    told = await alice.acts(acquire, Wishes("Exalt", "Neurachem", with_gear_points=True))
    await told.press("Confirm and store")
    await alice(fork, (await group.character("Sava")).ego, "Two", ForkOrder())
    await (await alice.acts(shop_for_gear, "Club", character="Two")).press("Confirm")
    assert (await alice.acts(shop_for_gear)).one(Bill).left == 20 - 3 - 1


async def test_limits_refuse_an_item_and_thin_a_pack(gm, alice):
    await gm(open_bank, BankTerms(always="Exalt", banned=("Weapons", "Major")))
    for typed, ban in (("Club", "Weapons"), ("Healing Vat", "Major")):
        with refused(f"ruled out {ban}"):
            await alice.acts(shop_for_gear, typed)
    with refused("ruled out Major"):
        await alice.acts(acquire, Wishes("Exalt", "Neurachem", with_gear_points=True))
    told = await alice.acts(shop_for_gear, "Soldier pack")
    assert names(told) == ["Enhanced Vision", "Grin (×5)", "Meds (×5)"]
    assert len(told.one(GearShopping).left_out) == 2
    shelves = next(c for c in told.reports[-1].offer.choices if c.label == "Browse a shelf")
    assert {"Firearms", "Missiles", "Drugs"} & {o.label for o in shelves.options} == {"Drugs"}
    await gm(change_bank, BankTerms(banned=("Drugs",)))
    with refused("ruled out Drugs"):
        await told.press("Confirm")
    told = await (await told.choose("Grin")).choose("Meds")
    assert names(await told.press("Confirm")) == ["Enhanced Vision"]


async def test_points_are_shared_as_far_as_they_go(gm, alice, bob, group):
    await bob.bring("Hex")
    to = (await group.character("Hex")).id
    told = await (await alice.acts(shop_for_gear)).press("Raise GP")
    for points, cause in (("21", "Sava has 20"), ("-1", "whole number")):
        with refused(cause):
            await told.fill(to=to, points=points)
    told = await told.fill(to=to, points="5")
    assert (told.one(Bill).left, (await bob.acts(shop_for_gear)).one(Bill).left) == (15, 25)
    await gm(change_bank, BankTerms(sharing=False))
    assert "Give GP away" not in (await (await bob.acts(shop_for_gear)).press("Raise")).buttons


async def test_a_loadout_and_the_last_purchases_can_be_bought_again(gm, alice):
    told = await (await alice.acts(shop_for_gear, "Club x2")).choose("Save this bill")
    await told.press("Confirm")
    await (await alice.acts(shop_for_gear, "Meds")).press("Confirm")
    await gm(open_bank, BankTerms())
    told = await (await alice.acts(shop_for_gear)).choose("What I bought last · 4 GP")
    assert names(told) == ["Club (×2)", "Meds (×5)"]
    assert names(await told.choose("My loadout · 2 GP")) == ["Club (×4)", "Meds (×5)"]


async def test_a_search_reads_names_and_descriptions(alice):
    told = await (await alice.acts(shop_for_gear)).fill(items="Club", search="false identity")
    assert names(await told.choose("Fake Ego ID · 3 GP · restricted")) == ["Club", "Fake Ego ID"]


async def test_cancel_lists_the_bill_and_asks(alice):
    asked = await (await alice.acts(shop_for_gear, "Club x2, Medium Pistol")).press("Cancel")
    assert asked.one(Forewarned).lost[0].gone == ("Club (2)", "Medium Pistol")
    kept = await asked.press("Keep shopping")
    assert kept.one(Bill).spent == 3
    await kept.press("Cancel")
    resumed = await alice.acts(shop_for_gear)
    assert resumed.one(Bill).spent == 3
    await (await resumed.press("Cancel")).press("Discard")
    empty = await alice.acts(shop_for_gear)
    assert not names(empty)
    assert not (await empty.press("Cancel")).buttons


async def test_a_quantity_rounds_up_to_whole_lots_of_one_item(alice):
    assert names(await alice.acts(shop_for_gear, "Grin", 7)) == ["Grin (×10)"]
    for typed, cause in [(None, "Name an item"), ("Club, Grin", "own count"), ("Soldier", "pack")]:
        with refused(cause):
            await alice.acts(shop_for_gear, typed, 2)


async def test_splash_grenades_and_disposable_launchers_cost_what_they_hold(alice, group):
    typed = "splash grenades (BTX2), Disposable Launcher (Thermobaric), Disposable Launcher (Stun)"
    told = await alice.acts(shop_for_gear, typed)
    assert [(c.points, c.restricted) for c in told.one(Bill).costs] == [
        (3, True),
        (3, True),
        (2, False),
    ]
    await told.press("Confirm")
    bought = (await group.character("Sava")).ego.gear[-3:]
    assert [(item.name, item.quantity, item.fitted) for item in bought] == [
        ("Splash", 5, ("BTX2",)),
        *[("Disposable Launcher", 1, ())] * 2,
    ]
    for bare in ("Splash Grenades", "Standard Splash Grenades", "Disposable Launcher"):
        with refused("costs what it holds"):
            await alice.acts(shop_for_gear, bare)


@pytest.mark.parametrize(("points", "gear_points"), [(5, 20), (6, 21)])
async def test_a_scroungers_point_is_gp_unless_a_morph_took_it(gm, bob, points, gear_points):
    await bob.bring("Hex", traits=["Scrounging Talent"])
    await gm(open_bank, BankTerms(points=points, always="Everything"))
    told = await bob.acts(acquire, Wishes("Fury"))
    assert told.one(Bill).funds == points + 1
    await told.press("Confirm and resleeve", dice=[10, 10])
    assert (await bob.acts(shop_for_gear)).one(Bill).funds == gear_points


async def test_a_scroungers_point_that_gear_took_buys_no_morph(gm, bob):
    await bob.bring("Hex", traits=["Scrounging Talent"])
    await (await bob.acts(shop_for_gear, "Club", 21)).press("Confirm")
    assert (await bob.acts(acquire, Wishes())).one(Bill).funds == 6
