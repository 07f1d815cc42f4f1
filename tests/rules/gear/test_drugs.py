"""Drugs and toxins, by the figures of the book's chapter on them."""

import pytest

from rules.core.engine.prompts import prompts_about
from rules.identity.morphs.waking import wakings
from rules.play.checks.check import Check, Spend, Target, TestResult, Use
from rules.play.checks.drafts import Draft
from rules.play.checks.grading import Grade
from rules.play.drugs.doses import DoseFelt, DoseFoiled
from rules.play.pools.recharge import recharge
from rules.play.roster.finding import named
from rules.play.sheets.gm_effects import end_condition
from tests.support.fighting import Board, attack, pools, words
from tests.support.moves import roll
from tests.support.outfitting import get, lines, states, target, use, wait
from tests.support.tabletop import refused


def wired(*ware):
    return {"model": "Flat", "durability": 200, "ware": list(ware)}


async def damage(group, name="Guard"):
    return (await group.character(name)).morph.damage


async def test_mrdr_works_at_once_and_wears_off_in_an_hour(group, ivo, gm):
    await ivo(get, "MRDR")
    assert not (await ivo(use, "MRDR")).buttons
    assert await pools(group, "Ivo") == {"vigor": 2}
    assert await target(group, "Persuade") == 30
    assert (await group.character("Ivo")).bonus("wounds_ignored") == 1
    assert (await group.character("Ivo")).ego.conditions == ()
    await gm(wait, "59 minutes")
    assert await states(group) == ["MRDR"]
    await gm(wait, "1 minute")
    assert (await states(group), await lines(group)) == ([], ["MRDR (4 doses)"])


async def test_a_second_dose_adds_nothing_but_its_points_are_fresh(group, ivo):
    await ivo(get, "Phlo")
    await ivo(use, "Phlo")
    await ivo(attack, weapon="Knife", spend=Spend(Use.BOOST), dice=[98])
    assert await pools(group, "Ivo") == {"vigor": 0}
    await ivo(use, "Phlo")
    assert await pools(group, "Ivo") == {"vigor": 1}


async def test_brutalitea_and_comfurt_move_the_thresholds_as_printed(group, una):
    await una(get, "Brutalitea, Comfurt")
    await una(use, "Brutalitea")
    await una(use, "Comfurt")
    una = await group.character("Una")
    assert (una.durability, una.wound_threshold, una.death_rating) == (35, 7, 53)
    assert (una.lucidity, una.trauma_threshold, una.insanity_rating) == (35, 7, 65)


async def test_a_pill_takes_15_minutes(group, ivo, gm):
    await ivo(get, "Klar")
    assert (await ivo(use, "Klar", way="oral")).takes == 900
    assert await target(group, "Perceive") == 40
    await gm(wait, "15 minutes")
    assert await target(group, "Perceive") == 50


async def test_in_a_fight_an_injection_sets_in_at_the_end_of_the_next_round(group, ivo, gm):
    await Board.start(gm)
    await gm(use, "Neuropath", on="Ivo")
    await gm(wait, "1 turn")
    assert await states(group) == []
    await gm(wait, "1 turn")
    assert await target(group, "Guns") == 30


async def test_an_application_that_is_not_listed_takes_dmso(group, ivo):
    await ivo(get, "Gravy")
    with refused("injected or oral. DMSO"):
        await ivo(use, "Gravy", way="dermal")
    await ivo(get, "DMSO")
    await ivo(use, "Gravy", way="dermal")
    assert await lines(group) == ["Gravy (4 doses)", "DMSO (4 doses)"]


async def test_a_shell_takes_only_narcoalgorithms_and_flesh_none(group, ivo, bob):
    await bob.bring("Tin", morph={"model": "Case"})
    await bob(get, "Kick, DDR, Drive (digital)")
    with refused("only on biomorphs"):
        await bob(use, "Kick")
    await bob(use, "Drive")
    await bob(use, "DDR")
    assert await states(group, "Tin") == ["Drive", "DDR"]
    await ivo(get, "DDR")
    with refused("only on a cyberbrain"):
        await ivo(use, "DDR")


async def test_dosing_anothers_character_takes_their_consent(group, ivo, una):
    await ivo(get, "Grin")
    asked = await ivo(use, "Grin", on="Una")
    assert (await lines(group), await states(group, "Una")) == (["Grin (5 doses)"], [])
    await asked.press("Agree", by=una)
    assert (await lines(group), await states(group, "Una")) == (["Grin (4 doses)"], ["Grin"])


async def test_only_a_gm_doses_from_nobodys_gear(ivo, una):
    with refused("Ivo has no “Nervex”"):
        await ivo(use, "Nervex", on="Una")


async def test_a_dose_taken_in_private_is_never_named_in_public(group, ivo, gm):
    await ivo(get, "Grin")
    taken = await ivo(use, "Grin", visibility="private")
    assert "Grin" not in words(taken.public, (await gm(wait, "3 hours")).public)
    assert await states(group) == []


