import pytest

STEADY = {"aptitudes": {"wil": 30}}  # Trauma Threshold 12, Lucidity 60.


@pytest.fixture
async def twins(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, traits=["Enemy (Ozma)"], **STEADY)
    await alice("fork create", name="Twin")


async def merge(player, *dice, **options):
    return await (await player("merge fork", **{"fork": "Twin"} | options)).press(
        "Merge", dice=dice
    )


@pytest.mark.parametrize(
    ("apart", "dice", "target", "stress", "loss"),
    [
        ("1 day", [20], 60, 0, "no"),
        ("3 days", [20, 5], 50, 3, "no"),
        ("2 weeks", [38, 4], 40, 4, "no"),
        ("2 weeks", [52, 7, 3], 40, 10, "moderate"),
        ("2 weeks", [81, 7], 40, 7, "minor"),
        ("3 months", [31, 1, 2, 3, 4], 30, 10, "major"),
        ("3 months", [22], 30, 0, "moderate"),
        ("3 months", [88, 4, 5], 30, 9, "moderate"),
    ],
)
async def test_the_worked_merges(twins, alice, apart, dice, target, stress, loss):
    seen = await merge(alice, *dice, surgeon_skill=60, apart=apart)
    assert f"against {target}" in seen
    assert f"{loss} memory loss" in seen.titles[0]
    sheet = await alice.export()
    assert sheet["stress"] == stress
    assert ("Neural Damage (psychosurgery)" in sheet["traits"]) == (dice[0] == 88)


async def test_with_no_surgeon_the_clinic_operates_and_says_so(twins, gm, alice):
    seen = await alice("merge fork", fork="Twin")
    assert "clinic's default skill of 60" in seen
    assert "The clock has not moved" in seen
    await gm("gm options", clinic_skill=45)
    assert "default skill of 45" in await alice("merge fork", fork="Twin")


async def test_the_forecast_lists_every_outcome_with_its_odds(twins, alice):
    seen = await alice("merge fork", fork="Twin", surgeon_skill=60, apart="2 weeks")
    # Target 40. Doubles up to 33 are 4 rolls; 34-40 are 7; 01-32 less 11 and 22 are 30;
    # 67-98 less 77 and 88 are 30; 41-65 less 44 and 55 are 23; 44 to 99 by elevens are 6.
    for line in (
        "Critical success 4%: no stress, minor loss",
        "1 superior success 7%: SV 1d6\n",
        "Success 30%: SV 1d6, minor loss",
        "Failure 30%: SV 1d10, minor loss",
        "1 superior failure 23%: SV 1d10+1d6, moderate loss",
        "Critical failure 6%: SV 1d10, minor loss, a negative trait",
    ):
        assert line in seen


async def test_what_the_fork_suffered_comes_across_and_what_it_learned_does_not(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, stress=5, **STEADY)
    await alice("fork create", name="Twin")
    for field, value in (
        ("Stress", "+13"),
        ("Traumas", "1"),
        ("Trait", "Bad Luck"),
        ("Guns", "60"),
    ):
        await alice("character set", field=field, value=value, character="Twin")
    seen = await merge(alice, 20)
    assert "13 stress · 1 trauma · Bad Luck" in seen
    assert "Trauma check" not in seen
    sheet = await alice.export()
    assert (sheet["stress"], sheet["traumas"], sheet["traits"]) == (18, 1, ["Bad Luck"])
    assert sheet["skills"]["Guns"] == 50


async def test_carried_stress_alone_can_reach_lucidity(twins, alice):
    await alice("character set", field="Stress", value="40", character="Twin")
    await alice("character set", field="Stress", value="20")
    assert "a breakdown" in await merge(alice, 20, 3)


async def test_the_merges_own_stress_is_one_source_and_calls_for_a_trauma_check(twins, alice):
    seen = await merge(alice, 81, 6, 7, apart="2 months")
    assert "13 stress, 1 trauma" in seen
    assert "Trauma check: waiting" in seen


async def test_memory_loss_stays_on_the_sheet_and_hinders_recall(twins, alice):
    await merge(alice, 22, apart="3 months")
    assert "Twin: moderate, -20 to recall" in await (await alice("sheet")).press("Ego")
    assert "against 25" in await alice("test", 10, skill="COG", extras="recall Twin")


