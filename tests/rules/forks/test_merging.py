"""Merging a fork back into its family."""

import pytest

from rules.core.base.durations import DAY, HOUR, MINUTE, WEEK
from rules.core.characters.ego import Loss, Skill, Trait
from rules.core.characters.terms import ForkKind
from rules.core.engine.events import Notice, SecretRoll, Visibility
from rules.core.engine.prompts import waiting
from rules.identity.forks.gains import Baggage
from rules.identity.forks.merge_plan import MergeForecast, Separation
from rules.identity.forks.merge_table import Prospect, Terms, Toll
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.uniting import Merged
from rules.play.checks.check import Target
from rules.play.checks.flow import TestAsked
from rules.play.health.stress import Strain
from rules.play.sheets.membership import offer_deletion, use
from rules.table.campaign.gms import set_options
from tests.support.moves import advance, award, back_up, fork, fork_party, roll, set_field
from tests.support.tabletop import refused

STEADY = {"aptitudes": {"wil": 30}}  # Trauma Threshold 12, Lucidity 60.


@pytest.fixture
async def twins(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, traits=["Enemy (Ozma)"], **STEADY)
    await alice(fork, "Twin")


def toll(told):
    """The stress and the memory loss of a merge."""
    merged = told.one(Merged)
    return merged.strain.points, merged.loss


@pytest.mark.parametrize(
    ("apart", "dice", "target", "stress", "loss"),
    [
        ("1 day", [20], 60, 0, Loss.NONE),
        ("3 days", [20, 5], 50, 3, Loss.NONE),
        ("2 weeks", [38, 4], 40, 4, Loss.NONE),
        ("2 weeks", [52, 7, 3], 40, 10, Loss.MODERATE),
        ("2 weeks", [81, 7], 40, 7, Loss.MINOR),
        ("3 months", [31, 1, 2, 3, 4], 30, 10, Loss.MAJOR),
        ("3 months", [22], 30, 0, Loss.MODERATE),
        ("3 months", [88, 4, 5], 30, 9, Loss.MODERATE),
    ],
)
async def test_the_worked_merges(twins, alice, merge, apart, dice, target, stress, loss):
    merged = (await merge(*dice, surgeon_skill=60, apart=apart)).one(Merged)
    assert (merged.test.target.value, merged.loss) == (target, loss)
    sheet = await alice.export()
    assert sheet["stress"] == stress
    assert ("Neural Damage (psychosurgery)" in sheet["traits"]) == (dice[0] == 88)


async def test_with_no_surgeon_the_clinic_operates_and_says_so(twins, gm, alice):
    forecast = (await alice(offer_merge, "Twin")).one(MergeForecast)
    assert (forecast.at_clinic, forecast.target.base.value) == (True, 60)
    assert (forecast.separation.by_clock, forecast.separation.seconds) == (True, 0)
    await gm(set_options, 45, None)
    assert (await alice(offer_merge, "Twin")).one(Target).base.value == 45


async def test_the_forecast_lists_every_outcome_with_its_odds(twins, alice):
    told = await alice(offer_merge, "Twin", surgeon_skill=60, apart="2 weeks")
    # Target 40. Doubles up to 33 are 4 rolls; 34-40 are 7; 01-32 less 11 and 22 are 30;
    # 67-98 less 77 and 88 are 30; 41-65 less 44 and 55 are 23; 44 to 99 by elevens are 6.
    assert {p.grade.label: (p.chance, p.toll) for p in told.all(Prospect)} == {
        "critical success": (4, Toll("", Loss.MINOR)),
        "1 superior success": (7, Toll("1d6", Loss.NONE)),
        "success": (30, Toll("1d6", Loss.MINOR)),
        "failure": (30, Toll("1d10", Loss.MINOR)),
        "1 superior failure": (23, Toll("1d10+1d6", Loss.MODERATE)),
        "critical failure": (6, Toll("1d10", Loss.MINOR, scars=True)),
    }


async def test_what_the_fork_suffered_comes_across_and_what_it_learned_does_not(alice, merge):
    await alice.bring("Ivo", skills={"Guns": 50}, stress=5, **STEADY)
    await alice(fork, "Twin")
    for change in (("Stress", "+13"), ("Traumas", "1"), ("Trait", "Bad Luck"), ("Guns", "60")):
        await alice(set_field, *change, "Twin")
    told = await merge(20)
    assert told.one(Baggage) == Baggage(13, 1, (Trait("Bad Luck"),))
    assert TestAsked not in told
    sheet = await alice.export()
    assert (sheet["stress"], sheet["traumas"], sheet["traits"]) == (18, 1, ["Bad Luck"])
    assert sheet["skills"]["Guns"] == 50