async def test_btx_does_damage_for_3_turns_through_armor_and_immobilizes(group, gm, guard):
    await gm(use, "BTX2", on="Guard", dice=[1, 2, 98])
    assert await states(group, "Guard") == ["BTX2", "Immobilized"]
    await gm(wait, "10 turns", dice=[3, 4, 5, 6])
    assert await damage(group) == 13 + 17 + 21
    await gm(wait, "1 hour")
    assert await states(group, "Guard") == []


async def test_nervex_kills_in_10_minutes(group, gm, guard):
    await gm(use, "Nervex", on="Guard", dice=[1])
    await gm(wait, "9 minutes")
    await gm(use, "Nervex", on="Guard", dice=[1])
    assert await damage(group) == 0
    await gm(wait, "1 minute")
    assert (await group.character("Guard")).is_dead


async def test_atropine_ends_nervex_and_keeps_it_off(group, gm, guard):
    await gm(use, "Nervex", on="Guard", dice=[98])
    await gm(use, "Atropine", on="Guard")
    assert "Incapacitated" not in await states(group, "Guard")
    assert DoseFoiled in await gm(use, "Nervex", on="Guard")
    await gm(wait, "1 hour")
    assert await damage(group) == 0


async def test_a_dose_that_the_gm_ends_does_no_more(group, gm, guard):
    await gm(use, "Necrosis", on="Guard", dice=[4])
    await gm(wait, "1 turn", dice=[2])
    await gm(end_condition, "Guard", "Necrosis")
    await gm(wait, "1 minute")
    assert await damage(group) == 6


async def test_disruptor_adds_up_by_the_hour_until_it_reaches_durability(group, gm, una):
    await gm(use, "Disruptor", on="Una")
    await gm(wait, "5 hours")
    assert await target(group, "COG", "Una") == 45 - 25
    assert "Incapacitated" not in await states(group, "Una")
    await gm(wait, "1 day")
    assert await target(group, "COG", "Una") == 45 - 40
    assert await states(group, "Una") == ["Disruptor damage", "Incapacitated"]


async def test_nutcracker_destroys_the_stack(group, gm, bob):
    await bob.bring("Una", morph={"model": "Splicer"})
    await gm(use, "Nutcracker", on="Una")
    assert (await group.character("Una")).sleeve.has("Cortical Stack")
    await gm(wait, "6 hours")
    assert not (await group.character("Una")).sleeve.has("Cortical Stack")


async def test_schizo_leaves_stress_behind(group, gm, ivo):
    await gm(use, "Schizo", on="Ivo")
    await gm(wait, "3 hours", dice=[4])
    assert (await group.character("Ivo")).ego.stress == 4


async def test_inhibitor_takes_psi_away_on_a_failure(group, gm, bob):
    await bob.bring("Una", traits=["Psi 2"])
    failed = await (await gm(use, "Inhibitor", on="Una")).press("Roll", dice=[26])
    assert failed.one(Target).value == 25
    assert not (await group.character("Una")).psi_works


async def test_rev_makes_a_short_recharge_one_turn(group, ivo):
    await ivo(get, "Rev, Kick")
    await ivo(use, "Rev")
    await ivo(use, "Kick")
    await ivo(attack, weapon="Knife", spend=Spend(Use.BOOST), dice=[98])
    assert (await ivo(recharge, (await group.character("Ivo")).id, long=False, dice=[1])).takes == 3


async def test_medichines_halve_a_toxin_and_let_a_drug_work(group, gm, bob):
    await bob.bring("Una", morph=wired("Medichines"), gear=["MRDR"])
    felt = await gm(use, "CR Gas", on="Una", dice=[6])
    assert (felt.one(DoseFelt).ongoing.left, await damage(group, "Una")) == (600, 3)
    assert await target(group, "COG", "Una") == 45 - 10
    await bob(use, "MRDR")
    assert await pools(group, "Una") == {"vigor": 2}


async def test_filters_stop_a_dose_or_halve_it_and_give_30_against_it(group, gm, bob):
    await bob.bring("Una", morph=wired("Toxin Filters"))
    assert DoseFoiled in await (await gm(use, "Twitch", on="Una")).press("Roll", dice=[45])
    asked = await (await gm(use, "Twitch", on="Una")).press("Roll", dice=[46])
    assert asked.all(Target)[-1].value == 45 - 10 + 30
    assert asked.one(DoseFelt).ongoing.left == 300


async def test_filters_and_medichines_together_stop_biochem_but_not_nano(group, gm, bob):
    await bob.bring("Una", morph=wired("Toxin Filters", "Medichines"))
    assert DoseFoiled in await gm(use, "Nervex", on="Una")
    await gm(use, "Neuropath", on="Una")
    assert await target(group, "COG", "Una") == 45 - 30 + 10  # Medichines dull pain.


async def test_nanophages_fight_one_dose_in_8_hours(group, gm, bob):
    await bob.bring("Una", morph=wired("Nanophages"))
    assert DoseFoiled in await (await gm(use, "Necrosis", on="Una")).press("Roll", dice=[1])
    await gm(use, "Necrosis", on="Una", dice=[5])
    assert await damage(group, "Una") == 5


