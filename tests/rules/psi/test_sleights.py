"""Using a sleight. Its dice come in order: Psi, the WIL Check, any effect, the Infection Test."""

import pytest

from rules.core.base.refusal import Refusal
from rules.identity.psi.attempts import Stance
from rules.identity.psi.harm import PsiStressed
from rules.identity.psi.infection import InfectionRose
from rules.identity.psi.pushes import Push
from rules.identity.psi.ranges import Creature
from rules.identity.psi.resolving import ContactMade, SleightUsed, SleightVerdict
from rules.identity.psi.sleight_effects import SleightEffect
from rules.identity.psi.status import PsiShown, Running, show_psi
from rules.play.checks.check import Modifier
from tests.support.asyncs import QUIET, async_npc, awaken, cast, psi_target, rest, verdict
from tests.support.minds import MISS, everything_seen, modifiers, notices, words
from tests.support.tabletop import refused

WORKS = SleightVerdict.WORKS


def rose(told):
    return told.one(InfectionRose).before, told.one(InfectionRose).after


async def test_the_target_rolls_their_own_wil_check(use, alice, bob):
    asked = await cast(alice, "Psychic Stab", 20, target="Ivo")
    with pytest.raises(Refusal):
        await asked.press("Roll", by=alice)
    told = await asked.press("Roll", by=bob, dice=[MISS, 2, 3, QUIET])
    assert verdict(told.public) is WORKS
    assert rose(told) == (20, 26)
    assert (await bob.export())["morph"]["damage"] == 5


async def test_the_gm_can_waive_the_wil_check(use, gm, alice):
    asked = await cast(alice, "Pain", 20, target="Ivo")
    assert verdict(await asked.press("Waive", by=gm, dice=[QUIET])) is WORKS


@pytest.mark.parametrize(
    ("psi", "wil", "outcome", "noticed"),
    [
        (30, MISS, WORKS, False),
        (30, 20, WORKS, True),
        (20, 30, SleightVerdict.RESISTED, True),
        (70, MISS, SleightVerdict.FAILS, False),
    ],
)
async def test_the_higher_success_wins(use, psi, wil, outcome, noticed):
    told = await use("Pain", psi, wil, QUIET)
    assert (verdict(told), told.one(SleightUsed).defense.grade.success) == (outcome, noticed)
    assert rose(told) == (20, 26)


async def test_a_sleight_with_no_numbers_names_its_page(use):
    assert (await use("Pain", 20, MISS, QUIET)).one(SleightEffect).source == "EP2 p. 285"


async def test_both_sides_may_spend_moxie(alice, bob):
    await awaken(alice, "Hex", "Pain", moxie=1)
    await bob.bring("Ivo", morph={"model": "Flat", "pools": {"moxie": 1}})
    asked = await cast(alice, "Pain", 82, target="Ivo")
    told = await asked.press("Roll", by=bob, dice=[93])
    told = await told.press("Flip to 28", by=alice)
    assert verdict(await told.press("Flip to 39", by=bob, dice=[QUIET])) is SleightVerdict.RESISTED


async def test_moxie_is_offered_on_an_unresisted_test_only_if_it_matters(alice):
    await awaken(alice, "Hex", "Block Pain", moxie=1)
    assert verdict(await cast(alice, "Block Pain", 87, QUIET)) is SleightVerdict.FAILS
    rolled = await cast(alice, "Block Pain", 82)
    assert verdict(await rolled.press("Flip to 28", dice=[QUIET])) is WORKS


@pytest.mark.parametrize(
    ("is_async", "pushed", "point_blank", "close"),
    [(False, False, 2, 10), (True, False, 4, 20), (False, True, 4, 20), (True, True, 6, 30)],
)
async def test_range_limits(use, cara, is_async, pushed, point_blank, close):
    await awaken(cara, "Io")
    said = {"target": "Io" if is_async else "Ivo", "push": Push.RANGE if pushed else None}
    dice = [MISS, MISS, *([1] if pushed else []), QUIET]
    for meters, value in {point_blank: 70, point_blank + 1: 60, close: 60, close + 1: 50}.items():
        told = await use("Mindlink", *dice, distance=f"{meters} m", **said)
        assert psi_target(told).value == value