async def test_the_active_character_follows_the_merge(twins, alice):
    await alice.bring("Other")
    await alice("character use", character="Twin")
    await merge(alice, 20)
    assert (await alice.export())["name"] == "Ivo"


async def test_living_forks_of_a_merged_fork_become_the_survivors(twins, gm, alice):
    await alice("character set", field="Stress", value="5", character="Twin")
    await gm("clock advance", by="1 day")
    await alice("fork create", name="Third", character="Twin")
    await merge(alice, 20)
    await gm("clock advance", by="1 hour")
    assert "Time apart: 1 hour" in await merge(alice, 20, fork="Third")
    assert (await alice.export())["stress"] == 5


async def test_a_grandchild_is_timed_from_when_its_line_left(twins, gm, alice):
    await gm("clock advance", by="6 days")
    await alice("fork create", name="Third", character="Twin")
    await gm("clock advance", by="2 days")
    assert "Time apart: 8 days" in await alice("merge fork", fork="Third", into="Ivo")
    assert "Time apart: 2 days" in await alice("merge fork", fork="Third")


async def test_a_betas_caps_never_lower_the_survivor(alice):
    await alice.bring("Ivo", skills={"Guns": 80}, ego_flex=3, traits=["Psi 2"])
    before = await alice.export()
    await alice("fork create", 20, name="Twin", kind="beta")
    await merge(alice, 20)
    assert await alice.export() == before


@pytest.mark.parametrize(
    ("die", "whose"), [(2, "Twin"), (3, "Late"), (4, "Late"), (5, "Twin and Late")]
)
async def test_non_primary_forks_of_two_weeks_and_one_are_four_apart(twins, gm, alice, die, whose):
    await gm("clock advance", by="1 week")
    await alice("fork create", name="Late")
    await gm("clock advance", by="1 week")
    seen = await merge(alice, 20, 1, die, into="Late")
    assert "Time apart: 4 weeks" in seen
    assert "2 weeks + 1 week + 1 week between them" in seen
    assert f"in the memories of {whose}:" in seen


async def test_the_die_for_whose_memories_is_rolled_only_when_there_is_loss(twins, alice):
    await alice("fork create", name="Late")
    assert "no memory loss" in await merge(alice, 20, into="Late")


async def test_the_psychosurgery_modifiers(alice):
    await alice.bring("Ivo", profile={"background": "Uplift"}, **STEADY)
    await alice("fork create", name="Twin")
    seen = await alice("merge fork", fork="Twin", surgeon_skill=80, modifier=10)
    seen = await seen.choose("Poor", "Safeties", "Accelerated")
    assert "Target 40" in seen  # 80 - 30 + 20 - 20 - 20 + 10
    seen = await seen.press("Merge", dice=[20, 6])
    assert "6 stress" in seen.titles[0]
    assert "Advance clock 1 minute (GM)" in seen.buttons


@pytest.mark.parametrize(
    ("trait", "apart", "dice", "outcome"),
    [
        ("Divergent Personality", "1 day", [20, 5], "3 stress, no memory"),
        ("Merging Mastery", "3 months", [81, 1, 1], "2 stress, no memory"),
        ("Merging Mastery", "3 months", [88, 1, 1], "2 stress, minor memory"),
        ("Ego Plasticity (Merging)", "2 weeks", [52], "no stress"),
        ("Ego Plasticity (Memory edit)", "2 weeks", [81, 7], "7 stress"),
        ("Ego Plasticity 2", "2 weeks", [88, 7], "7 stress"),
        ("Messy Mind", "1 day", [20], "2 stress"),
        ("Messy Mind", "1 day", [81, 3, 4], "7 stress"),
    ],
)
async def test_traits_that_alter_merging(alice, trait, apart, dice, outcome):
    await alice.bring("Ivo", traits=[trait], **STEADY)
    await alice("fork create", name="Twin")
    assert f": {outcome}" in (await merge(alice, *dice, apart=apart)).titles[0]


