import pytest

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


async def merge(gm, *dice):
    seen = await gm("merge egos", first="Ivo", second="Mara", surgeon_skill=140)
    return await seen.press("Merge", dice=dice)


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
    seen = await merge(gm, 20, *steps(die))
    sheet = await alice.export()
    assert sheet["aptitudes"] == dict.fromkeys(APTITUDES, aptitude)
    assert (sheet["skills"], sheet["ego_flex"]) == (skills, flex)
    traits = ["Resources 3", "Bad Luck", "Psi 2"] if kept else ["Resources"]
    assert sheet["traits"] == [*traits, "Mental Disorder (Disassociative Personality Disorder)"]
    assert sheet["motivations"] == ["+Wealth", "+Fame"][: 1 + kept]
    assert sheet["languages"] == ["Hindi", "Mohawk"][: 1 + kept]
    assert sheet.get("psi", {}).get("sleights", []) == ["Grok"][:kept]
    assert ("Psi is lost" in seen) != kept
    assert sheet["derived"]["lucidity"] == 2 * aptitude


async def test_losing_psi_loses_a_sleight_that_was_kept(pair, gm, alice):
    dice = steps(6)
    dice[11] = 1
    await merge(gm, 20, *dice)
    assert not (await alice.export()).get("psi", {}).get("sleights")


async def test_the_composite_keeps_the_firsts_place_and_both_originals_are_stored(
    pair, gm, alice, bob
):
    before = await alice.export()
    await merge(gm, 20, *steps(1))
    sheet = await alice.export()
    assert (sheet["name"], sheet["morph"]["model"], sheet["rep"], sheet["rez"]) == (
        "Ivo",
        "Flat",
        {"g-rep": 70},
        4,
    )
    assert (sheet["stress"], sheet["traumas"]) == (7 + 5, 1)
    assert (await alice.export("Ivo (before the merge)"))["skills"] == before["skills"]
    assert "Mara 2 wakes" in await bob("fork activate", fork="Mara", morph="Fury")


async def test_the_composite_is_at_minus_ten_for_a_week(pair, gm, alice):
    await merge(gm, 20, *steps(6))
    await gm("clock advance", by="6 days 23 hours")
    assert "New composite -10" in await alice("test", 0, skill="Guns")
    await gm("clock advance", by="1 hour")
    assert "New composite" not in await alice("test", 0, skill="Guns")


async def test_the_outcome_compares_both_egos_with_each_die(pair, gm):
    seen = await merge(gm, 20, *steps(4))
    assert "Ivo | Mara → result · die*\nCOG 30 | 25 → 28 · d6 = 4" in seen
    assert "Ego Flex 0 | 3 → 2 · d6 = 4" in seen
    assert "62% of Ivo's\n0% of Mara's" in seen
    seen = await seen.press("Skills")
    for line in ("Guns 70 | 45 → 58", "Melee 81 | – → 41", "Psi – | 40 → lost"):
        assert f"{line} · d6 = 4" in seen
    seen = await seen.press("Traits")
    assert "Resources 1 | 3 → 3 · d6 = 4" in seen
    assert "+Wealth ✓ | ✓ → kept\n+Fame ✓ | – → kept · d6 = 4" in seen


async def test_a_critical_success_takes_no_stress(pair, gm, alice):
    await merge(gm, 22, *steps(1, stress=()))
    assert (await alice.export())["stress"] == 7


async def test_superiors_buy_picks_before_the_stress_is_applied(pair, gm, alice):
    seen = await merge(gm, 70, *steps(1, stress=(3, 3, 3, 3, 3)))
    assert "2 picks to make" in seen
    assert (await alice.export())["stress"] == 2
    seen = await (await seen.choose("Melee", by=alice)).press("Halve")
    assert "Halved to 8" in seen
    sheet = await alice.export()
    assert (sheet["skills"]["Melee"], sheet["stress"]) == (81, 15)


async def test_picks_remove_a_negative_trait_and_restore_memories(pair, gm, alice):
    seen = await merge(gm, 70, *steps(6))
    seen = await (await seen.choose("Bad Luck", menu="Remove")).choose("Mara", menu="Restore")
    assert "100% of Mara's" in seen
    assert "Bad Luck" not in (await alice.export())["traits"]


async def test_picks_left_lying_go_on_the_stress(pair, gm, alice):
    await merge(gm, 40, *steps(1, stress=(2, 2, 2, 2, 2)))
    assert "not settled" in await gm("merge egos", first="Ivo", second="Mara")
    await gm("clock advance", by="1 minute")
    assert (await alice.export())["stress"] == 7 + 5