async def test_each_further_2_meters_is_minus_10(use):
    told = await use("Pain", MISS, MISS, QUIET, distance="15")
    assert modifiers(psi_target(told)) == {"Range 15 m": -30}


@pytest.mark.parametrize(("die", "band"), [(20, {"Touch": 20}), (MISS, {"Point-blank": 10})])
async def test_a_touch_takes_a_melee_test_and_a_miss_is_point_blank(use, die, band):
    told = await use("Pain", die, MISS, 20, MISS, QUIET, distance="Touch")
    melee, psi = told.one(ContactMade).test.target, psi_target(told)
    assert (melee.base, melee.defaulting) == (Modifier("Melee", 15), True)
    assert modifiers(melee) == {"Touch only": 20}
    assert (psi.base, modifiers(psi)) == (Modifier("Psi", 60), band)


async def test_a_target_with_no_sheet_is_a_wil_check(use):
    told = await use("Psychic Stab", 20, 30, 25, 4, 4, QUIET, target="40", distance="Touch")
    used = told.one(SleightUsed)
    assert (used.defense.roll, used.defense.target.value) == (25, 40)
    assert (used.working.dice.notation, used.working.points) == ("2d10", 8)


async def test_a_range_past_the_cap_is_flagged(use):
    for distance, flagged in (("22 m", False), ("23 m", True)):
        told = await use("Pain", MISS, MISS, QUIET, target="30", distance=distance)
        assert ("out of reach" in words(told)) is flagged


async def test_a_sleight_for_other_minds_never_falls_on_the_async_by_default(use, alice):
    for sleight in ("Deep Scan", "Spam"):
        with refused("Name a target"):
            await cast(alice, sleight)
    assert verdict(await cast(alice, "Ego Sense", 20, QUIET)) is WORKS


async def test_full_defense_is_plus_30(use):
    told = await use("Pain", 20, 70, QUIET, stance=Stance.FULL_DEFENSE)
    assert told.one(SleightUsed).defense.target.value == 75


async def test_a_willing_target_is_asked_and_does_not_resist(use, alice, bob):
    asked = await cast(alice, "Mindlink", target="Ivo", stance=Stance.WILLING)
    assert verdict(await asked.press("Agree", by=bob, dice=[20, QUIET])) is WORKS


async def test_a_helpless_target_does_not_resist(use):
    assert (await use("Short Circuit", 20, MISS, QUIET)).one(SleightEffect).value == 1
    assert verdict(await use("Pain", 20, QUIET)) is WORKS


@pytest.mark.parametrize(
    ("creature", "value"),
    [(Creature.PART_SAPIENT, 40), (Creature.ANIMAL, 30), (Creature.ALIEN, 40)],
)
async def test_other_minds_are_harder(use, creature, value):
    told = await use("Pain", MISS, MISS, QUIET, target="30", creature=creature)
    assert psi_target(told).value == value


async def test_a_cyberbrain_is_minus_30_and_a_synth_is_immune(use, cara):
    await cara.bring("Pod", morph={"model": "Basic Pod"})
    await cara.bring("Bot", morph={"model": "Synth"})
    told = await use("Pain", MISS, MISS, QUIET, target="Pod")
    assert modifiers(psi_target(told))["Cyberbrain"] == -30
    with refused("Bot is immune"):
        await use("Pain", target="Bot")


async def test_a_critical_doubles_the_effect(use, bob):
    await use("Psychic Stab", 22, MISS, 1, 1, QUIET)
    assert (await bob.export())["morph"]["damage"] == 4


async def test_a_critical_failure_hurts_the_async(use, alice):
    await use("Pain", 88, MISS, 3, QUIET)
    assert (await alice.export())["morph"]["damage"] == 3


