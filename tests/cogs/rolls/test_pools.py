import pytest


def flat(ware=(), wounds=0, spent=None, **pools):
    return {"model": "Flat", "pools": pools, "ware": [*ware], "wounds": wounds, "spent": spent}


async def test_zahiris_day_from_the_book(alice):
    await alice.bring(
        "Zahiri",
        skills={"Free Fall": 60, "Perceive": 50},
        ego_flex=1,
        morph={"model": "Arachnoid", "ware": ["Neurachem"]},
    )
    assert await alice.pools() == "Insight 1/1 · Moxie 0/0 · Vigor 5/5 · Flex 1/1"

    boosted = await alice("test", 60, skill="Perceive", spend="boost")
    assert "Perceive 50 · Insight +20\nSpent 1 Insight for +20 (0 left)" in boosted
    first = await (await alice("test", 71, skill="Free Fall")).press("Flip to 17 (Vigor)")
    assert first.titles == ["Zahiri · Free Fall: success"]
    second = await (await alice("test", 85, skill="Free Fall")).press("Flip to 58 (Vigor)")
    assert second.titles == ["Zahiri · Free Fall: 1 superior success"]
    assert "(3 left)" in second

    rested = await alice("recharge short", 6)
    assert "3 points back" in rested
    assert "Insight 0 → 1/1\nVigor 3 → 5/5" in rested

    await alice("pool spend", on="vigor-first")
    await alice("pool spend", on="vigor-action", points=2)
    assert "Vigor 0/5" in await alice("pool spend", on="vigor-action", points=2)
    rested = await alice("recharge short", 2)
    assert "Vigor 0 → 2/5" in rested
    assert "Short recharge 2 of 2" in rested

    await alice("character set", field="Wounds", value="3")
    await alice("pool spend", on="ignore-wound", points=2)
    assert "against 60 " in await alice("test", 98, skill="Free Fall")
    assert await alice.pools() == "Insight 1/1 · Moxie 0/0 · Vigor 0/5 · Flex 1/1"


async def test_a_miss_by_one_offers_its_owner_a_flip(alice, bob):
    await alice.bring("Ivo", skills={"Infiltrate": 60}, morph=flat(vigor=1))
    missed = await alice("test", 61, skill="Infiltrate")
    assert missed.buttons == ["Flip to 16 (Vigor)"]
    assert (await missed.press("Flip", by=bob)).refused
    flipped = await missed.press("Flip")
    assert flipped.titles == ["Ivo · Infiltrate: success"]
    assert "Rolled 61, flipped to 16, against 60" in flipped
    assert flipped.buttons == []
    assert "Vigor 0/1" in await alice.pools()


@pytest.mark.parametrize(
    ("roll", "buttons"),
    [
        (15, ["Flip to 51 (Vigor)", "Upgrade (Vigor)"]),
        (51, ["Upgrade (Vigor)"]),
        (67, []),
        (44, []),
        (89, []),
        (88, ["Downgrade (Vigor)"]),
    ],
)
async def test_only_spends_that_would_improve_the_roll_are_offered(alice, roll, buttons):
    await alice.bring("Ivo", skills={"Guns": 70}, morph=flat(vigor=2))
    assert (await alice("test", roll, skill="Guns")).buttons == buttons


@pytest.mark.parametrize(
    ("roll", "button", "outcome"),
    [(51, "Upgrade", "2 superior successes"), (88, "Downgrade", "failure")],
)
async def test_a_test_takes_one_point_after_the_roll(alice, roll, button, outcome):
    await alice.bring("Ivo", skills={"Guns": 70}, morph=flat(vigor=2))
    seen = await (await alice("test", roll, skill="Guns")).press(button)
    assert (seen.titles, seen.buttons) == ([f"Ivo · Guns: {outcome}"], [])
    assert "Vigor 1/2" in await alice.pools()


