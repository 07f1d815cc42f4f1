"""Deploying and jamming. A Guardian Angel has AV 16/12, WT 5, DUR 25, Vigor 1 and Flex 1."""

import pytest

from rules.play.checks.check import Target
from rules.play.health.damage import hurt
from rules.table.drones.deploying import deploy, recall
from rules.table.drones.fleet import DroneMode
from rules.table.drones.hangar import show_hangar
from rules.table.initiative.joining import Entrant
from tests.support.fighting import Board, add, attack, blows, parts, pools, targets, words
from tests.support.moves import npc, roll
from tests.support.tabletop import refused

pytestmark = pytest.mark.usefixtures("ivo")
ANGEL, JAMMED = "Guardian Angel", DroneMode.JAMMED
PASS, FAIL = 12, 56  # Against SOM 45.


async def target(player, skill, **options):
    """The target of a test that no flip or upgrade would change."""
    return (await player(roll, skill, dice=[99], **options)).one(Target)


async def test_an_autonomous_drone_has_its_alis_skills_and_its_shells_numbers(group, alice):
    await alice.acts(deploy, ANGEL)
    book = {"Fray": 30, "Guns": 30, "Infosec": 20, "Pilot: Air": 60, "Melee": 30}
    assert {s: (await target(alice, s, character=ANGEL)).base.value for s in book} == book
    assert (await target(alice, f"Pilot: Air ({ANGEL})", character=ANGEL)).value == 70
    angel = await group.character(ANGEL)
    health = angel.wound_threshold, angel.durability, angel.death_rating
    assert (*health, angel.initiative) == (5, 25, 50, 4)
    assert await pools(group, ANGEL) == {"vigor": 1, "flex": 1}


async def test_an_ali_cannot_default(alice):
    await alice.acts(deploy, "Gnat")
    with refused("Gnat lacks Melee, and an ALI can't default"):
        await alice(roll, "Melee", character="Gnat")


async def test_only_its_operators_player_runs_it(alice, bob):
    await alice.acts(deploy, ANGEL)
    with refused("not your character"):
        await bob(roll, "Fray", character=ANGEL)


async def test_a_drone_comes_from_gear_and_no_more_than_there_are(group, alice):
    with refused("no drone called “Sentry”. They have Guardian Angel and Gnat."):
        await alice.acts(deploy, "Sentry")
    await alice.acts(deploy, "gnat bot")
    assert "deploys Gnat 2" in words(await alice.acts(deploy, "Gnat"))
    with refused("autonomous already"):
        await alice.acts(deploy, "Gnat")
    assert (await group.character("Gnat Bot")).name == "Gnat"


async def test_two_players_drones_of_one_model_are_told_apart(group, gm, alice, bob):
    await bob.bring("Bo", gear=[ANGEL])
    await alice.acts(deploy, ANGEL)
    await bob.acts(deploy, ANGEL)
    rollers = [(await target(p, "Fray", character=ANGEL)).who.name for p in (alice, bob, gm)]
    assert rollers == [ANGEL, f"{ANGEL} (Bo)", ANGEL]


async def test_a_jammer_has_their_own_skills_at_minus_10_and_the_drones_pools(group, alice):
    told = await alice.acts(deploy, ANGEL, JAMMED, dice=[PASS])
    assert targets(told) == [45]
    assert await pools(group, "Ivo") == {"vigor": 1, "flex": 1}
    assert parts(await target(alice, "Guns")) == {"Guns": 70, "Jamming": -10}
    assert (await target(alice, "Fray", extras="own body")).value == 20
    await alice.acts(deploy, ANGEL)
    assert (await target(alice, "Guns")).value == 70


async def test_a_failed_integration_test_costs_10_more_until_the_jamming_ends(alice):
    await alice.acts(deploy, ANGEL, JAMMED, dice=[FAIL])
    assert (await target(alice, "Guns")).value == 50
    await alice.acts(deploy, "Gnat", JAMMED, dice=[PASS])
    assert (await target(alice, "Guns")).value == 60
    await alice.acts(recall)
    assert (await target(alice, "Guns")).value == 70