async def test_another_players_surgeon_rolls_with_their_own_modifiers_and_pools(twins, alice, bob):
    skills = {"Medicine: Psychosurgery": 70}
    await bob.bring("Doc", skills=skills, traumas=1, morph={"model": "Menton"})
    seen = await alice("merge fork", fork="Twin", surgeon="Doc", apart="2 weeks")
    assert "Target 40" in seen
    assert (await seen.press("With +20")).refused
    asked = await seen.press("Merge")
    assert (await asked.press("Roll")).refused
    rolled = await asked.press("Roll", by=bob, dice=[83])
    assert "not settled" in await alice("merge fork", fork="Twin")
    seen = await rolled.press("Flip to 38 (Insight)", dice=[2])
    assert "Twin merges into Ivo: 2 stress, no memory loss" in seen


async def test_ones_own_surgeon_can_spend_before_the_roll(twins, alice):
    await alice.bring("Doc", skills={"Medicine: Psychosurgery": 50}, morph={"model": "Menton"})
    seen = await alice("merge fork", fork="Twin", surgeon="Doc")
    assert "against 70" in await seen.press("With +20 (Insight)", dice=[69])


async def test_the_gm_can_waive_the_surgeons_test(twins, gm, alice, bob):
    await bob.bring("Doc")
    asked = await merge(alice, surgeon="Doc", apart="3 months")
    assert "no stress, no memory loss" in await asked.press("Waive", by=gm)


async def test_anothers_fork_merges_only_with_their_consent(gm, alice, bob, cara):
    await alice.bring("Ivo")
    await alice("fork party", player1=bob)
    seen = await alice("merge fork", fork="Ivo (Bob)")
    assert (await seen.press("Merge", by=bob)).refused
    asked = await seen.press("Merge")
    assert (await asked.press("Agree")).refused
    assert "declines" in await asked.press("Decline", by=bob)
    assert "Neither" in await cara("merge fork", fork="Ivo (Bob)")
    asked = await merge(alice, fork="Ivo (Bob)")
    assert "merges into Ivo" in await asked.press("Agree", by=bob, dice=[20])


async def test_a_forecast_that_no_longer_holds_is_shown_afresh(twins, gm, alice):
    seen = await alice("merge fork", fork="Twin")
    await gm("clock advance", by="3 days")
    seen = await seen.press("Merge")
    assert "Things have changed" in seen
    assert "against 50" in await seen.press("Merge", dice=[20, 1])


async def test_a_blind_merge_reaches_the_sheet_only_when_the_gm_accepts(twins, gm, alice):
    seen = await merge(gm, 81, visibility="blind")
    assert not (await alice("sheet", character="Twin")).refused
    await seen.press("Accept", dice=[4])
    assert (await alice.export())["stress"] == 4
    assert "merges" not in alice.everything_seen()


@pytest.fixture
async def advanced(twins, alice):
    for field, value in (
        ("REF", "+1"),
        ("Guns", "+7 (Pistols)"),
        ("Infosec", "20"),
        ("Trait", "Composure"),
        ("Trait", "remove Enemy"),
    ):
        await alice("character set", field=field, value=value, character="Twin")


async def test_advancements_are_found_and_priced(advanced, alice):
    seen = await alice("merge fork", fork="Twin")
    lost = "REF +1 (1 CP) · Guns +7 (2 CP) · Guns (Pistols) (1 CP) · Infosec +5 (1 CP)"
    assert f"{lost} · Composure (2 CP) · Rid of Enemy (Ozma) (2 CP)" in seen


async def test_kept_advancements_cost_modifier_stress_and_rez(advanced, gm, alice):
    await gm("rez award", amount=1, character="Ivo")
    seen = await (await alice("merge fork", fork="Twin")).choose("REF", "Guns +7")
    assert "3 CP: -30 to the test, and 3 more stress" in seen
    assert "Rez 1 → -2, a debt" in seen
    await seen.press("Merge", dice=[20])
    sheet = await alice.export()
    assert (sheet["aptitudes"]["ref"], sheet["skills"], sheet["stress"]) == (16, {"Guns": 58}, 3)
    await gm("rez award", amount=3, character="Ivo")
    assert (await alice.export())["rez"] == 1


async def test_every_kind_of_advancement_transfers(advanced, alice):
    seen = await alice("merge fork", fork="Twin", surgeon_skill=90)
    await (await seen.choose("Guns (", "Infosec", "Composure", "Rid of")).press("Merge", dice=[20])
    assert (await alice.export())["traits"] == ["Composure"]
    skills = await (await alice("sheet")).press("Skills")
    assert "Guns (Pistols) 50\nInfosec 20" in skills


