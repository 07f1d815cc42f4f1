"""A check is 45. A flat has Durability 30 and Death Rating 45."""

import pytest

from rules.core.engine.events import Visibility
from rules.play.clock import advance
from rules.play.health.damage import Injury
from rules.play.health.hazards import Gravity, Hazard, HazardOrder, endanger
from rules.play.health.resisting import Resisted
from tests.support.ailing import give, held, lift
from tests.support.tabletop import refused

STURDY = {"model": "Flat", "durability": 200}


async def hazard(table, kind, meters=None, gravity="standard", lasts=None):
    """As /damage hazard."""
    order = HazardOrder(Hazard(kind), meters, Gravity(gravity), lasts)
    await endanger(table, None, order, Visibility.PUBLIC)


def points(told):
    return [injury.points for injury in told.all(Injury)]


@pytest.mark.parametrize(
    ("meters", "gravity", "dice", "more"),
    [
        (2, "standard", 1, 0),
        (3, "standard", 2, 0),
        (8, "standard", 3, 0),
        (12, "standard", 3, 4),
        (10, "low", 2, 0),
        (11, "low", 3, 0),
        (3, "high", 3, 0),
    ],
)
async def test_a_fall_by_its_height(alice, meters, gravity, dice, more):
    await alice.bring("Ivo", morph=STURDY)
    assert points(await alice(hazard, "fall", meters, gravity, dice=[7] * dice)) == [
        7 * dice + more
    ]


async def test_a_large_body_falls_twice_as_hard_against_half_its_armor(alice):
    await alice.bring("Ivo", morph={"model": "Bruiser", "durability": 200}, gear=["Armor 0/10"])
    assert points(await alice(hazard, "fall", 2, dice=[8])) == [11]


async def test_a_fire_grows_every_5_turns_and_meets_energy_armor(alice, gm):
    await alice.bring("Ivo", morph=STURDY, gear=["Armor 1/9"])
    assert points(await alice(hazard, "fire", dice=[2])) == [1]
    burnt = await gm(advance, 60, dice=[2] * (4 + 5 + 10 + 15 + 3))
    assert points(burnt) == [1] * 9 + [3] * 5 + [5] * 5 + [10]


async def test_fireproofing_is_8_against_a_chemical_fire(alice):
    await alice.bring("Ivo", morph=STURDY, gear=["Body Armor", "Fireproof"])
    assert points(await alice(hazard, "chemical fire", dice=[5, 5])) == [2]


async def test_a_hazard_of_3_turns_hurts_3_times(alice, gm, group):
    await alice.bring("Ivo", morph=STURDY)
    assert (await alice(hazard, "corrosive air", lasts="3 turns", dice=[4])).takes == 9
    assert points(await gm(advance, 3600, dice=[5, 6])) == [5, 6]
    assert await held(group, "Ivo") == []


@pytest.fixture
async def blacked_out(alice, gm):
    """At two minutes, on the second check."""
    await alice.bring("Ivo", morph="Flat")
    await alice(hazard, "asphyxiation")
    assert Resisted not in await gm(advance, 89)
    return await gm(advance, 31, dice=[10, 45, 70, 2, 36])


async def test_breath_is_checked_every_30_seconds_and_10_harder(blacked_out, group):
    assert [check.test.target.value for check in blacked_out.all(Resisted)] == [45, 35]
    assert await held(group, "Ivo") == ["Asphyxiating", "Unconscious"]
    assert (await group.character("Ivo")).ego.stress == 2


async def test_ten_a_minute_lead_from_durability_to_death(blacked_out, gm, group):
    await gm(advance, 119)
    assert not (await group.character("Ivo")).is_dead
    await gm(advance, 1)
    assert (await group.character("Ivo")).is_dead


async def test_air_undoes_it_all_but_for_a_minute(blacked_out, alice, gm, group):
    await alice(lift, "Asphyxiating")
    assert await held(group, "Ivo") == ["Incapacitated"]
    await gm(advance, 600)
    assert (await held(group, "Ivo"), (await group.character("Ivo")).morph.damage) == ([], 0)


async def test_a_sealed_body_with_air_still_freezes_in_vacuum(alice, gm, group):
    await alice.bring("Ivo", morph=STURDY | {"ware": ["Vacuum Sealing", "Oxygen Reserve"]})
    await alice(hazard, "vacuum")
    assert points(await gm(advance, 180)) == [2, 2, 2]
    assert (await group.character("Ivo")).bonus("all_tests") == -10


@pytest.mark.parametrize(
    ("sheet", "kind", "cause"),
    [
        ({"morph": "Case"}, "vacuum", "does not breathe"),
        ({"gear": ["Vacsuit (Standard)"]}, "toxic air", "sealed suit"),
        ({"morph": "Digimorph"}, "fire", "no body"),
        ({}, "fall", "Give the meters"),
    ],
)
async def test_a_hazard_that_cannot_harm_says_why(alice, sheet, kind, cause):
    await alice.bring("Ivo", **sheet)
    with refused(cause):
        await alice(hazard, kind)


async def test_a_hazards_mark_is_not_given_by_hand(alice):
    await alice.bring("Ivo")
    with refused("comes from /damage hazard"):
        await alice(give, "Burning")