async def test_carried_stress_alone_can_reach_lucidity(twins, alice, merge):
    await alice(set_field, "Stress", "40", "Twin")
    await alice(set_field, "Stress", "20")
    assert (await merge(20, 3)).one(Strain).breakdown_hours == 3


async def test_the_merges_own_stress_is_one_source_and_calls_for_a_trauma_check(twins, merge):
    told = await merge(81, 6, 7, apart="2 months")
    assert (told.one(Strain).points, told.one(Strain).traumas) == (13, 1)
    assert told.one(TestAsked).target.title == "Trauma check"


async def test_memory_loss_stays_on_the_sheet_and_hinders_recall(twins, alice, merge, sheet):
    await merge(22, apart="3 months")
    (lost,) = (await sheet(alice)).memory_losses
    assert (lost.of, lost.loss, lost.loss.recall) == ("Twin", Loss.MODERATE, -20)
    assert (await alice(roll, "COG", extras="recall Twin", dice=[10])).one(Target).value == 25


async def test_the_active_character_follows_the_merge(twins, alice, merge):
    await alice.bring("Other")
    await alice(use, "Twin", pin=False)
    await merge(20)
    assert (await alice.export())["name"] == "Ivo"


async def test_living_forks_of_a_merged_fork_become_the_survivors(twins, gm, alice, merge):
    await alice(set_field, "Stress", "5", "Twin")
    await gm(advance, "1 day")
    await alice(fork, "Third", "Twin")
    await merge(20)
    await gm(advance, "1 hour")
    assert (await merge(20, fork="Third")).one(Separation).seconds == HOUR
    assert (await alice.export())["stress"] == 5


async def test_a_grandchild_is_timed_from_when_its_line_left(twins, gm, alice):
    await gm(advance, "6 days")
    await alice(fork, "Third", "Twin")
    await gm(advance, "2 days")
    assert (await alice(offer_merge, "Third", "Ivo")).one(Separation).seconds == 8 * DAY
    assert (await alice(offer_merge, "Third")).one(Separation).seconds == 2 * DAY


async def test_a_betas_caps_never_lower_the_survivor(alice, merge):
    await alice.bring("Ivo", skills={"Guns": 80}, ego_flex=3, traits=["Psi 2"])
    before = await alice.export()
    await alice(fork, "Twin", kind=ForkKind.BETA, dice=[20])
    await merge(20)
    assert await alice.export() == before


@pytest.mark.parametrize(
    ("die", "whose"), [(2, ["Twin"]), (3, ["Late"]), (4, ["Late"]), (5, ["Twin", "Late"])]
)
async def test_non_primary_forks_of_two_weeks_and_one_are_four_apart(
    twins, gm, alice, merge, die, whose
):
    await gm(advance, "1 week")
    await alice(fork, "Late")
    await gm(advance, "1 week")
    merged = (await merge(20, 1, die, into="Late")).one(Merged)
    assert (merged.separation.seconds, merged.separation.ages) == (4 * WEEK, (2 * WEEK, WEEK))
    assert [who.name for who in merged.memories] == whose


async def test_the_die_for_whose_memories_is_rolled_only_when_there_is_loss(twins, alice, merge):
    await alice(fork, "Late")
    merged = (await merge(20, into="Late")).one(Merged)
    assert (merged.loss, merged.die) == (Loss.NONE, None)


async def test_the_psychosurgery_modifiers(alice):
    await alice.bring("Ivo", profile={"background": "Uplift"}, **STEADY)
    await alice(fork, "Twin")
    told = await alice(offer_merge, "Twin", surgeon_skill=80, modifier=10)
    told = await told.choose("Poor", "Safeties", "Accelerated")
    assert told.one(Target).value == 40  # 80 - 30 + 20 - 20 - 20 + 10
    told = await told.press("Merge", dice=[20, 6])
    assert (told.one(Strain).points, told.takes) == (6, MINUTE)


