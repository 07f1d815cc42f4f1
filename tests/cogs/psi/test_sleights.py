"""Using a sleight. Its dice come in order: Psi, the WIL Check, any effect, the Infection Test."""

import pytest

MISS = 98
QUIET = 98  # An Infection Test that the virus fails.
GAMMA = (
    "Block Pain", "Block Skill", "Burst of Clarity", "Deep Scan", "Downtime", "Ego Sense",
    "Empathic Scan", "Implant Skill", "Influence", "Invigorate", "Mindlink", "Neural Hardening",
    "Nightmare", "Pain", "Psi Shield", "Psychic Stab", "Short Circuit", "Spam", "Static",
)  # fmt: skip


@pytest.fixture
async def use(awaken, gm, alice, bob):
    """Hex uses a sleight on Ivo. The GM acts, so that both sides roll at once."""
    await awaken(alice, "Hex", *GAMMA, strain="Stranger", skills={"Guns": 71})
    await bob.bring("Ivo")

    def run(sleight, *dice, target="Ivo", **options):
        aim = {"target": target} if target else {}
        return gm("psi use", *dice, sleight=sleight, character="Hex", **aim, **options)

    return run


async def test_the_target_rolls_their_own_wil_check(use, alice, bob):
    asked = await alice("psi use", 20, sleight="Psychic Stab", target="Ivo")
    assert (await asked.press("Roll", by=alice)).refused
    seen = await asked.press("Roll", by=bob, dice=[MISS, 2, 3, QUIET])
    assert "Hex · Psychic Stab on Ivo: takes hold" in seen.public_text
    assert "Infection Rating 20 → 26" in seen
    assert (await bob.export())["morph"]["damage"] == 5


async def test_the_gm_can_waive_the_wil_check(use, gm, alice):
    asked = await alice("psi use", 20, sleight="Pain", target="Ivo")
    assert "takes hold" in await asked.press("Waive", by=gm, dice=[QUIET])


@pytest.mark.parametrize(
    ("psi", "wil", "verdict", "noticed"),
    [
        (30, MISS, "takes hold", False),
        (30, 20, "takes hold", True),
        (20, 30, "resisted", True),
        (70, MISS, "fails", False),
    ],
)
async def test_the_higher_success_wins(use, psi, wil, verdict, noticed):
    seen = await use("Pain", psi, wil, QUIET)
    assert f"Pain on Ivo: {verdict}" in seen
    assert ("They notice" in seen) is noticed
    assert "Infection Rating 20 → 26" in seen


async def test_a_sleight_with_no_numbers_names_its_page(use):
    assert "see EP2 p. 285" in await use("Pain", 20, MISS, QUIET)


async def test_both_sides_may_spend_moxie(awaken, alice, bob):
    await awaken(alice, "Hex", "Pain", moxie=1)
    await bob.bring("Ivo", morph={"model": "Flat", "pools": {"moxie": 1}})
    asked = await alice("psi use", 82, sleight="Pain", target="Ivo")
    seen = await asked.press("Roll", by=bob, dice=[93])
    seen = await seen.press("Flip to 28", by=alice)
    assert "resisted" in await seen.press("Flip to 39", by=bob, dice=[QUIET])


async def test_moxie_is_offered_on_an_unresisted_test_only_if_it_matters(awaken, alice):
    await awaken(alice, "Hex", "Block Pain", moxie=1)
    assert "fails" in await alice("psi use", 87, QUIET, sleight="Block Pain")
    seen = await alice("psi use", 82, sleight="Block Pain")
    assert "takes hold" in await seen.press("Flip to 28", dice=[QUIET])


@pytest.mark.parametrize(
    ("is_async", "pushed", "point_blank", "close"),
    [(False, False, 2, 10), (True, False, 4, 20), (False, True, 4, 20), (True, True, 6, 30)],
)
async def test_range_limits(use, awaken, cara, is_async, pushed, point_blank, close):
    await awaken(cara, "Io")
    push = {"push": "range"} if pushed else {}
    limits = {point_blank: 70, point_blank + 1: 60, close: 60, close + 1: 50}
    for meters, target in limits.items():
        dice = [MISS, MISS, *([1] if pushed else []), QUIET]
        aim = "Io" if is_async else "Ivo"
        seen = await use("Mindlink", *dice, target=aim, distance=f"{meters} m", **push)
        assert f"Rolled 98 against {target} " in seen


