"""Standing orders. Guns 60 meets Fray 30 for Una, and Fray 25 for a guard."""

import pytest

from rules.play.checks.check import Spent
from rules.play.checks.flow import TestAsked
from rules.play.checks.opposed import Opposed
from rules.play.health.damage import WoundFelt, hurt
from rules.play.npcs.guides import BOSS
from rules.play.pools.orders import OrdersShown
from tests.support.fighting import Board, attack, blows, join, orders
from tests.support.moves import npc, roll
from tests.support.tabletop import refused

KEEN = {"model": "Flat", "durability": 200, "pools": {"vigor": 2}}


@pytest.fixture
async def kit(cara):
    await cara.bring("Kit", skills={"Guns": 60, "Fray": 60}, gear=["Medium Pistol"], morph=KEEN)
    return cara


async def test_a_point_that_only_adds_damage_is_not_asked_about(kit, guard):
    told = await kit(attack, "Guard", dice=[14, 90, 1, 2])
    assert (blows(told), told.buttons) == ([("Guard", "hit", 3)], [])


async def test_a_point_that_turns_a_miss_is_asked_about(kit, guard):
    assert (await kit(attack, "Guard", dice=[71])).buttons == [
        "Flip to 17 (Vigor): success",
        "Accept",
    ]


async def test_a_point_that_only_softens_a_miss_is_asked_about_on_request(kit, guard):
    assert (await kit(attack, "Guard", dice=[88])).buttons == []
    await kit(orders, asks="always")
    assert "Downgrade (Vigor): still misses" in (await kit(attack, "Guard", dice=[88])).buttons


async def test_one_who_is_never_asked_spends_only_as_ordered(kit, guard):
    await kit(orders, asks="never")
    assert blows(await kit(attack, "Guard", dice=[71])) == [("Guard", "missed", None)]
    await kit(orders, spends="turning")
    told = await kit(attack, "Guard", dice=[71, 90, 1, 2])
    assert (blows(told), told.one(Spent).left) == ([("Guard", "hit", 3)], 1)


async def test_a_player_may_defend_unasked(ivo, una):
    await una(orders, defends="unasked")
    assert blows(await ivo(attack, "Una", dice=[12, 29])) == [("Una", "defended", None)]


async def test_an_npc_spends_threat_to_save_itself_until_none_is_left(ivo, gm):
    await gm(npc, "Guard", durability=200, threat=1)
    saved = await ivo(attack, "Guard", dice=[12, 81])
    assert (blows(saved), saved.one(Spent).left) == ([("Guard", "defended", None)], 0)
    assert blows(await ivo(attack, "Guard", dice=[12, 81, 1, 1])) == [("Guard", "hit", 2)]


async def test_an_npc_spends_threat_on_an_attack_only_by_order(ivo, gm):
    await gm(npc, "Guard", threat=1, gear="Heavy Pistol")
    assert Spent not in await gm(attack, "Ivo", character="Guard", dice=[71])
    await gm(orders, "Guard", spends="turning")
    assert Spent in await gm(attack, "Ivo", character="Guard", dice=[71])


async def test_a_boss_asks_the_gm(ivo, gm):
    await gm(npc, "Warlord", guide=BOSS)
    asked = await ivo(attack, "Warlord", dice=[12, 81])
    assert (asked.pinged, asked.buttons[0]) == (["GM"], "Flip to 18 (Vigor): a miss")


async def test_a_check_waits_for_its_roll_only_outside_a_fight(group, kit, gm):
    ego_id = (await group.character("Kit")).id
    await (await gm(hurt, ego_id, 40)).press("Waive")
    await Board.start(gm)
    await kit(join, dice=[1])
    assert WoundFelt in await gm(hurt, ego_id, 40, dice=[1])


@pytest.mark.parametrize(("damage", "is_asked"), [(40, False), (80, True)])
async def test_a_wound_check_asks_only_against_passing_out(group, kit, gm, damage, is_asked):
    await kit(orders, asks="turning")
    told = await gm(hurt, (await group.character("Kit")).id, damage, dice=[70])
    assert (WoundFelt not in told, bool(told.buttons)) == (is_asked, is_asked)


async def test_an_npc_resists_a_players_test_unasked(ivo, guard):
    assert (await ivo(roll, "Melee", against="Guard", dice=[30, 20])).one(Opposed).winner == 0


async def test_a_gms_test_asks_the_player_and_leaves_their_attack_open(kit, guard, gm):
    open_attack = await kit(attack, "Guard", dice=[71])
    asked = await gm(roll, "Deceive", character="Guard", against="Kit: Kinesics", dice=[30])
    assert (TestAsked in asked, asked.pinged) == (True, ["Cara"])
    await kit(orders, defends="unasked")
    assert Opposed in await gm(roll, "Deceive", character="Guard", against="Kit", dice=[30, 98])
    assert blows(await open_attack.press("Accept")) == [("Guard", "missed", None)]


async def test_orders_are_their_own_players_to_give(ivo, una):
    with refused("not your character"):
        await ivo(orders, "Una", defends="unasked")
    shown = (await una(orders)).one(OrdersShown)
    assert (shown.defends, shown.asks_in_fights, shown.asks_elsewhere) == (
        "asked",
        "turning",
        "always",
    )
