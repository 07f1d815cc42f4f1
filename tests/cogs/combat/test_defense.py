"""Una has Fray 60, Athletics 80, and armor of 4/10."""

import pytest

from tests.support.trackers import Tracker

VIGOROUS = {"model": "Flat", "durability": 200, "pools": {"vigor": 2}}


async def test_a_player_is_asked_and_pinged_and_fray_is_halved(ivo, una, cara):
    asked = await ivo("attack", 23, target="Una")
    assert asked.titles == ["Ivo attacks Una: waiting for the defense"]
    assert f"<@{una.member.id}>" in asked
    assert "Target 30\nHalf Fray 30" in asked
    assert asked.buttons == ["Defend", "Full defense (+30)", "No defense"]
    assert (await asked.press("No defense")).refused
    assert (await asked.press("Defend", by=cara)).refused
    hit = await asked.press("Defend", by=una, dice=[21, 9, 8])
    assert hit.titles == ["Ivo hits Una: 7 damage"]
    assert (await una.export())["morph"]["damage"] == 7


async def test_nobody_is_asked_to_defend_against_a_miss(ivo, una):
    missed = await ivo("attack", 61, target="Una")
    assert (missed.titles, missed.buttons) == (["Ivo misses Una"], [])


@pytest.mark.parametrize(
    ("attack", "defense", "hits"),
    [(23, 23, False), (23, 24, False), (23, 21, True), (59, 11, False), (11, 24, True)],
)
async def test_the_attacker_has_to_beat_the_defender(ivo, guard, attack, defense, hits):
    seen = await ivo("attack", attack, defense, target="Guard", weapon="5")
    assert seen.titles[0].startswith("Ivo hits Guard" if hits else "Guard fends off Ivo")


async def test_modifiers_come_after_the_halving(ivo, una):
    await una("character set", field="Wounds", value="1")
    assert "Target 20\nHalf Fray 30 · 1 wound -10" in await ivo("attack", 12, target="Una")


async def test_melee_is_met_with_the_better_of_fray_and_melee(ivo, una):
    assert "Target 60\nFray 60" in await ivo("attack", 12, target="Una", weapon="Knife")
    asked = await una("attack", 12, target="Ivo", weapon="Knife")
    assert "Target 60\nMelee 60" in asked


async def test_what_helps_a_defender_in_melee(ivo, gm):
    await gm("npc create", name="Squid", morph="Takko", threat=0)
    helped = "reach, 1 extra weapon, mud -5"
    seen = await ivo("attack", 12, 40, target="Squid", weapon="Knife", defense=helped)
    assert "Fray 50 · Reach +10 · 1 extra weapon +10 · Mud -5 · Extra limbs +30" in seen


async def test_full_defense_with_no_tracker_meets_one_attack(ivo, una):
    braced = await (await ivo("attack", 45, target="Una")).press("Full defense", by=una, dice=[69])
    assert "against 70 (71% chance)\nHalf Athletics 40 · Full defense +30" in braced
    assert braced.titles == ["Una fends off Ivo"]
    assert "Target 30\n" in await ivo("attack", 45, target="Una")


async def test_full_defense_waits_for_one_who_has_a_point_to_add(ivo, bob):
    await bob.bring("Una", skills={"Fray": 60}, morph=VIGOROUS)
    braced = await (await ivo("attack", 45, target="Una")).press("Full defense", by=bob)
    assert braced.buttons == ["Defend", "+20 (Vigor)", "No defense"]
    assert "against 80 " in await braced.press("+20", dice=[79])


async def test_a_wound_check_waits_only_for_one_who_has_a_point(ivo, una, cara):
    asked = await ivo("attack", 12, target="Una", weapon="50")
    hit = await asked.press("Defend", by=una, dice=[98, 36])
    assert (hit.titles[1], hit.buttons) == ("Una · Wound check: knocked prone", [])
    await cara.bring("Zoe", morph=VIGOROUS)
    hit = await (await ivo("attack", 12, target="Zoe")).press("Defend", by=cara, dice=[98])
    assert hit.buttons[:2] == ["Roll", "+20 (Vigor)"]


@pytest.mark.parametrize("button", ["Defend", "Full defense"])
async def test_one_who_fell_meanwhile_takes_the_next_hit_in_one_press(ivo, una, button):
    asked = await ivo("attack", 12, target="Una", weapon="15")
    await una("character set", field="Damage", value="200")
    hit = await asked.press(button, by=una)
    assert (hit.titles, hit.buttons) == (["Ivo hits Una: 5 damage, unconscious"], [])
    assert "No defense: helpless" in hit


async def test_a_defense_and_first_aid_can_borrow_from_a_hypermesh(gm, ivo, bob, cara):
    wired = {"model": "Flat", "ware": ["Hypermesh Link"], "pools": {"insight": 1}, "damage": 1}
    await bob.bring("Una", morph=wired)
    await cara.bring("Zoe", morph=wired, skills={"Fray": 80, "Medicine: Paramedic": 70})
    for name in ("Una", "Zoe"):
        await gm("hypermesh join", 20, mesh="Chorus", character=name)
    dodged = await (await ivo("attack", 12, target="Una")).press("Borrow", by=bob, dice=[39])
    assert dodged.titles == ["Una fends off Ivo"]
    assert "against 40 " in dodged
    assert "against 70 " in await bob("heal first-aid", 98, spend="borrow")
    await gm("recharge long", character="Una")
    await cara("character set", field="Melee", value="80")
    assert "serves one roll" in await bob("attack", target="Ivo, Zoe", spend="borrow")