async def test_each_further_2_meters_is_minus_10(use):
    assert "Range 15 m -30" in await use("Pain", MISS, MISS, QUIET, distance="15")


@pytest.mark.parametrize(("melee", "band"), [(20, "Touch +20"), (MISS, "Point-blank +10")])
async def test_a_touch_takes_a_melee_test_and_a_miss_is_point_blank(use, melee, band):
    seen = await use("Pain", melee, MISS, 20, MISS, QUIET, distance="Touch")
    assert "Melee 15 (defaulting) · Touch only +20" in seen
    assert f"Psi 60 · {band}" in seen


async def test_a_target_with_no_sheet_is_a_wil_check(use):
    seen = await use("Psychic Stab", 20, 30, 25, 4, 4, QUIET, target="40", distance="Touch")
    assert "Rolled 25 against 40" in seen
    assert "DV 2d10: [4, 4] = 8" in seen


async def test_a_range_past_the_cap_is_flagged(awaken, alice):
    await awaken(alice, "Far", "Pain")
    for distance, flagged in (("22 m", False), ("23 m", True)):
        seen = await alice(
            "psi use", MISS, MISS, QUIET, sleight="Pain", target="30", distance=distance
        )
        assert ("out of reach" in seen) is flagged


async def test_a_sleight_for_other_minds_never_falls_on_the_async_by_default(awaken, alice):
    await awaken(alice, "Far", "Deep Scan", "Spam", "Ego Sense")
    for sleight in ("Deep Scan", "Spam"):
        assert "Name a target" in await alice("psi use", sleight=sleight)
    assert "takes hold" in await alice("psi use", 20, QUIET, sleight="Ego Sense")


async def test_full_defense_is_plus_30(use):
    assert "Rolled 70 against 75" in await use("Pain", 20, 70, QUIET, defense="full_defense")


async def test_a_willing_target_is_asked_and_does_not_resist(use, alice, bob):
    asked = await alice("psi use", sleight="Mindlink", target="Ivo", defense="willing")
    assert "takes hold" in await asked.press("Agree", by=bob, dice=[20, QUIET])


async def test_a_helpless_target_does_not_resist(use):
    assert "out for 1 turn" in await use("Short Circuit", 20, MISS, QUIET)
    assert "takes hold" in await use("Pain", 20, QUIET)


@pytest.mark.parametrize(
    ("creature", "target"), [("Part-sapient animal", 40), ("Animal", 30), ("Alien", 40)]
)
async def test_other_minds_are_harder(use, creature, target):
    seen = await use("Pain", MISS, MISS, QUIET, target="30", creature=creature)
    assert f"Rolled 98 against {target} " in seen


async def test_a_cyberbrain_is_minus_30_and_a_synth_is_immune(use, cara):
    await cara.bring("Pod", morph={"model": "Basic Pod"})
    await cara.bring("Bot", morph={"model": "Synth"})
    assert "Cyberbrain -30" in await use("Pain", MISS, MISS, QUIET, target="Pod")
    assert "Bot is immune" in await use("Pain", target="Bot")


async def test_a_critical_doubles_the_effect(use, bob):
    await use("Psychic Stab", 22, MISS, 1, 1, QUIET)
    assert (await bob.export())["morph"]["damage"] == 4


async def test_a_critical_failure_hurts_the_async(use, alice):
    await use("Pain", 88, MISS, 3, QUIET)
    assert (await alice.export())["morph"]["damage"] == 3


async def test_a_critical_defense_locks_the_async_out_until_a_recharge(use, alice):
    assert "locked out" in await use("Pain", 50, 11, QUIET)
    assert "locked out of Ivo's mind" in await use("Pain")
    await alice("recharge short", 1)
    assert "takes hold" in await use("Pain", 20, MISS, QUIET)


async def test_a_push_doubles_the_infection_mod_and_does_1d6(use, alice):
    seen = await use("Pain", 20, 30, 4, QUIET, push="power")
    assert "Rolled 30 against 23" in seen
    assert "Infection Rating 20 → 32" in seen
    assert (await alice.export())["morph"]["damage"] == 4


async def test_a_push_for_another_target_is_paid_for_once(use):
    seen = await use("Pain", 20, MISS, 20, 30, 1, QUIET, push="target", also="50")
    assert "Hex · Pain on Ivo: takes hold" in seen.titles
    assert "Hex · Pain: resisted" in seen.titles
    assert "Infection Rating 20 → 32" in seen