async def test_a_point_spent_before_the_roll_leaves_none_for_after(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, morph=flat(vigor=2))
    assert (await alice("test", 81, skill="Guns", spend="boost")).buttons == []


@pytest.mark.parametrize(
    ("skill", "pool"),
    [
        ("Infosec", "Insight"),
        ("INT", "Insight"),
        ("Deceive", "Moxie"),
        ("WIL", "Moxie"),
        ("c-rep", "Moxie"),
        ("Guns", "Vigor"),
        ("SOM", "Vigor"),
    ],
)
async def test_a_test_takes_its_linked_pool_or_flex(alice, skill, pool):
    await alice.bring("Ivo", morph=flat(insight=1, moxie=1, vigor=1, flex=1))
    seen = await alice("test", 99, skill=skill)
    assert seen.buttons == [f"Downgrade ({pool})", "Downgrade (Flex)"]


async def test_flex_pays_when_asked_or_when_the_linked_pool_is_empty(alice):
    await alice.bring("Ivo", ego_flex=3, morph=flat(vigor=1))
    for spend, payer in [
        ("boost-flex", "Flex"),
        ("ignore-flex", "Flex"),
        ("boost", "Vigor"),
        ("boost", "Flex"),
    ]:
        assert f"Spent 1 {payer}" in await alice("test", 12, skill="Guns", spend=spend)
    assert "no Vigor or Flex left" in await alice("test", skill="Guns", spend="boost")


async def test_ignoring_modifiers_drops_bonuses_and_wounds_alike(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, morph=flat(vigor=1, wounds=2))
    seen = await alice("test", 12, skill="Guns", modifier=10, spend="ignore")
    assert "against 50 (51% chance)\nGuns 50\nSpent 1 Vigor to ignore all modifiers" in seen


async def test_the_boost_counts_toward_the_cap(alice):
    await alice.bring("Ivo", skills={"Guns": 30}, morph=flat(vigor=1))
    assert "against 90 " in await alice("test", 12, skill="Guns", modifier=50, spend="boost")


async def test_bad_luck_allows_no_flip(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, traits=["Bad Luck"], morph=flat(vigor=1))
    assert (await alice("test", 61, skill="Guns")).buttons == []


async def test_an_ongoing_bonus_covers_skills_not_checks_and_is_their_one_point(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, morph=flat(vigor=4))
    assert "+5 to REF skills" in await alice("pool ongoing", aptitude="REF")
    assert "+10 to REF skills" in await alice("pool ongoing", aptitude="REF")
    assert "+10 at most" in await alice("pool ongoing", aptitude="REF")
    skill = await alice("test", 61, skill="Guns")
    assert "Guns 50 · Ongoing REF bonus +10" in skill
    assert skill.buttons == []
    assert "already counts" in await alice("test", skill="Guns", spend="boost")
    check = await alice("test", 61, skill="REF")
    assert "against 45 " in check
    assert check.buttons == ["Flip to 16 (Vigor)"]


async def test_flex_buys_no_ongoing_bonus(alice):
    await alice.bring("Ivo", ego_flex=3)
    assert "takes 2 Vigor" in await alice("pool ongoing", aptitude="REF", points=2)


async def test_a_recharge_ends_what_points_bought(alice):
    await alice.bring("Ivo", traumas=1, morph=flat(moxie=2))
    await alice("pool ongoing", aptitude="WIL")
    await alice("pool spend", on="ignore-trauma")
    assert "against 45 " in await alice("test", 98, skill="COG")
    assert "It ends: Ongoing WIL bonus and Ignoring 1 trauma" in await alice("recharge short", 1)
    assert "against 35 " in await alice("test", 98, skill="COG")


