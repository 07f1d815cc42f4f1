"""Merging two different egos into a composite."""

import pytest

from rules.core.base.durations import DAY
from rules.core.characters.terms import ForkKind
from rules.core.engine.consent import ConsentAsked
from rules.identity.forks.blending import EgoPart, Line
from rules.identity.forks.composites import EgosBlended, EgosShattered
from rules.identity.forks.different_egos import EgoMergeForecast, SurgeonSought, call_ego_merge
from rules.identity.forks.forking import Forked
from rules.identity.forks.merge_table import Prospect, Toll
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.storage import Shelved, list_stored
from rules.play.checks.check import Modifier, Target
from rules.play.checks.flow import TestAsked
from rules.play.health.stress import Strain
from rules.play.rep.favors import FavorSpent
from tests.support.moves import activate, advance, back_up, fork, roll
from tests.support.tabletop import refused

APTITUDES = ("cog", "int", "ref", "sav", "som", "wil")


@pytest.fixture
async def pair(alice, bob):
    await alice.bring(
        "Ivo",
        aptitudes=dict.fromkeys(APTITUDES, 30),
        skills={"Guns": 70, "Melee": 81},
        ego_flex=0,
        rep={"g-rep": 70},
        traits=["Resources 1", "Bad Luck"],
        motivations=["+Wealth", "+Fame"],
        languages=["Hindi"],
        stress=2,
        traumas=1,
        rez=4,
    )
    await bob.bring(
        "Mara",
        aptitudes=dict.fromkeys(APTITUDES, 25),
        skills={"Guns": 45, "Psi": 40},
        ego_flex=3,
        traits=["Resources 3", "Psi 2"],
        psi={"strain": "Beast", "sleights": ["Grok"]},
        motivations=["+Wealth"],
        languages=["Hindi", "Mohawk"],
        stress=7,
        morph={"model": "Fury"},
    )


def steps(die, memories=(62, 0), stress=(1, 1, 1, 1, 1)):
    """Six aptitudes, three skills, three traits, a motivation, a language, a sleight and Flex."""
    return [die] * 16 + [*memories, *stress]


async def blend(gm, *dice):
    told = await gm(call_ego_merge, "Ivo", "Mara", surgeon_skill=140)
    return await told.press("Merge", dice=dice)


def memories(told):
    return {line.name: line.result for line in told.all(Line) if line.part is EgoPart.MEMORY}


@pytest.mark.parametrize(
    ("die", "aptitude", "skills", "flex", "kept"),
    [
        (1, 25, {"Guns": 45}, 0, False),
        (2, 25, {"Guns": 45}, 0, False),
        (3, 28, {"Guns": 58, "Melee": 41}, 2, False),  # Psi 20 is below its aptitude.
        (4, 28, {"Guns": 58, "Melee": 41}, 2, True),
        (5, 30, {"Guns": 70, "Melee": 81, "Psi": 40}, 3, True),
        (6, 30, {"Guns": 70, "Melee": 81, "Psi": 40}, 3, True),
    ],
)
async def test_each_face_of_the_d6_in_each_step(pair, gm, alice, die, aptitude, skills, flex, kept):
    told = await blend(gm, 20, *steps(die))
    sheet = await alice.export()
    assert sheet["aptitudes"] == dict.fromkeys(APTITUDES, aptitude)
    assert (sheet["skills"], sheet["ego_flex"]) == (skills, flex)
    traits = ["Resources 3", "Bad Luck", "Psi 2"] if kept else ["Resources"]
    assert sheet["traits"] == [*traits, "Mental Disorder (Disassociative Personality Disorder)"]
    assert sheet["motivations"] == ["+Wealth", "+Fame"][: 1 + kept]
    assert sheet["languages"] == ["Hindi", "Mohawk"][: 1 + kept]
    assert sheet.get("psi", {}).get("sleights", []) == ["Grok"][:kept]
    assert told.one(EgosBlended).psi_lost != kept
    assert sheet["derived"]["lucidity"] == 2 * aptitude


async def test_losing_psi_loses_a_sleight_that_was_kept(pair, gm, alice):
    dice = steps(6)
    dice[11] = 1
    await blend(gm, 20, *dice)
    assert not (await alice.export()).get("psi", {}).get("sleights")


