"""Una has Fray 60, Athletics 80, and armor of 4/10."""

import pytest

from rules.core.base.refusal import Refusal
from rules.core.engine.events import Notice, Visibility
from rules.identity.group_minds import hypermesh
from rules.identity.morphs import spares
from rules.identity.morphs.resleeving import offer_resleeving
from rules.play.checks.check import Spend, Spent, Target, Use
from rules.play.health.damage import Injury, WoundFelt
from rules.play.health.tending import Care, HealerVisit, tend
from rules.play.pools.recharge import recharge
from rules.table.combat.attacks import DefenseAsked, Struck
from rules.table.combat.stances import defend
from tests.support.fighting import Board, add, attack, blows, join, orders, parts, targets, words
from tests.support.moves import advance, npc, set_field
from tests.support.tabletop import refused

VIGOROUS = {"model": "Flat", "durability": 200, "pools": {"vigor": 2}}
DODGED = [("Una", "defended", None)]


def defense(asked):
    return parts(asked.one(DefenseAsked).defense)


@pytest.fixture
async def keen_ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], morph=VIGOROUS)
    return alice


@pytest.fixture
async def keen_una(bob):
    await bob.bring("Una", skills={"Fray": 60}, morph=VIGOROUS)
    return bob


async def test_a_player_is_asked_and_pinged_and_fray_is_halved(ivo, una, cara):
    asked = await ivo(attack, "Una", dice=[23])
    assert (defense(asked), asked.pinged) == ({"Half Fray": 30}, ["Bob"])
    assert asked.buttons == ["Defend", "Full defense (+30)", "No defense"]
    for label, player in [("No defense", ivo), ("Defend", cara)]:
        with pytest.raises(Refusal):
            await asked.press(label, by=player)
    assert blows(await asked.press("Defend", by=una, dice=[21, 9, 8])) == [("Una", "hit", 7)]
    assert (await una.export())["morph"]["damage"] == 7


async def test_nobody_is_asked_to_defend_against_a_miss(ivo, una):
    missed = await ivo(attack, "Una", dice=[61])
    assert (blows(missed), missed.buttons) == ([("Una", "missed", None)], [])


@pytest.mark.parametrize(
    ("shot", "dodge", "hits"),
    [(23, 23, False), (23, 24, False), (23, 21, True), (59, 11, False), (11, 24, True)],
)
async def test_the_attacker_has_to_beat_the_defender(ivo, guard, shot, dodge, hits):
    told = await ivo(attack, "Guard", weapon="5", dice=[shot, dodge])
    assert told.one(Struck).verdict == ("hit" if hits else "defended")


async def test_modifiers_come_after_the_halving(ivo, una):
    await una(set_field, "Wounds", "1")
    assert defense(await ivo(attack, "Una", dice=[12])) == {"Half Fray": 30, "1 wound": -10}


async def test_melee_is_met_with_the_better_of_fray_and_melee(ivo, una):
    assert defense(await ivo(attack, "Una", weapon="Knife", dice=[12])) == {"Fray": 60}
    assert defense(await una(attack, "Ivo", weapon="Knife", dice=[12])) == {"Melee": 60}


async def test_what_helps_a_defender_in_melee(ivo, gm):
    await gm(npc, "Squid", morph="Takko", threat=0)
    helped = "reach, 1 extra weapon, mud -5"
    told = await ivo(attack, "Squid", weapon="Knife", defense=helped, dice=[12, 40])
    expected = {"Fray": 50, "Reach": 10, "1 extra weapon": 10, "Mud": -5, "Extra limbs": 30}
    assert parts(told.one(Struck).defense.target) == expected


async def test_full_defense_with_no_tracker_meets_one_attack(ivo, una):
    braced = await (await ivo(attack, "Una", dice=[45])).press("Full defense", by=una, dice=[69])
    assert parts(braced.one(Struck).defense.target) == {"Half Athletics": 40, "Full defense": 30}
    assert blows(braced) == DODGED
    assert defense(await ivo(attack, "Una", dice=[45])) == {"Half Fray": 30}