@pytest.mark.parametrize(("push", "seconds"), [(None, 9), ("duration", 18)])
async def test_a_temporary_sleight_lasts_a_fifth_of_wil(use, gm, bob, push, seconds):
    pushing, harm = ({"push": push}, [1]) if push else ({}, [])
    await use("Spam", 40, MISS, *harm, QUIET, **pushing)
    await gm("clock advance", by=f"{seconds - 1} seconds")
    assert "Spam -20" in await bob("test", MISS, skill="Fray")
    await gm("clock advance", by="1 second")
    assert "Spam" not in await bob("test", MISS, skill="Fray")


async def test_a_push_for_effect_doubles_it(use, bob):
    await use("Spam", 20, MISS, 1, QUIET, push="effect")
    assert "Spam -20" in await bob("test", MISS, skill="Fray")


async def test_each_sustained_sleight_is_minus_10_to_skill_tests_until_ended(use, alice):
    assert "breaks beyond 20 m" in await use("Deep Scan", 20, MISS, QUIET)
    await use("Mindlink", 20, MISS, QUIET)
    assert "against 51" in await alice("test", MISS, skill="Guns")
    assert "against 45" in await alice("test", MISS, skill="WIL")
    assert list(await alice.suggest("psi end", "sleight", "deep")) == ["Deep Scan on Ivo"]
    assert "Deep Scan on Ivo: ended" in await alice("psi end", sleight="Deep Scan")
    assert "against 61" in await alice("test", MISS, skill="Guns")
    await alice("psi end")
    assert "against 71" in await alice("test", MISS, skill="Guns")
    assert "sustains no sleight" in await alice("psi end")


@pytest.mark.parametrize("fallen", ["Hex", "Ivo"])
async def test_a_sustained_sleight_ends_with_either_mind(use, gm, fallen):
    await use("Deep Scan", 20, MISS, QUIET)
    assert "Deep Scan on Ivo: ended" in await gm("damage take", amount=45, character=fallen)


async def test_nightmare_adds_a_d6_for_each_superior_less_mental_armor(use, awaken, cara):
    await awaken(cara, "Io", "Psi Armor")  # WIL 15 / 3.
    await use("Nightmare", 40, MISS, 3, 3, 4, QUIET, target="Io")
    assert (await cara.export())["stress"] == 5


async def test_psi_shield_is_armor_that_a_push_halves(use, bob):
    await use("Psi Shield", 20, 6, QUIET, defense="willing")
    await use("Psychic Stab", 20, MISS, 4, 4, QUIET)
    assert (await bob.export())["morph"]["damage"] == 2
    await use("Psychic Stab", 20, MISS, 4, 4, 1, QUIET, push="penetration")
    assert (await bob.export())["morph"]["damage"] == 2 + 5


async def test_block_pain_ignores_a_wound_and_one_for_each_superior(use, cara):
    await cara.bring("Io", morph={"model": "Flat", "damage": 18, "wounds": 3})
    await use("Block Pain", 40, QUIET, target="Io", defense="willing")
    assert "1 wound -10" in await cara("test", MISS, skill="Fray")


async def test_a_burst_gives_one_point_at_a_time(use, alice):
    for _ in range(2):
        await use("Burst of Clarity", 20, QUIET, target=None)
    assert (await alice.export())["derived"]["pools"]["insight"] == 1


async def test_a_bonus_that_depends_on_the_story_is_claimed(use, alice, bob):
    claim = {"skill": "Persuade", "extras": "sleight Empathic Scan"}
    assert "not at work" in await alice("test", **claim)
    await use("Empathic Scan", 40, MISS, QUIET)
    assert "Empathic Scan +20" in await alice("test", MISS, **claim)
    assert "only with Social" in await alice("test", **claim | {"skill": "Guns"})
    await use("Neural Hardening", 20, QUIET, defense="willing")
    assert "Hardening +10" in await bob(
        "test", MISS, skill="WIL", extras="sleight Neural Hardening"
    )


async def test_a_skill_is_implanted_at_half_or_blocked(use, bob):
    await use("Implant Skill", 20, MISS, QUIET, detail="Guns")
    assert "against 36" in await bob("test", MISS, skill="Guns")
    await use("Block Skill", 20, MISS, QUIET, detail="Fray")
    assert "can't be used" in await bob("test", MISS, skill="Fray")