async def test_immunizers_learn_a_toxin(gm, bob):
    await bob.bring("Una", morph=wired("Immunizers"))
    await gm(use, "Oxytocin-A", on="Una", dice=[60])
    assert DoseFoiled in await gm(use, "Oxytocin-A", on="Una")


async def test_overuse_hooks_the_morph_and_a_week_without_is_withdrawal(group, gm, ivo):
    await ivo(get, "Grin")
    await ivo(use, "Grin")
    hooked = await (await ivo(use, "Grin")).press("Roll", dice=[36])
    assert hooked.one(Target).value == 45 - 10
    assert [t.label for t in (await group.character("Ivo")).morph.traits] == ["Addiction (Grin)"]
    await gm(wait, "6 days 23 hours")
    assert await target(group, "Guns") == 60
    await gm(wait, "1 hour")
    assert await target(group, "Guns") == 50
    assert not (await ivo(use, "Grin")).buttons
    assert await target(group, "Guns") == 60


async def test_a_third_dose_in_a_week_may_hook_the_ego(group, gm, ivo):
    await ivo(get, "Stiff")
    for _ in range(2):
        assert not (await ivo(use, "Stiff")).buttons
        await gm(wait, "2 days")
    await (await ivo(use, "Stiff")).press("Roll", dice=[98])
    assert [t.label for t in (await group.character("Ivo")).ego.traits] == ["Addiction (Stiff)"]


async def test_a_level_3_addict_needs_a_dose_every_6_hours(group, gm, bob):
    await bob.bring("Una", traits=["Addiction 3 (Juice)"], gear=["Juice"])
    await bob(use, "Juice")
    await gm(wait, "6 hours")
    assert await target(group, "COG", "Una") == 45 - 30


async def test_a_gms_own_character_uses_up_what_they_carry(group, gm, guard):
    await gm.bring("Max", gear=["Grin", "Guard Dog"])
    await gm(use, "Grin", on="Guard")
    assert await lines(group, "Max") == ["Grin (4 doses)", "Guard Dog"]
    assert await states(group, "Guard") == ["Grin"]


async def test_fokus_takes_a_quarter_off_a_task(group, gm, ivo):
    await gm(use, "Fokus", on="Ivo")
    draft = Draft(None, Check(None), await group.character("Ivo"), timeframe=3600)
    assert draft.task.time(Grade(success=True)).spent == 2700


@pytest.mark.parametrize(("level", "needed_every"), [(1, "7 days"), (2, "1 day")])
async def test_a_habit_is_kicked_by_a_check_a_day_for_a_week_a_level(
    group, gm, bob, level, needed_every
):
    await bob.bring("Una", traits=[f"Addiction {level} (Grin)"], gear=["Grin"])
    await bob(use, "Grin")
    await gm(wait, needed_every)
    told = await gm(wait, f"{7 * level} days")
    assert told.all(Target)[-1].value == 45 - 10 - 10 * level
    for _ in range(7 * level):
        assert (await group.character("Una")).ego.traits
        told = await told.press("Roll", dice=[10])
    assert ((await group.character("Una")).ego.traits, await states(group, "Una")) == ((), [])


async def test_a_failed_check_starts_the_clean_days_over_and_a_dose_ends_them(group, gm, bob):
    await bob.bring("Una", traits=["Addiction (Grin)"], gear=["Grin"])
    await bob(use, "Grin")
    second = await (await gm(wait, "9 days")).press("Roll", dice=[10])
    assert "Day 2 of 7" in repr(second.events)
    await second.press("Roll", dice=[98])
    assert "Day 1 of 7" in repr((await gm(wait, "1 day")).events)
    await bob(use, "Grin")
    assert await gm.looks(prompts_about, (await group.character("Una")).id) == []
    assert not (await gm(wait, "2 days")).buttons


@pytest.mark.parametrize(("drug", "offered"), [("Phlo", 1), ("Kick", 0)])
async def test_phlo_allows_a_second_vigor_point_on_one_test(group, bob, drug, offered):
    await bob.bring("Una", morph={"model": "Fury"}, skills={"Fray": 40}, gear=[drug], ego_flex=1)
    await bob(use, drug)
    had = (await pools(group, "Una"))["vigor"]
    told = await bob(roll, "Fray", spend=Spend(Use.BOOST), dice=[85])
    assert len(told.buttons) == offered
    if offered:
        result = (await told.press("Flip")).one(TestResult)
        assert (result.roll, result.grade.success) == (58, True)
        assert (await pools(group, "Una"))["vigor"] == had - 2


async def test_nutcracker_cuts_the_stack_off_in_3_hours(gm, bob):
    async def ways_back(table):
        una = await named(table, "Una")
        return [way.label for way in await wakings(table, una.with_morph(damage=999))]

    await bob.bring("Una", morph={"model": "Splicer"})
    await gm(use, "Nutcracker", on="Una")
    await gm(wait, "179 minutes")
    assert "From the stack, remembering the death" in await gm.looks(ways_back)
    assert "as on the stack" not in repr((await gm(wait, "121 minutes")).seen_by(bob).events)
    assert "From the stack, which stops 2 hours short" in await gm.looks(ways_back)
    await gm(wait, "1 hour")
    assert not any("stack" in way for way in await gm.looks(ways_back))
