import pytest

from tests.support.trackers import Tracker


@pytest.fixture
async def bleeding(alice, patient):
    """Damage 30 and 2 wounds: 8 turns from the Death Rating."""
    await patient(18, 0)
    return await alice("damage take", amount=12)


async def test_a_som_check_with_wounds_stops_it(bleeding, gm, harm):
    assert "SOM Check 45 · 2 wounds -20" in bleeding
    assert (await bleeding.press("Roll", dice=[25])).titles == ["Ivo is no longer bleeding"]
    await gm("clock advance", by="1 hour")
    assert await harm() == (30, 2)


async def test_each_wound_costs_a_point_a_turn_until_death(bleeding, alice, gm, harm):
    assert "Dead in 8 turns" in await bleeding.press("Roll", dice=[26])
    assert "Ivo bleeds: 6 damage" in await gm("clock advance", by="3 turns")
    assert "2 damage a turn" in await alice("sheet")
    assert "bleeds to death" not in await gm("clock advance", by="4 turns")
    assert "Ivo bleeds to death" in await gm("clock advance", by="1 turn")
    assert await harm() == (46, 2)


async def test_one_jump_bleeds_as_small_steps_do_and_the_dead_do_not_heal(bleeding, gm, harm):
    died = await gm("clock advance", by="1 week")
    assert "Ivo bleeds to death" in died
    assert "/morph acquire" in died
    assert await harm() == (46, 2)


async def test_a_round_of_a_fight_bleeds_one_turn(bleeding, group, gm, medic, harm):
    await gm("initiative start")
    await medic("initiative join", 1)
    await Tracker(group).press("Begin")
    assert "Ivo bleeds: 2 damage" in await Tracker(group).next()


async def test_a_paramedic_takes_the_patients_wounds_and_30_for_meds(bleeding, alice, medic, gm):
    assert "Someone else" in await alice("heal stabilize", patient="Ivo")
    assert "would bleed out" in await gm("heal first-aid", patient="Ivo", healer_skill=60)
    failed = await medic("heal stabilize", 51, patient="Ivo")
    assert failed.titles == ["Ivo is still bleeding"]
    await alice("heal rest", treatment="meds")
    stopped = await medic("heal stabilize", 80, patient="Ivo")
    assert "70 · Patient's 2 wounds -20 · Meds or spray +30" in stopped
    assert stopped.titles == ["Ivo is no longer bleeding"]
    assert "is not bleeding" in await medic("heal stabilize", patient="Ivo")


async def test_healing_below_durability_ends_it(bleeding, alice, gm, harm):
    await alice("damage heal", amount=1)
    await gm("clock advance", by="1 minute")
    assert await harm() == (29, 2)


async def test_a_new_hit_opens_it_again(bleeding, alice, gm, harm):
    await bleeding.press("Roll", dice=[25])
    assert "Bleeding check" in await alice("damage take", amount=1)
    await gm("clock advance", by="1 turn")
    assert await harm() == (33, 2)


async def test_a_hidden_npc_bleeds_and_heals_unseen(gm, medic):
    await gm("npc create", name="Lantern", alias="A stranger", durability=30, threat=0)
    await gm("npc introduce", npc="Lantern")
    unhurt = await medic("heal stabilize", patient="A stranger")
    await gm("damage take", 90, amount=30, character="Lantern")
    assert (await medic("heal stabilize", patient="A stranger")).text == unhurt.text
    assert "Lantern bleeds: 5 damage" in await gm("clock advance", by="1 turn")
    tried = await gm("heal stabilize", 12, patient="Lantern", character="Una")
    assert "no longer bleeding" in await tried.press("Accept")
    assert "Lantern heals 4 damage" in await gm("clock advance", 4, by="1 day")
    assert not any(word in medic.everything_seen() for word in ("Lantern", "bleed", "heals"))
