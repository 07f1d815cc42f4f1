"""A biomorph that is down and wounded bleeds until it is stabilized or dead."""

import re

import pytest

from rules.core.base.refusal import Refusal
from rules.play.checks.check import Target
from rules.play.checks.flow import TestAsked
from rules.play.health.bleeding import Bled, StabilizingTried
from rules.play.health.damage import DamageHealed, Injury, heal_damage, injure
from rules.play.health.resting import rest
from rules.play.health.tending import Care
from rules.play.npcs.hiding import introduce
from rules.play.sheets.sheet import show_sheet
from tests.support.fighting import Board, heal, healed, join, parts, words
from tests.support.moves import advance, npc
from tests.support.tabletop import refused


def lost(told):
    """The damage that bleeding did, and whether it killed."""
    bled = told.one(Bled)
    return bled.after.points - bled.before.points, bled.after.is_gone


@pytest.fixture
async def bleeding(alice, patient):
    """Damage 30 and 2 wounds: 8 turns from the Death Rating."""
    await patient(18, 0)
    return await alice.acts(injure, 12)


async def test_a_som_check_with_wounds_stops_it(bleeding, gm, harm):
    assert parts(bleeding.one(Target)) == {"SOM Check": 45, "2 wounds": -20}
    assert (await bleeding.press("Roll", dice=[25])).one(StabilizingTried).turns == 0
    await gm(advance, "1 hour")
    assert await harm() == (30, 2)


async def test_each_wound_costs_a_point_a_turn_until_death(bleeding, alice, gm, harm):
    assert (await bleeding.press("Roll", dice=[26])).one(StabilizingTried).turns == 8
    assert lost(await gm(advance, "3 turns")) == (6, False)
    assert "2 damage a turn" in words(await alice(show_sheet, None, share=False))
    assert lost(await gm(advance, "4 turns")) == (8, False)
    asked = await gm(advance, "1 turn")
    assert "Ivo bleeds to death in 1 turn" in words(asked)
    assert (await harm(), asked.public.events) == ((44, 2), [])
    died = await asked.press("Advance")
    assert (lost(died.public), died.pinged) == ((2, True), ["Alice"])
    assert await harm() == (46, 2)


async def test_one_jump_bleeds_as_small_steps_do_and_the_dead_do_not_heal(bleeding, gm, harm):
    died = await (await gm(advance, "1 week")).press("Advance", dice=[26])
    assert (lost(died), died.one(Bled).is_played) == ((16, True), True)
    assert await harm() == (46, 2)


async def test_nobody_bleeds_to_death_before_their_check(bleeding, gm, harm):
    asked = await gm(advance, "1 minute")
    assert "Bleeding check" in words(asked)
    assert (await asked.press("Advance", dice=[25])).one(StabilizingTried).turns == 0
    assert await harm() == (30, 2)


async def test_the_dead_make_no_bleeding_check(bleeding, alice):
    await alice.acts(injure, 15)
    with refused("that morph is dead"):
        await bleeding.press("Roll")


async def test_a_round_of_a_fight_bleeds_one_turn(bleeding, gm, medic):
    tracker = await Board.start(gm)
    await medic(join, dice=[1])
    await tracker.press("Begin")
    assert lost(await tracker.next()) == (2, False)


async def test_a_paramedic_takes_the_patients_wounds_and_30_for_meds(bleeding, alice, medic, gm):
    with refused("Someone else"):
        await alice(heal, Care.STABILIZING, "Ivo")
    with refused("would bleed out"):
        await gm(heal, Care.FIRST_AID, "Ivo", skill=60)
    failed = await medic(heal, Care.STABILIZING, "Ivo", dice=[51])
    assert failed.one(StabilizingTried).turns == 8
    await alice.acts(rest, "Meds", None)
    stopped = await medic(heal, Care.STABILIZING, "Ivo", dice=[80])
    assert parts(stopped.one(Target)) == {
        "Medicine: Paramedic": 70,
        "Patient's 2 wounds": -20,
        "Meds or spray": 30,
    }
    assert stopped.one(StabilizingTried).turns == 0
    with refused("is not bleeding"):
        await medic(heal, Care.STABILIZING, "Ivo")


async def test_healing_below_durability_ends_it(bleeding, alice, gm, harm):
    await alice.acts(heal_damage, 1, 0)
    await gm(advance, "1 minute")
    assert await harm() == (29, 2)


async def test_a_new_hit_opens_it_again(bleeding, alice, gm, harm):
    await bleeding.press("Roll", dice=[25])
    assert (await alice.acts(injure, 1)).one(TestAsked).target.title == "Bleeding check"
    await gm(advance, "1 turn")
    assert await harm() == (33, 2)


async def test_a_hidden_npc_bleeds_and_heals_unseen(gm, medic):
    await gm(npc, "Lantern", alias="A stranger", durability=30, threat=0)
    await gm(introduce, "Lantern")
    with pytest.raises(Refusal) as unhurt:
        await medic(heal, Care.STABILIZING, "A stranger")
    hit = await gm.acts(injure, 30, dice=[90], character="Lantern")
    with pytest.raises(Refusal) as hurt:
        await medic(heal, Care.STABILIZING, "A stranger")
    assert str(hurt.value) == str(unhurt.value)
    bled = await gm(advance, "1 turn")
    assert lost(bled) == (5, False)
    tried = await gm(heal, Care.STABILIZING, "Lantern", dice=[12], character="Una")
    stopped = await tried.press("Accept")
    assert stopped.one(StabilizingTried).turns == 0
    rested = await gm(advance, "1 day", dice=[4])
    assert healed(rested) == (4, 0)
    for told in (hit, bled, tried, stopped, rested):
        assert not told.seen_by(medic).all((Injury, Bled, StabilizingTried, DamageHealed))
        assert not re.search("(?i)Lantern|bleed", words(told.seen_by(medic)))