async def test_defend_lasts_until_the_next_attack(ivo, una):
    assert (await una("defend")).titles == ["Una goes on full defense"]
    asked = await ivo("attack", 45, target="Una")
    assert "Target 70\n" in asked
    assert asked.buttons == ["Defend", "No defense"]
    await una("attack", 98)
    assert "Target 30\n" in await ivo("attack", 45, target="Una")


async def test_no_defense_is_the_defenders_to_give(ivo, una, gm):
    assert (await ivo("attack", target="Una", defense="none")).refused
    asked = await ivo("attack", 12, target="Una")
    assert "Ivo hits Una: 7 damage" in await asked.press("No defense", by=una, dice=[9, 8])
    ruled = await gm("attack", 12, 9, 8, character="Ivo", target="Una", defense="surprised")
    assert "Ivo hits Una: 7 damage" in ruled


async def test_the_helpless_make_no_defense(ivo, una):
    await una("character set", field="Damage", value="200")
    assert "No defense: helpless" in await ivo("attack", 12, 1, 1, target="Una")
    assert (await una("defend")).refused


async def test_a_gms_attack_still_leaves_the_defense_to_the_player(gm, una, guard):
    asked = await gm("attack", 12, character="Guard", target="Una")
    assert "Una fends off Guard" in await asked.press("Defend", by=una, dice=[13])


async def test_points_go_back_and_forth_before_any_damage_die(alice, bob):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], morph=VIGOROUS)
    await bob.bring("Una", skills={"Fray": 60}, morph=VIGOROUS)
    asked = await alice("attack", 14, target="Una")
    assert asked.buttons[:2] == ["Defend", "+20 (Vigor)"]
    losing = await asked.press("Defend", by=bob, dice=[82])
    assert losing.titles == ["Ivo attacks Una: a hit so far"]
    turned = await losing.press("Flip to 28")
    assert turned.titles == ["Ivo attacks Una: a miss so far"]
    assert turned.buttons == ["Flip to 41 (Vigor)", "Accept"]
    hit = await turned.press("Flip to 41", by=alice, dice=[1, 2, 3])
    assert hit.titles == ["Ivo hits Una: 6 damage"]
    assert hit.text.count("(1 left)") == 2


async def test_points_spent_before_the_rolls_leave_none_for_after(alice, bob):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], morph=VIGOROUS)
    await bob.bring("Una", skills={"Fray": 60}, morph=VIGOROUS)
    asked = await alice("attack", 14, target="Una", spend="boost")
    dodged = await asked.press("+20", by=bob, dice=[49])
    assert (dodged.titles, dodged.buttons) == (["Una fends off Ivo"], [])
    assert "against 80 " in dodged


async def test_an_undefended_hit_can_be_upgraded(alice, guard):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], morph=VIGOROUS)
    offered = await alice("attack", 12, target="Guard", defense="none")
    assert "hits Guard: 6 damage" in await offered.press("Upgrade", dice=[1, 2, 3])


async def test_a_hit_left_lying_lands_when_the_clock_moves(alice, gm, guard):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], morph=VIGOROUS)
    assert "Accept" in (await alice("attack", 12, 90, target="Guard")).buttons
    assert "hits Guard: 3 damage" in await gm("clock advance", 1, 2, by="1 minute")


async def test_a_defense_outlives_a_restart_and_is_pending(group, ivo, una):
    await ivo("attack", 12, target="Una")
    await group.restart()
    assert "Una fends off Ivo" in await (await una("pending")).press("Defend", dice=[13])


async def test_an_attack_on_a_body_that_was_left_hits_nothing(group, gm, ivo, una):
    asked = await ivo("attack", 12, target="Una")
    await gm("morph grant", character="Una", morph="Splicer")
    group.rng.free = True
    await (await una("morph resleeve", morph="Splicer")).press("Resleeve")
    assert "no longer there" in await asked.press("No defense", by=una)


@pytest.fixture
async def fight(group, gm, ivo, una):
    await gm("initiative start")
    await ivo("initiative join", 6)
    await una("initiative join", 1)
    return Tracker(group)


async def test_stances_last_until_their_owners_next_turn(fight, ivo, una):
    await fight.press("Begin")
    await ivo("attack", 98, weapon="Knife", extras="aggressive")
    await fight.next()
    asked = await una("attack", 12, target="Ivo", weapon="Holdout")
    assert "Half Fray 25 · Attacked aggressively -10" in asked
    await asked.press("Full defense", by=ivo, dice=[13])
    assert "Full defense +30" in await una("attack", 12, target="Ivo")
    await fight.next()
    assert "Target 25\nHalf Fray 25\n" in await una("attack", 12, target="Ivo")


async def test_attacks_out_of_turn_and_second_single_shots_are_flagged(fight, ivo, una):
    await fight.press("Begin")
    assert "⚠" not in await ivo("attack", 98, weapon="Torch")
    assert "fires once a turn" in await ivo("attack", 98)
    assert "Out of turn" in await una("attack", 98)
    await fight.next(2)
    assert "⚠" not in await ivo("attack", 98)


async def test_the_ambushed_have_no_defense_until_round_one(fight, gm, una, guard):
    await gm("initiative add", 3, who="Guard")
    await (await fight.press("Ambush")).press("Spring it")
    await fight.press("Begin")
    shot = {"character": "Guard", "target": "Una"}
    assert "No defense: surprised" in await gm("attack", 12, 1, 1, **shot)
    await fight.next()
    assert "Defend" in (await gm("attack", 12, **shot)).buttons