async def test_full_defense_waits_for_one_who_has_a_point_to_add(ivo, keen_una):
    braced = await (await ivo(attack, "Una", dice=[45])).press("Full defense", by=keen_una)
    assert braced.buttons == ["Defend", "+20 (Vigor)", "No defense"]
    assert targets(await braced.press("+20", dice=[79])) == [60, 80]


async def test_a_wound_check_waits_only_for_one_who_has_a_point(ivo, una, cara):
    asked = await ivo(attack, "Una", weapon="50", dice=[12])
    hit = await asked.press("Defend", by=una, dice=[98, 36])
    assert (hit.one(WoundFelt).test.grade.success, hit.buttons) == (False, [])
    await cara.bring("Zoe", morph=VIGOROUS)
    await cara(orders, asks="always")
    hit = await (await ivo(attack, "Zoe", dice=[12])).press("Defend", by=cara, dice=[98])
    assert hit.buttons[:2] == ["Roll", "+20 (Vigor)"]


@pytest.mark.parametrize("button", ["Defend", "Full defense"])
async def test_one_who_fell_meanwhile_takes_the_next_hit_in_one_press(ivo, una, button):
    asked = await ivo(attack, "Una", weapon="15", dice=[12])
    await una(set_field, "Damage", "200")
    hit = await asked.press(button, by=una)
    assert (blows(hit), hit.buttons) == ([("Una", "hit", 5)], [])
    assert hit.one(Injury).after.is_down
    assert "helpless" in hit.one(Struck).undefended


async def test_a_defense_and_first_aid_can_borrow_from_a_hypermesh(group, gm, ivo, bob, cara):
    wired = {"model": "Flat", "ware": ["Hypermesh Link"], "pools": {"insight": 1}, "damage": 1}
    await bob.bring("Una", morph=wired)
    await cara.bring("Zoe", morph=wired, skills={"Fray": 80, "Medicine: Paramedic": 70})
    for name in ("Una", "Zoe"):
        await gm.acts(hypermesh.join, "Chorus", character=name, dice=[20])
    dodged = await (await ivo(attack, "Una", dice=[12])).press("Borrow", by=bob, dice=[39])
    assert (blows(dodged), targets(dodged)) == (DODGED, [60, 40])
    visit = HealerVisit(None, None, None, 0, Spend(Use.BORROW))
    assert targets(await bob(tend, Care.FIRST_AID, visit, Visibility.PUBLIC, dice=[98])) == [70]
    await gm(recharge, (await group.character("Una")).id, long=True)
    await cara(set_field, "Melee", "80")
    with refused("serves one roll"):
        await bob(attack, "Ivo, Zoe", spend=Spend(Use.BORROW))


async def test_defend_lasts_until_the_next_attack(ivo, una):
    await una.acts(defend)
    asked = await ivo(attack, "Una", dice=[45])
    assert (targets(asked), asked.buttons) == ([60, 70], ["Defend", "No defense"])
    await una(attack, dice=[98])
    assert defense(await ivo(attack, "Una", dice=[45])) == {"Half Fray": 30}


async def test_no_defense_is_the_defenders_to_give(ivo, una, gm):
    with refused("for their own player"):
        await ivo(attack, "Una", defense="none")
    asked = await ivo(attack, "Una", dice=[12])
    assert blows(await asked.press("No defense", by=una, dice=[9, 8])) == [("Una", "hit", 7)]
    ruled = await gm(attack, "Una", character="Ivo", defense="surprised", dice=[12, 9, 8])
    assert blows(ruled) == [("Una", "hit", 7)]


async def test_the_helpless_make_no_defense(ivo, una):
    await una(set_field, "Damage", "200")
    assert "helpless" in (await ivo(attack, "Una", dice=[12, 1, 1])).one(Struck).undefended
    with refused("no state to defend"):
        await una.acts(defend)


async def test_a_gms_attack_still_leaves_the_defense_to_the_player(gm, una, guard):
    asked = await gm(attack, "Una", character="Guard", dice=[12])
    assert blows(await asked.press("Defend", by=una, dice=[13])) == DODGED