async def test_the_composite_keeps_the_firsts_place_and_both_originals_are_stored(
    pair, gm, alice, bob
):
    before = await alice.export()
    await blend(gm, 20, *steps(1))
    sheet = await alice.export()
    assert (sheet["name"], sheet["morph"]["model"]) == ("Ivo", "Flat")
    assert (sheet["rep"], sheet["rez"]) == ({"g-rep": 70}, 4)
    assert (sheet["stress"], sheet["traumas"]) == (7 + 5, 1)
    assert (await alice.export("Ivo (before the merge)"))["skills"] == before["skills"]
    woken = (await bob(activate, "Mara", morph="Fury")).one(Forked)
    assert (woken.forks[0].name, woken.morph) == ("Mara 2", "Fury")


async def test_the_composite_is_at_minus_ten_for_a_week(pair, gm, alice):
    await blend(gm, 20, *steps(6))
    await gm(advance, "6 days 23 hours")
    penalty = Modifier("New composite", -10)
    assert penalty in (await alice(roll, "Guns", dice=[0])).one(Target).modifiers
    await gm(advance, "1 hour")
    assert penalty not in (await alice(roll, "Guns", dice=[0])).one(Target).modifiers


async def test_the_outcome_compares_both_egos_with_each_die(pair, gm):
    told = await blend(gm, 20, *steps(4))
    assert {
        (line.name, line.first, line.second, line.die, line.result) for line in told.all(Line)
    } >= {
        ("COG", 30, 25, 4, 28),
        ("Ego Flex", 0, 3, 4, 2),
        ("Guns", 70, 45, 4, 58),
        ("Melee", 81, 0, 4, 41),
        ("Psi", 0, 40, 4, 0),
        ("Resources", 1, 3, 4, 3),
        ("+Wealth", 1, 1, None, 1),
        ("+Fame", 1, 0, 4, 1),
    }
    assert memories(told) == {"Ivo": 62, "Mara": 0}


async def test_a_critical_success_takes_no_stress(pair, gm, alice):
    await blend(gm, 22, *steps(1, stress=()))
    assert (await alice.export())["stress"] == 7


async def test_superiors_buy_picks_before_the_stress_is_applied(pair, gm, alice):
    told = await blend(gm, 70, *steps(1, stress=(3, 3, 3, 3, 3)))
    assert told.one(EgosBlended).picks == 2
    assert (await alice.export())["stress"] == 2
    told = await (await told.choose("Melee", by=alice)).press("Halve")
    assert told.one(EgosBlended).stress == 8
    sheet = await alice.export()
    assert (sheet["skills"]["Melee"], sheet["stress"]) == (81, 15)


async def test_picks_remove_a_negative_trait_and_restore_memories(pair, gm, alice):
    told = await blend(gm, 70, *steps(6))
    told = await (await told.choose("Bad Luck", menu="Remove")).choose("Mara", menu="Restore")
    assert memories(told)["Mara"] == 100
    assert "Bad Luck" not in (await alice.export())["traits"]


async def test_picks_left_lying_go_on_the_stress(pair, gm, alice):
    await blend(gm, 40, *steps(1, stress=(2, 2, 2, 2, 2)))
    with refused("not settled"):
        await gm(call_ego_merge, "Ivo", "Mara")
    await gm(advance, "1 minute")
    assert (await alice.export())["stress"] == 7 + 5


async def test_a_failure_leaves_a_gamma_npc(pair, group, gm, alice):
    assert EgosShattered in await blend(gm, 81)
    ego = (await group.character("Ivo")).ego
    assert (ego.owner, ego.kind) == (None, ForkKind.GAMMA)
    stored = (await alice(list_stored)).all(Shelved)
    assert [ego.who.name for ego in stored] == ["Ivo (before the merge)"]


