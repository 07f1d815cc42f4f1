"""Gear is added, removed, given, worn and stashed, and counts while it is on."""

import pytest

from data.catalog import load_catalog
from rules.play.checks.check import Check
from rules.play.checks.preparing import forecast
from rules.play.health.damage import hurt
from rules.play.health.shelter import armor_of
from rules.play.roster.finding import named
from rules.table.combat.attacks import Wielded
from rules.table.gear.keeping import give_gear, names_on_offer, remove_gear, stash_gear, wear_gear
from tests.support.fighting import attack, pools
from tests.support.outfitting import get, lines, target, use, wait
from tests.support.tabletop import refused


async def give(table, character, item, quantity, to):
    await give_gear(table, character, item, quantity, await named(table, to))


async def test_a_list_is_added_in_one_step_and_like_goes_on_like(group, ivo):
    await ivo(get, 'knife x2, Grin, RAP Ammo, tacnet, "Lucky coin", Harpoon 3d10 SA, Frag Grenades')
    await ivo(get, "grin", 2)
    assert await lines(group) == [
        "Knife (2)",
        "Grin (7 doses)",
        "Reactive Armor-Piercing Ammo (100 rounds)",
        "TacNet App (digital)",
        "Lucky coin",
        "Harpoon 3d10 SA",
        "Frag Grenades (5)",
    ]


async def test_a_pack_installs_its_ware_and_suits_the_morph(group, ivo, bob):
    await ivo(get, "Soldier pack")
    assert await lines(group) == ["Assault Rifle Railgun", "Grin (5 doses)", "Meds (5 doses)"]
    assert (await group.character("Ivo")).morph.ware == ("Enhanced Vision", "Neurachem")
    await bob.bring("Tin", morph={"model": "Case"})
    await bob(get, "Soldier")
    assert await lines(group, "Tin") == ["Assault Rifle Railgun", "Grin (5 doses)", "Fixer Swarm"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Knife, Medum Pistol", "no gear called “Medum Pistol”. Did you mean Medium Pistol"),
        ("Neurachem", "Neurachem is ware"),
        ("Knife x0", "1 or more"),
        ("Knife x9999, Knife", "the limit is 9999"),
        ("Stunner (RAP)", "is for firearms"),
        (" , ", "Name an item"),
    ],
)
async def test_a_bad_list_adds_nothing(group, ivo, typed, cause):
    with refused(cause):
        await ivo(get, typed)
    assert await lines(group) == []


async def test_no_more_goes_than_there_is(group, ivo, una):
    await ivo(get, "Grin, Knife")
    with refused("with only 5 doses left"):
        await ivo.acts(give, "Grin", 6, "Una")
    with refused("Ivo has no “Rope”"):
        await ivo.acts(remove_gear, "Knife, Rope", None)
    await ivo.acts(give, "Grin x2, knife", None, "Una")
    await ivo.acts(remove_gear, "Grin", 1)
    assert await lines(group) == ["Grin (2 doses)"]
    assert await lines(group, "Una") == ["Grin (2 doses)", "Knife"]


async def test_a_gun_is_given_with_what_is_left_in_it(ivo, una):
    await ivo(get, "Medium Pistol")
    await ivo(attack, dice=[98])
    await ivo.acts(give, "pistol", None, "Una")
    assert (await una(attack, dice=[98])).one(Wielded).shots_left == 14


async def test_one_of_two_namesakes_has_to_be_named(group, ivo):
    await ivo(get, "Fake Ego ID (Jo), Fake Ego ID (Al)")
    with refused("Say which"):
        await ivo.acts(remove_gear, "Fake Ego ID", None)
    with refused("has no “Fake Ego ID (Ed)”"):
        await ivo.acts(remove_gear, "Fake Ego ID (Ed)", None)
    await ivo.acts(remove_gear, "fake ego id (al)", None)
    assert await lines(group) == ["Fake Ego ID (Jo) (digital)"]


async def test_part_of_a_pile_is_stashed_and_fetched(group, ivo):
    await ivo(get, "Grin, VPN")
    await ivo.acts(stash_gear, "Grin", 3)
    assert (await lines(group))[::2] == ["Grin (2 doses)", "Grin (3 doses) (stashed)"]
    await ivo.acts(stash_gear, "Grin", None)
    with refused("Grin is stashed"):
        await ivo(use, "Grin")
    with refused("is digital"):
        await ivo.acts(stash_gear, "VPN", None)
    await ivo.acts(stash_gear, "Grin", None, back=True)
    assert (await lines(group))[1:] == ["Grin (5 doses)"]


async def test_specs_give_10_while_they_are_on(group, ivo):
    await ivo(get, "Specs")
    assert await target(group, "Perceive") == 50
    await ivo.acts(wear_gear, "Specs", off=True)
    assert await target(group, "Perceive") == 40
    await ivo.acts(wear_gear, "Specs")
    assert await target(group, "Perceive") == 50
    await ivo.acts(stash_gear, "Specs", None)
    assert await target(group, "Perceive") == 40


async def test_situational_gear_is_offered_and_not_added(group, ivo):
    await ivo(get, "Traction Pads")
    climb = await ivo.looks(forecast, Check((await group.character("Ivo")).id, "Athletics"))
    assert (climb.value, [claim.modifier.value for claim in climb.claims]) == (50, [30])


async def test_a_battlesuit_lends_its_vigor_only_to_its_wearer(group, ivo):
    await ivo(get, "Battlesuit")
    assert await pools(group, "Ivo") == {"vigor": 2}
    await ivo.acts(wear_gear, "Battlesuit", off=True)
    assert await pools(group, "Ivo") == {}
    assert armor_of(await group.character("Ivo")).kinetic == 0


async def test_what_is_counted_runs_out_and_all_else_lasts(group, ivo):
    await ivo(get, '"Flare" (2 uses), Utilitool')
    for item in ("Flare", "Flare", "Utilitool"):
        await ivo(use, item)
    with refused("There is no Flare left"):
        await ivo(use, "Flare")
    assert await lines(group) == ["Flare (0 uses)", "Utilitool"]


@pytest.mark.parametrize("item", ["Healing Spray", "Meds"])
async def test_sprays_and_meds_heal_by_the_hour(group, ivo, gm, item):
    await ivo(get, item)
    await gm(hurt, (await group.character("Ivo")).id, 20)
    await ivo(use, item)
    await gm(wait, "2 hours", dice=[4, 5])
    assert (await group.character("Ivo")).morph.damage == 11


async def test_every_name_on_offer_can_be_added(ivo):
    async def added(table, some):
        await get(table, ", ".join(some))
        return table.reports[0].events[0].items

    names = names_on_offer(load_catalog())
    for start in range(0, len(names), 100):
        some = names[start : start + 100]
        assert len(await ivo.looks(added, some)) >= len(some)