async def test_a_failure_leaves_a_gamma_npc(pair, gm, alice):
    assert "shattered" in await merge(gm, 81)
    sheet = await gm("sheet", character="Ivo")
    assert "NPC" in sheet
    assert "Gamma fork" in sheet
    assert "Ivo (before the merge)" in await alice("fork list")


async def test_players_need_the_favor_and_both_owners(pair, alice, bob):
    seen = await alice("merge egos", first="Ivo", second="Mara", surgeon_skill=80)
    assert "Target 20" in seen
    assert "Failure 79%" in seen
    assert (await seen.press("Merge")).refused
    assert (await seen.press("Waive")).refused
    seen = await seen.press("Find a surgeon", dice=[30])
    assert "against 30" in seen  # g-rep 70, Major -30, a trauma -10
    assert "a surgeon is found" in seen
    assert "Advance clock 10 days (GM)" in seen.buttons
    asked = await seen.press("Merge")
    assert "does Mara agree" in asked
    assert "a composite" in await asked.press("Agree", by=bob, dice=[20, *steps(6)])


@pytest.mark.parametrize(("roll", "spent"), [(81, False), (88, True)])
async def test_a_failed_search_spends_the_favor_only_if_critical(pair, alice, roll, spent):
    seen = await (await alice("merge egos", first="Ivo", second="Mara")).press("Find", dice=[roll])
    assert "no surgeon will do it" in seen
    assert ("No favor is spent" in seen) != spent
    assert not seen.buttons


async def test_the_gm_can_waive_the_favor(pair, gm, alice):
    seen = await (await alice("merge egos", first="Ivo", second="Mara")).choose("Safeties")
    seen = await seen.press("Waive", by=gm)
    assert "SV 5d6+1d6" in seen
    assert "does Mara agree" in await seen.press("Merge", by=alice)


async def test_it_is_offered_for_forks_more_than_a_year_apart(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await gm("clock advance", by="1 year")
    assert "Treat as different egos" not in (await alice("merge fork", fork="Twin")).buttons
    assert "/merge fork" in await alice("merge egos", first="Ivo", second="Twin")
    await gm("clock advance", by="1 day")
    seen = await (await alice("merge fork", fork="Twin")).press("Treat as different")
    assert "Forecast: Ivo with Twin" in seen


async def test_an_ego_is_not_merged_with_itself_or_by_an_outsider(pair, alice, cara):
    assert "themself" in await alice("merge egos", first="Ivo", second="Ivo")
    assert "Neither" in await cara("merge egos", first="Ivo", second="Mara")


async def test_a_stored_or_merged_ego_is_refused(pair, group, gm, alice):
    await alice("fork store", name="Spare")
    await alice("fork create", name="Gone")
    await (await alice("merge fork", fork="Gone")).press("Merge", dice=[20])
    before = await group.state()
    assert "in storage" in await gm("merge egos", first="Mara", second="Spare")
    assert "has been merged" in await gm("merge egos", first="Gone", second="Mara")
    assert await group.state() == before


async def test_nothing_shortens_the_ten_days(pair, gm):
    seen = await gm("merge egos", first="Ivo", second="Mara")
    assert seen.options == ["Poor preparation", "Safeties off"]
    assert "Advance clock 10 days (GM)" in seen.buttons


async def test_no_pick_is_wasted_on_a_sleight_while_psi_is_lost(pair, gm):
    dice = steps(1)
    dice[8] = 6  # The Psi skill stays, so the Psi that can be restored is the trait.
    seen = await merge(gm, 70, *dice)
    assert "Grok" not in seen.options
    assert "Grok" in (await seen.choose("Psi", menu="Restore")).options


async def test_a_composite_of_a_composite_keeps_the_whole_record_of_its_memories(
    pair, gm, alice, cara
):
    await merge(gm, 20, *steps(1))
    await cara.bring("Zed")
    seen = await gm("merge egos", first="Zed", second="Ivo", surgeon_skill=140)
    # Six aptitudes, Guns, two traits, a motivation, a language and Flex.
    await seen.press("Merge", dice=[22, *[1] * 12, 40, 50])
    memories = "40% of Zed's and 50% of Ivo's (62% of Ivo's and 0% of Mara's)"
    assert (await cara.export())["profile"] == {"memories": memories}


async def test_the_trauma_check_shows_beside_the_outcome(pair, gm):
    seen = await merge(gm, 20, *steps(6, stress=(3, 3, 3, 3, 3)))
    assert "a composite, 15 stress, 1 trauma" in seen
    assert "Trauma check" in seen
    await seen.press("Roll", dice=[10])
    assert "a composite, 15 stress" in gm.everything_seen()