async def test_players_need_the_favor_and_both_owners(pair, alice, bob):
    told = await alice(call_ego_merge, "Ivo", "Mara", surgeon_skill=80)
    assert told.one(Target).value == 20
    assert sum(p.chance for p in told.all(Prospect) if not p.grade.success) == 79
    for label in ("Merge", "Waive"):
        with refused("Only a GM"):
            await told.press(label)
    told = await told.press("Find a surgeon", dice=[30])
    search = told.one(SurgeonSought).test
    assert search.target.value == 30  # g-rep 70, Major -30, a trauma -10
    assert (search.grade.success, told.takes) == (True, 10 * DAY)
    asked = await told.press("Merge")
    assert asked.one(ConsentAsked).who.name == "Mara"
    assert (await asked.press("Agree", by=bob, dice=[20, *steps(6)])).one(EgosBlended).strain


@pytest.mark.parametrize(("roll", "spent"), [(81, False), (88, True)])
async def test_a_failed_search_spends_the_favor_only_if_critical(pair, alice, roll, spent):
    told = await (await alice(call_ego_merge, "Ivo", "Mara")).press("Find", dice=[roll])
    assert not told.one(SurgeonSought).test.grade.success
    assert (FavorSpent in told) is spent
    assert (told.buttons, told.takes) == ([], 0)


async def test_the_gm_can_waive_the_favor(pair, gm, alice):
    told = await (await alice(call_ego_merge, "Ivo", "Mara")).choose("Safeties")
    told = await told.press("Waive", by=gm)
    assert "5d6+1d6" in [toll.stress for toll in told.all(Toll)]
    assert (await told.press("Merge", by=alice)).one(ConsentAsked).who.name == "Mara"


async def test_it_is_offered_for_forks_more_than_a_year_apart(gm, alice):
    await alice.bring("Ivo")
    await alice(fork, "Twin")
    await gm(advance, "1 year")
    assert "Treat as different egos" not in (await alice(offer_merge, "Twin")).buttons
    with refused("/merge fork"):
        await alice(call_ego_merge, "Ivo", "Twin")
    await gm(advance, "1 day")
    told = await (await alice(offer_merge, "Twin")).press("Treat as different egos")
    forecast = told.one(EgoMergeForecast)
    assert (forecast.first.name, forecast.second.name) == ("Ivo", "Twin")


async def test_an_ego_is_not_merged_with_itself_or_by_an_outsider(pair, alice, cara):
    with refused("themself"):
        await alice(call_ego_merge, "Ivo", "Ivo")
    with refused("Neither"):
        await cara(call_ego_merge, "Ivo", "Mara")


async def test_a_stored_or_merged_ego_is_refused(pair, group, gm, alice, merge):
    await alice(back_up, "Spare")
    await alice(fork, "Gone")
    await merge(20, fork="Gone")
    before = await group.state()
    with refused("in storage"):
        await gm(call_ego_merge, "Mara", "Spare")
    with refused("has been merged"):
        await gm(call_ego_merge, "Gone", "Mara")
    assert await group.state() == before


async def test_nothing_shortens_the_ten_days(pair, gm):
    told = await gm(call_ego_merge, "Ivo", "Mara")
    assert (told.options, told.takes) == (["Poor preparation", "Safeties off"], 10 * DAY)


async def test_no_pick_is_wasted_on_a_sleight_while_psi_is_lost(pair, gm):
    dice = steps(1)
    dice[8] = 6  # The Psi skill stays, so the Psi that can be restored is the trait.
    told = await blend(gm, 70, *dice)
    assert "Grok" not in told.options
    assert "Grok" in (await told.choose("Psi", menu="Restore")).options


async def test_a_composite_of_a_composite_keeps_the_whole_record_of_its_memories(pair, gm, cara):
    await blend(gm, 20, *steps(1))
    await cara.bring("Zed")
    told = await gm(call_ego_merge, "Zed", "Ivo", surgeon_skill=140)
    # Six aptitudes, Guns, two traits, a motivation, a language and Flex.
    await told.press("Merge", dice=[22, *[1] * 12, 40, 50])
    record = "40% of Zed's and 50% of Ivo's (62% of Ivo's and 0% of Mara's)"
    assert (await cara.export())["profile"] == {"memories": record}


async def test_the_stress_of_a_blend_can_call_for_a_trauma_check(pair, gm):
    told = await blend(gm, 20, *steps(6, stress=(3, 3, 3, 3, 3)))
    assert (told.one(Strain).points, told.one(Strain).traumas) == (15, 1)
    assert told.one(TestAsked).target.title == "Trauma check"