async def test_on_a_failure_advancements_cost_stress_and_no_rez(advanced, alice):
    seen = await (await alice("merge fork", fork="Twin")).choose("Guns +7")
    await seen.press("Merge", dice=[81, 4])
    sheet = await alice.export()
    assert (sheet["skills"], sheet["stress"], sheet.get("rez", 0)) == ({"Guns": 50}, 6, 0)


async def test_more_advancements_than_one_menu_holds(twins, alice):
    for number in range(27):
        await alice("character set", field=f"Know: Topic {number:02}", value="20", character="Twin")
    seen = await (await alice("merge fork", fork="Twin")).choose("Know: Topic 00")
    seen = await (await seen.press("More")).choose("Know: Topic 26")
    assert "2 CP" in seen


async def test_the_gm_can_drop_a_trait_in_the_forecast(twins, gm, alice):
    await alice("character set", field="Trait", value="Bad Luck", character="Twin")
    seen = await alice("merge fork", fork="Twin")
    assert (await seen.choose("Bad Luck")).refused
    await (await seen.choose("Bad Luck", by=gm)).press("Merge", by=alice, dice=[20])
    assert "Bad Luck" not in (await alice.export())["traits"]


async def test_frequent_merging_takes_one_test_a_month_on_the_largest_divergence(twins, gm, alice):
    await gm("gm options", frequent_merging=True)
    assert "falls due in 1 month" in await merge(alice, apart="2 weeks")
    await gm("clock advance", by="29 days")
    await alice("fork create", name="Late")
    await merge(alice, fork="Late")
    seen = await gm("clock advance", by="1 day")
    assert "Target 30" in seen  # 60 - 20 - 10
    assert (await seen.choose("Frequent merging -20", by=alice)).refused
    seen = await (await seen.choose("Frequent merging -20")).press("Roll", by=alice, dice=[15, 4])
    assert "against 20" in seen
    assert "Minor, in the memories of Twin and Late, spread among them" in seen
    assert "Monthly" not in await gm("clock advance", by="2 months")


async def test_under_frequent_merging_one_merge_can_be_rolled_as_normal(twins, gm, alice):
    await gm("gm options", frequent_merging=True)
    seen = await (await alice("merge fork", fork="Twin")).press("Roll it as normal")
    await seen.press("Merge", dice=[20])
    assert "owes no" in await alice("merge monthly")


async def test_the_monthly_test_passes_to_a_survivor_and_can_be_brought_forward(twins, gm, alice):
    await gm("gm options", frequent_merging=True)
    await alice("fork create", name="Third", character="Twin")
    await merge(alice, fork="Third", apart="3 days")
    await merge(alice)
    seen = await alice("merge monthly")
    assert "For merging Third and Twin" in seen
    assert "Target 40" in seen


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
        ({"fork": "Twin", "apart": "soon"}, "a number and a unit"),
    ],
)
async def test_refusals_change_nothing(twins, group, alice, options, reason):
    await alice("fork store", name="Spare")
    await alice("fork create", name="Gone")
    await merge(alice, 20, fork="Gone")
    await alice.bring("Stranger")
    before = await group.state()
    seen = await alice("merge fork", **options)
    assert seen.refused
    assert reason in seen
    assert await group.state() == before


async def test_merge_acts_once_and_not_after_either_ego_has_gone(twins, group, alice):
    first, again = await alice("merge fork", fork="Twin"), await alice("pending")
    other = await alice("merge fork", fork="Twin")
    await first.press("Merge", dice=[20])
    await alice("fork create", name="Late")
    late = await alice("merge fork", fork="Late")
    await (await alice("character delete", character="Ivo")).press("Delete")
    before = await group.state()
    for stale in (again, other, late):
        assert "settled already" in await stale.press("Merge")
    assert await group.state() == before


async def test_a_forecast_can_be_cancelled(twins, alice):
    assert "Cancelled" in await (await alice("merge fork", fork="Twin")).press("Cancel")
    assert "Nothing is waiting" in await alice("pending")