async def test_points_go_back_and_forth_before_any_damage_die(keen_ivo, keen_una):
    asked = await keen_ivo(attack, "Una", dice=[14])
    assert asked.buttons[:2] == ["Defend", "+20 (Vigor)"]
    losing = await asked.press("Defend", by=keen_una, dice=[82])
    assert (blows(losing), losing.one(Struck).deciding.name) == ([("Una", "hit", None)], "Una")
    turned = await losing.press("Flip to 28")
    assert (blows(turned), turned.one(Struck).deciding.name) == (DODGED, "Ivo")
    assert turned.buttons == ["Flip to 41 (Vigor): a hit", "Accept"]
    hit = await turned.press("Flip to 41", by=keen_ivo, dice=[1, 2, 3])
    assert blows(hit) == [("Una", "hit", 6)]
    assert [spent.left for spent in hit.all(Spent)] == [1, 1]


async def test_points_spent_before_the_rolls_leave_none_for_after(keen_ivo, keen_una):
    asked = await keen_ivo(attack, "Una", spend=Spend(Use.BOOST), dice=[14])
    dodged = await asked.press("+20", by=keen_una, dice=[49])
    assert (blows(dodged), targets(dodged), dodged.buttons) == (DODGED, [80, 50], [])


async def test_an_undefended_hit_can_be_upgraded(keen_ivo, guard):
    await keen_ivo(orders, asks="always")
    offered = await keen_ivo(attack, "Guard", defense="none", dice=[12])
    assert blows(await offered.press("Upgrade", dice=[1, 2, 3])) == [("Guard", "hit", 6)]


async def test_a_hit_left_lying_lands_when_the_clock_moves(keen_ivo, gm, guard):
    await keen_ivo(orders, asks="always")
    assert "Accept" in (await keen_ivo(attack, "Guard", dice=[12, 90])).buttons
    assert blows(await gm(advance, "1 minute", dice=[1, 2])) == [("Guard", "hit", 3)]


async def test_an_attack_on_a_body_that_was_left_hits_nothing(group, gm, ivo, una):
    asked = await ivo(attack, "Una", dice=[12])
    await gm.acts(spares.grant_morph, "Splicer", character="Una")
    group.rng.free = True
    await (await una.acts(offer_resleeving, "Splicer", 0)).press("Resleeve")
    told = await asked.press("No defense", by=una)
    assert "no longer there" in told.one(Notice).title
    assert Injury not in told


@pytest.fixture
async def fight(gm, ivo, una):
    board = await Board.start(gm)
    await ivo(join, dice=[6])
    await una(join, dice=[1])
    return board


async def test_stances_last_until_their_owners_next_turn(fight, ivo, una):
    await fight.press("Begin")
    await ivo(attack, weapon="Knife", extras="aggressive", dice=[98])
    await fight.next()
    asked = await una(attack, "Ivo", weapon="Holdout", dice=[12])
    assert defense(asked) == {"Half Fray": 25, "Attacked aggressively": -10}
    await asked.press("Full defense", by=ivo, dice=[13])
    assert defense(await una(attack, "Ivo", dice=[12]))["Full defense"] == 30
    await (await fight.next()).press("End turn anyway")
    assert defense(await una(attack, "Ivo", dice=[12])) == {"Half Fray": 25}


async def test_attacks_out_of_turn_and_second_single_shots_are_flagged(fight, ivo, una):
    await fight.press("Begin")
    assert not (await ivo(attack, weapon="Torch", dice=[98])).one(Target).remarks
    assert "fires once a turn" in words(await ivo(attack, dice=[98]))
    assert "Out of turn" in words(await una(attack, dice=[98]))
    await fight.next(2)
    assert not (await ivo(attack, dice=[98])).one(Target).remarks


async def test_the_ambushed_have_no_defense_until_round_one(fight, gm, una, guard):
    await gm(add, "Guard", dice=[3])
    await (await fight.press("Ambush")).press("Spring it")
    await fight.press("Begin")
    shot = await gm(attack, "Una", character="Guard", dice=[12, 1, 1])
    assert "surprised" in shot.one(Struck).undefended
    await fight.next()
    assert "Defend" in (await gm(attack, "Una", character="Guard", dice=[12])).buttons