async def test_influence_is_a_level_2_behavior(use, bob):
    await use("Influence", 20, MISS, QUIET, detail="not Violence")
    seen = await bob("test", MISS, skill="Guns", extras="thwarted")
    assert "Restricted Behavior 2 (Violence) -20" in seen


async def test_downtime_heals_stress_and_can_pass_on_an_influence(use, cara):
    await cara.bring("Io", stress=10)
    seen = await use("Downtime", 40, 3, 4, QUIET, target="Io", defense="willing")
    assert "Advance clock 4 hours (GM)" in seen.buttons
    assert (await cara.export())["stress"] == 3
    seen = await seen.press("Roll", by=cara, dice=[MISS, 2, 5])
    assert "Io · Enhanced Behavior (Deceit)" in seen


async def test_invigorate_is_a_short_recharge(use, cara):
    await cara.bring("Io", morph={"model": "Flat", "pools": {"vigor": 2}, "spent": {"vigor": 2}})
    seen = await use("Invigorate", 20, 1, QUIET, target="Io", defense="willing")
    assert "Vigor 0 → 1/2" in seen


async def test_scramble_and_static_hinder_sleights(use, awaken, cara):
    await awaken(cara, "Io", "Scramble")
    assert "Scramble -30" in await use("Ego Sense", MISS, MISS, QUIET, target="Io")
    assert "Scramble" not in await use("Mindlink", MISS, MISS, QUIET, target="Io")
    await use("Static", 20, QUIET, target=None)
    assert "Static -30" in await use("Pain", MISS, MISS, QUIET)


async def test_a_hidden_async_shows_only_in_what_the_target_feels(npc, gm, bob):
    await npc("Vex", "Nightmare", alias="A stranger")
    await bob.bring("Ivo")
    await gm("psi use", 30, 20, 1, 2, QUIET, sleight="Nightmare", target="Ivo", character="Vex")
    seen = bob.everything_seen()
    assert "Ivo notices an attempt on their mind" in seen
    assert "Ivo takes 3 stress" in seen
    assert not [word for word in ("Vex", "Nightmare", "Infection") if word in seen]


async def test_a_hidden_targets_nature_is_not_given_away_by_a_refusal(use, npc, alice, gm):
    await npc("Vex", alias="A stranger", morph={"model": "Synth"})
    asked = await alice("psi use", 20, sleight="Pain", target="A stranger")
    assert "immune" not in asked
    seen = await (await gm("pending")).press("Roll", dice=[MISS, QUIET])
    assert "Pain on A stranger: finds no hold" in seen.public_text


@pytest.mark.parametrize(
    ("sleight", "options", "words"),
    [
        ("Aphasia", {}, "they lack the Aphasia sleight"),
        ("Nightmare", {"target": None}, "Name a target"),
        ("Pain", {"distance": "far"}, "whole meters"),
        ("Pain", {"also": "40"}, "takes the push"),
        ("Pain", {"push": "target"}, "Name the further target"),
        ("Pain", {"push": "target", "also": "Ivo"}, "only once"),
        ("Pain", {"push": "duration"}, "no duration"),
        ("Pain", {"moxie": 1}, "has 0 left"),
        ("Pain", {"moxie": 2}, "1 Moxie is enough"),
        ("Implant Skill", {}, "needs the skill"),
        ("Implant Skill", {"detail": "Melee"}, "has no Melee"),
        ("Block Skill", {"detail": "WIL"}, "not a skill"),
    ],
)
async def test_refusals(use, sleight, options, words):
    seen = await use(sleight, **options)
    assert seen.refused
    assert words in seen


@pytest.mark.parametrize(
    ("sheet", "words"),
    [({"level": 1}, "needs Psi 2"), ({"morph": {"model": "Basic Pod"}}, "biological brain")],
)
async def test_psi_gamma_needs_level_2_and_a_biological_brain(awaken, alice, sheet, words):
    await awaken(alice, "Hex", "Pain", **sheet)
    assert words in await alice("psi use", sleight="Pain", target="40")


async def test_status_is_private_and_shows_what_is_running(use, alice, bob):
    await use("Spam", 20, MISS, QUIET)
    seen = await alice("psi status")
    assert not seen.public_text
    assert "Infection Rating 26 (base 20)" in seen
    assert "Spam on Ivo · 9 seconds left" in seen
    assert "not an async" in await bob("psi status")