async def test_a_critical_defense_locks_the_async_out_until_a_recharge(use, alice):
    assert verdict(await use("Pain", 50, 11, QUIET)) is SleightVerdict.LOCKED_OUT
    with refused("locked out of Ivo's mind"):
        await use("Pain")
    await alice.acts(rest, dice=[1])
    assert verdict(await use("Pain", 20, MISS, QUIET)) is WORKS


async def test_a_push_doubles_the_infection_mod_and_does_1d6(use, alice):
    told = await use("Pain", 20, 30, 4, QUIET, push=Push.POWER)
    assert told.one(SleightUsed).defense.target.value == 23
    assert rose(told) == (20, 32)
    assert (await alice.export())["morph"]["damage"] == 4


async def test_a_push_for_another_target_is_paid_for_once(use):
    told = await use("Pain", 20, MISS, 30, 1, QUIET, push=Push.TARGET, also="50")
    first, second = told.all(SleightUsed)
    assert (first.target.name, first.verdict) == ("Ivo", WORKS)
    assert (second.target, second.verdict) == (None, SleightVerdict.RESISTED)
    assert rose(told) == (20, 32)


async def test_a_hidden_async_shows_only_in_what_the_target_feels(gm, bob):
    await async_npc(gm, "Vex", "Nightmare", alias="A stranger")
    await bob.bring("Ivo")
    told = await cast(gm, "Nightmare", 30, 20, 1, 2, QUIET, target="Ivo", character="Vex")
    assert "Ivo notices an attempt on their mind" in notices(told.seen_by(bob))
    assert told.seen_by(bob).one(PsiStressed).strain.points == 3
    seen = everything_seen(bob)
    assert not [word for word in ("vex", "nightmare", "infection") if word in seen]


async def test_a_hidden_targets_nature_is_not_given_away_by_a_refusal(use, alice, gm):
    await async_npc(gm, "Vex", alias="A stranger", morph={"model": "Synth"})
    told = await cast(alice, "Pain", 20, MISS, QUIET, target="A stranger")
    assert "immune" not in words(told)
    used = told.public.one(SleightUsed)
    assert (used.target.name, used.verdict) == ("A stranger", SleightVerdict.NO_HOLD)


@pytest.mark.parametrize(
    ("sleight", "said", "cause"),
    [
        ("Aphasia", {}, "they lack the Aphasia sleight"),
        ("Nightmare", {"target": None}, "Name a target"),
        ("Pain", {"distance": "far"}, "whole meters"),
        ("Pain", {"also": "40"}, "takes the push"),
        ("Pain", {"push": Push.TARGET}, "Name the further target"),
        ("Pain", {"push": Push.TARGET, "also": "Ivo"}, "only once"),
        ("Pain", {"push": Push.DURATION}, "no duration"),
        ("Pain", {"moxie": 1}, "has 0 left"),
        ("Pain", {"moxie": 2}, "1 Moxie is enough"),
        ("Implant Skill", {}, "needs the skill"),
        ("Implant Skill", {"detail": "Melee"}, "has no Melee"),
        ("Block Skill", {"detail": "WIL"}, "not a skill"),
    ],
)
async def test_refusals(use, sleight, said, cause):
    with refused(cause):
        await use(sleight, **said)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [({"level": 1}, "needs Psi 2"), ({"morph": {"model": "Basic Pod"}}, "biological brain")],
)
async def test_psi_gamma_needs_level_2_and_a_biological_brain(alice, sheet, cause):
    await awaken(alice, "Hex", "Pain", **sheet)
    with refused(cause):
        await cast(alice, "Pain", target="40")


async def test_status_is_private_and_shows_what_is_running(use, alice, bob):
    await use("Spam", 20, MISS, QUIET)
    told = await alice.acts(show_psi)
    assert not told.public.events
    shown = told.one(PsiShown)
    assert (shown.rating, shown.base) == (26, 20)
    assert shown.running == (Running("Spam on Ivo", sustained=False, left=9),)
    with refused("not an async"):
        await bob.acts(show_psi)