@pytest.mark.parametrize(
    ("trait", "apart", "dice", "stress", "loss"),
    [
        ("Divergent Personality", "1 day", [20, 5], 3, Loss.NONE),
        ("Merging Mastery", "3 months", [81, 1, 1], 2, Loss.NONE),
        ("Merging Mastery", "3 months", [88, 1, 1], 2, Loss.MINOR),
        ("Ego Plasticity (Merging)", "2 weeks", [52], 0, Loss.MODERATE),
        ("Ego Plasticity (Memory edit)", "2 weeks", [81, 7], 7, Loss.MINOR),
        ("Ego Plasticity 2", "2 weeks", [88, 7], 7, Loss.MINOR),
        ("Messy Mind", "1 day", [20], 2, Loss.NONE),
        ("Messy Mind", "1 day", [81, 3, 4], 7, Loss.NONE),
    ],
)
async def test_traits_that_alter_merging(alice, merge, trait, apart, dice, stress, loss):
    await alice.bring("Ivo", traits=[trait], **STEADY)
    await alice(fork, "Twin")
    assert toll(await merge(*dice, apart=apart)) == (stress, loss)


async def test_another_players_surgeon_rolls_with_their_own_modifiers_and_pools(twins, alice, bob):
    skills = {"Medicine: Psychosurgery": 70}
    await bob.bring("Doc", skills=skills, traumas=1, morph={"model": "Menton"})
    told = await alice(offer_merge, "Twin", surgeon="Doc", apart="2 weeks")
    assert told.one(Target).value == 40
    with refused("Doc's player then rolls"):
        await told.press("With +20")
    asked = await told.press("Merge")
    with refused("not yours"):
        await asked.press("Roll")
    rolled = await asked.press("Roll", by=bob, dice=[83])
    with refused("not settled"):
        await alice(offer_merge, "Twin")
    assert toll(await rolled.press("Flip to 38 (Insight)", dice=[2])) == (2, Loss.NONE)


async def test_ones_own_surgeon_can_spend_before_the_roll(twins, alice):
    await alice.bring("Doc", skills={"Medicine: Psychosurgery": 50}, morph={"model": "Menton"})
    told = await alice(offer_merge, "Twin", surgeon="Doc")
    assert (await told.press("With +20 (Insight)", dice=[69])).one(Target).value == 70


async def test_the_gm_can_waive_the_surgeons_test(twins, gm, bob, merge):
    await bob.bring("Doc")
    asked = await merge(surgeon="Doc", apart="3 months")
    assert toll(await asked.press("Waive", by=gm)) == (0, Loss.NONE)


async def test_anothers_fork_merges_only_with_their_consent(alice, bob, cara, merge):
    await alice.bring("Ivo")
    await alice(fork_party, bob)
    told = await alice(offer_merge, "Ivo (Bob)")
    with refused("not yours"):
        await told.press("Merge", by=bob)
    asked = await told.press("Merge")
    with refused("not yours"):
        await asked.press("Agree")
    assert Merged not in await asked.press("Decline", by=bob)
    with refused("Neither"):
        await cara(offer_merge, "Ivo (Bob)")
    asked = await merge(fork="Ivo (Bob)")
    assert (await asked.press("Agree", by=bob, dice=[20])).one(Merged).into.name == "Ivo"


async def test_a_forecast_that_no_longer_holds_is_shown_afresh(twins, gm, alice):
    told = await alice(offer_merge, "Twin")
    await gm(advance, "3 days")
    told = await told.press("Merge")
    assert [type(event) for event in told.events] == [Notice, MergeForecast]
    assert (await told.press("Merge", dice=[20, 1])).one(Target).value == 50


async def test_a_blind_merge_reaches_the_sheet_only_when_the_gm_accepts(twins, gm, alice, sheet):
    forecast = await gm(offer_merge, "Twin", visibility=Visibility.BLIND)
    rolled = await forecast.press("Merge", dice=[81])
    assert not (await sheet(alice, "Twin")).stored
    accepted = await rolled.press("Accept", dice=[4])
    assert (await alice.export())["stress"] == 4
    for told in (forecast, rolled, accepted):
        assert all(isinstance(event, SecretRoll) for event in told.seen_by(alice).events)


@pytest.fixture
async def advanced(twins, alice):
    for field, value in (
        ("REF", "+1"),
        ("Guns", "+7 (Pistols)"),
        ("Infosec", "20"),
        ("Trait", "Composure"),
        ("Trait", "remove Enemy"),
    ):
        await alice(set_field, field, value, "Twin")


async def test_advancements_are_found_and_priced(advanced, alice):
    lost = (await alice(offer_merge, "Twin")).one(MergeForecast).lost
    assert [(gain.label, gain.cp) for gain in lost] == [
        ("REF +1", 1),
        ("Guns +7", 2),
        ("Guns (Pistols)", 1),
        ("Infosec +5", 1),
        ("Composure", 2),
        ("Rid of Enemy (Ozma)", 2),
    ]