async def test_a_drone_rig_and_drone_affinity_spare_the_penalty_and_the_test(bob):
    morph = {"model": "Flat", "ware": ["Drone Rig"]}
    await bob.bring("Bo", gear=["Gnat"], traits=["Drone Affinity"], morph=morph)
    await bob.acts(deploy, "Gnat", JAMMED)
    assert (await target(bob, "COG")).value == 45


@pytest.mark.parametrize(("victim", "damage"), [(ANGEL, 25), ("Ivo", 30)])
async def test_jamming_ends_when_either_goes_down(group, gm, alice, victim, damage):
    await alice.acts(deploy, ANGEL, JAMMED, dice=[PASS])
    told = await gm(hurt, (await group.character(victim)).id, damage)
    assert "no longer jamming" in words(told)
    ivo = await group.character("Ivo")
    assert (ivo.morph.model, ivo.ego.stress, ivo.condition("drone:jamming")) == ("Flat", 0, None)
    with refused(f"{victim} is out of action"):
        await alice.acts(deploy, ANGEL, JAMMED)


async def test_a_drone_defends_unasked_and_a_jammer_for_it(gm, alice):
    await gm(npc, "Guard", gear="Medium Pistol", skill=70)
    await alice.acts(deploy, ANGEL)
    told = await gm(attack, ANGEL, character="Guard", dice=[21, 99, 1, 1])
    assert targets(told)[-1] == 15  # Half of Fray 30.
    assert (blows(told)[0][2], told.buttons) == (0, [])
    await alice.acts(deploy, ANGEL, JAMMED, dice=[PASS])
    for body, value in ((ANGEL, 20), ("Ivo", -10)):  # Half of 60, -10, and -30 for his own.
        asked = await gm(attack, body, character="Guard", dice=[21])
        defense = asked.all(Target)[-1]
        assert (defense.who.name, sum(parts(defense).values())) == ("Ivo", value)
        await asked.press("No defense", by=alice, dice=[1, 1])


async def test_a_mounted_weapon_is_the_drones_and_its_jammers(group, alice, gm):
    await gm(npc, "Guard")
    await alice.acts(deploy, ANGEL, DroneMode.AUTONOMOUS, "Medium Pistol")
    assert "Medium Pistol" not in (await alice.export())["gear"]
    shot = await alice(attack, "Guard", character=ANGEL, dice=[99])
    assert parts(shot.all(Target)[0])["Guns"] == 30
    await alice.acts(deploy, ANGEL, JAMMED, dice=[PASS])
    assert parts((await alice(attack, "Guard", dice=[99])).all(Target)[0])["Guns"] == 70


async def test_a_drone_joins_with_its_operator_and_has_no_turn_while_jammed(gm, alice):
    await alice.acts(deploy, ANGEL)
    board = await Board.start(gm)
    await gm(add, "party", dice=[1, 6])
    assert await board.lines() == [f"○ 10 {ANGEL}", "○ 7 Ivo"]
    assert (await alice.acts(deploy, "Gnat", dice=[1])).one(Entrant).who.name == "Gnat"
    await alice.acts(deploy, ANGEL, JAMMED, dice=[PASS])
    assert await board.lines() == ["○ 7 Ivo", "○ 5 Gnat", f"– 10 {ANGEL} · jammed"]
    await alice.acts(recall)
    assert await board.lines() == ["○ 7 Ivo"]
    await alice.acts(deploy, ANGEL)  # It keeps its die.
    assert await board.lines() == [f"○ 10 {ANGEL}", "○ 7 Ivo"]


async def test_the_hangar_deploys_arms_jams_and_recalls(group, alice):
    page = await (await alice.acts(show_hangar)).choose(f"Deploy {ANGEL}")
    page = await page.choose(f"Arm {ANGEL} with Medium Pistol")
    page = await page.choose(f"Jam {ANGEL}", dice=[PASS])
    assert [item.name for item in (await group.character("Ivo")).gear] == ["Medium Pistol"]
    assert f"{ANGEL}: not deployed" in words(await page.choose("Recall"))