@pytest.mark.parametrize(
    ("pool", "uses"),
    [
        ("Insight", ["insight-first", "insight-action", "clue"]),
        ("Moxie", ["social-clue", "gaffe"]),
        ("Vigor", ["vigor-first", "vigor-action"]),
        ("Flex", ["npc", "item", "scene", "relationship"]),
    ],
)
async def test_each_other_use_takes_a_point_of_its_pool(alice, pool, uses):
    await alice.bring("Ivo", morph=flat(**{pool.lower(): len(uses)}))
    for use in uses:
        assert f"Ivo spends 1 {pool}" in (await alice("pool spend", on=use)).public_text
    assert f"takes 1 {pool}, and Ivo has 0 left" in await alice("pool spend", on=uses[0])


async def test_extra_actions_stop_at_two(alice):
    await alice.bring("Ivo", morph=flat(vigor=3))
    assert "2 points at a time" in await alice("pool spend", on="vigor-action", points=3)


async def test_three_wounds_at_most_are_ignored_counting_ware(alice):
    await alice.bring("Ivo", morph=flat(vigor=4, moxie=1, wounds=5, ware=["Medichines"]))
    assert "At most 3 wounds" in await alice("pool spend", on="ignore-wound", points=3)
    await alice("pool spend", on="ignore-wound", points=2)
    assert "2 wounds -20" in await alice("test", 98, skill="COG")
    assert "feels 0 traumas" in await alice("pool spend", on="ignore-trauma")


@pytest.fixture
async def drained(alice):
    await alice.bring("Ivo", morph=flat(insight=2, vigor=2, spent={"insight": 2, "vigor": 2}))
    return alice


async def test_a_short_recharge_is_split_by_its_player_up_to_each_rating(drained):
    split = await drained("recharge short", 3)
    assert split.buttons == ["+1 Insight", "+1 Vigor", "Fill in order"]
    done = await (await split.press("+1 Vigor")).press("+1 Vigor")
    assert done.titles == ["Ivo · Short recharge: 3 points back"]
    assert "Insight 0 → 1/2\nVigor 0 → 2/2" in done
    assert done.buttons == ["Advance clock 10 minutes (GM)"]


async def test_the_rest_of_a_split_can_be_filled_in_order(drained):
    done = await (await drained("recharge short", 3)).press("Fill in order")
    assert "Insight 0 → 2/2\nVigor 0 → 1/2" in done


async def test_points_left_unplaced_are_placed_before_the_next_roll(drained):
    await drained("recharge short", 3)
    assert "Spent 1 Vigor" in await drained("test", 12, skill="Guns", spend="boost")


async def test_too_many_recharges_in_a_day_are_flagged_not_refused(drained, gm):
    for command, dice, allowed in [("recharge short", [6], 2), ("recharge long", [], 1)]:
        for _ in range(allowed):
            assert "over the limit" not in await drained(command, *dice)
        assert "over the limit" in await drained(command, *dice)
    await gm("clock advance", by="24 hours")
    assert "Short recharge 1 of 2" in await drained("recharge short", 1)


async def test_ware_adds_short_recharges_and_points(alice):
    ware = ["Energy Efficiency", "Defrag"]
    await alice.bring("Ivo", morph=flat(vigor=4, spent={"vigor": 4}, ware=ware))
    seen = await alice("recharge short", 2)
    assert "3 points back" in seen
    assert "1 of 3" in seen


@pytest.mark.parametrize(
    ("morph", "hours"),
    [
        ("Flat", 8),
        ("Splicer", 4),
        ("Case", 4),
        ({"model": "Splicer", "ware": ["Circadian Regulation"]}, 2),
    ],
)
async def test_a_long_recharge_refills_all_in_a_time_that_the_morph_sets(alice, morph, hours):
    await alice.bring("Ivo", ego_flex=3, spent={"flex": 3}, morph=morph)
    assert f"It takes {hours} hours" in await alice("recharge long")
    assert (await alice.export()).get("spent") is None


async def test_a_player_cannot_recharge_blind(drained):
    assert (await drained("recharge short", visibility="blind")).refused