async def test_kept_advancements_cost_modifier_stress_and_rez(advanced, gm, alice):
    await gm(award, 1, "Ivo")
    told = await (await alice(offer_merge, "Twin")).choose("REF", "Guns +7")
    forecast = told.one(MergeForecast)
    assert (forecast.terms.cp, forecast.target.value, forecast.rez) == (3, 60 - 30, 1)
    assert (await told.press("Merge", dice=[20])).one(Merged).rez == (1, -2)
    sheet = await alice.export()
    assert (sheet["aptitudes"]["ref"], sheet["skills"], sheet["stress"]) == (16, {"Guns": 58}, 3)
    await gm(award, 3, "Ivo")
    assert (await alice.export())["rez"] == 1


async def test_every_kind_of_advancement_transfers(advanced, group, alice):
    told = await alice(offer_merge, "Twin", surgeon_skill=90)
    await (await told.choose("Guns (", "Infosec", "Composure", "Rid of")).press("Merge", dice=[20])
    assert (await alice.export())["traits"] == ["Composure"]
    skills = (await group.character("Ivo")).ego.skills
    assert skills == {"Guns": Skill(50, "Pistols"), "Infosec": Skill(20)}


async def test_on_a_failure_advancements_cost_stress_and_no_rez(advanced, alice):
    told = await (await alice(offer_merge, "Twin")).choose("Guns +7")
    await told.press("Merge", dice=[81, 4])
    sheet = await alice.export()
    assert (sheet["skills"], sheet["stress"], sheet.get("rez", 0)) == ({"Guns": 50}, 6, 0)


async def test_more_advancements_than_one_menu_holds(twins, alice):
    for number in range(27):
        await alice(set_field, f"Know: Topic {number:02}", "20", "Twin")
    told = await (await alice(offer_merge, "Twin")).choose("Know: Topic 00")
    assert len([option for option in told.options if option.startswith("Know")]) <= 25
    told = await (await told.press("More")).choose("Know: Topic 26")
    assert told.one(Terms).cp == 2


async def test_the_gm_can_drop_a_trait_in_the_forecast(twins, gm, alice):
    await alice(set_field, "Trait", "Bad Luck", "Twin")
    told = await alice(offer_merge, "Twin")
    with refused("Only a GM"):
        await told.choose("Bad Luck")
    await (await told.choose("Bad Luck", by=gm)).press("Merge", by=alice, dice=[20])
    assert "Bad Luck" not in (await alice.export())["traits"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"fork": "Twin", "into": "Twin"}, "can't merge with themself"),
        ({"fork": "Spare"}, "in storage"),
        ({"fork": "Twin", "into": "Spare"}, "in storage"),
        ({"fork": "Gone"}, "has been merged"),
        ({"fork": "Twin", "into": "Stranger"}, "/merge egos"),
        ({"fork": "Stranger"}, "/merge egos"),
        ({"fork": "Ivo", "into": "Twin"}, "other way round"),
        ({"fork": "Twin", "surgeon": "Ivo"}, "can't operate on themself"),
        ({"fork": "Twin", "surgeon": "Stranger", "surgeon_skill": 50}, "not both"),
        ({"fork": "Twin", "apart": "soon"}, "a number or dice and a unit"),
    ],
)
async def test_refusals_change_nothing(twins, group, alice, merge, options, reason):
    await alice(back_up, "Spare")
    await alice(fork, "Gone")
    await merge(20, fork="Gone")
    await alice.bring("Stranger")
    before = await group.state()
    with refused(reason):
        await alice(offer_merge, **options)
    assert await group.state() == before


async def test_merge_acts_once_and_not_after_either_ego_has_gone(twins, group, alice):
    first, again = await alice(offer_merge, "Twin"), await alice.pending()
    other = await alice(offer_merge, "Twin")
    await first.press("Merge", dice=[20])
    await alice(fork, "Late")
    late = await alice(offer_merge, "Late")
    await (await alice(offer_deletion, "Ivo")).press("Delete")
    before = await group.state()
    for stale in (again, other, late):
        with refused("settled already"):
            await stale.press("Merge")
    assert await group.state() == before


async def test_a_forecast_can_be_cancelled(twins, alice):
    assert Merged not in await (await alice(offer_merge, "Twin")).press("Cancel")
    assert not await alice.looks(waiting)
