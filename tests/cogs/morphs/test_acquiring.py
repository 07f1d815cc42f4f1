"""The guided acquisition: browsing, Availability and the bill."""

import pytest

pytestmark = pytest.mark.usefixtures("sava")


def models(seen):
    return [option.split(" · ")[0] for option in seen.options if " MP · " in option]


async def test_browsing_offers_what_can_be_afforded_dearest_first(gm, alice):
    await gm("bank open", points=2)
    seen = await (await alice("morph acquire")).choose("Biomorphs")
    assert models(seen)[0] == "Exalt"
    assert {"Flat", "Splicer"} < set(models(seen))
    assert not {"Fury", "Case"} & set(models(seen))
    seen = await seen.choose("Biomorphs", "Also those")
    first = models(seen)
    assert "Remade" in first
    assert len({*first, *models(await seen.press("More (1 of 2)"))}) == 39


async def test_a_roll_outlasts_cancelling_until_an_acquisition_is_confirmed(alice):
    await (await alice("morph acquire", morph="Fury")).press("Roll", dice=[41])
    seen = await (await alice("morph acquire", morph="Ghost")).press("Roll", dice=[40])
    assert "leaves the body bank" in await seen.press("Cancel")
    assert (await alice.export())["morph"]["model"] == "Splicer"

    seen = await alice("morph acquire", morph="Fury")
    assert "can't be again" in seen
    assert "Roll Availability" not in seen.buttons
    seen = await (await seen.press("Pick another")).choose("Ghost · 6 MP · in stock")
    await seen.press("Confirm and store")
    assert "Roll Availability" in (await alice("morph acquire", morph="Fury")).buttons


@pytest.mark.parametrize(
    ("favor", "rep_target", "target"), [("Minor", 70, 50), ("Moderate", 60, 60), ("Major", 30, 70)]
)
async def test_a_favor_raises_availability_after_a_rep_test(alice, favor, rep_target, target):
    seen = await alice("morph acquire", morph="Fury")
    seen = await seen.choose(f"{favor} i-rep", dice=[30])
    assert f"Rolled 30 against {rep_target}" in seen
    assert f"Used a {favor} i-rep favor" in seen
    assert f"Roll against {target}" in seen
    assert len(seen.titles) == 1
    await seen.press("Cancel")
    assert f"Roll against {target}" in await alice("morph acquire", morph="Fury")
    assert f"{favor} {2 if favor == 'Minor' else 0} of" in await alice("rep status")


@pytest.mark.parametrize(("roll", "price"), [(98, "No favor is used up"), (99, "Used a Moderate")])
async def test_a_failed_rep_test_gives_no_bonus_and_no_second_try(alice, roll, price):
    await alice("character set", field="Morph", value="Flat")  # No Flex to change the roll with.
    seen = await (await alice("morph acquire", morph="Fury")).choose("Moderate i-rep", dice=[roll])
    assert price in seen
    assert "Roll against 40" in seen
    assert not seen.options


async def test_a_rep_test_waits_for_a_pool_point_and_the_visit_goes_on(alice):
    seen = await (await alice("morph acquire", morph="Fury")).choose("Moderate i-rep", dice=[71])
    seen = await seen.press("Flip to 17")
    assert "Roll against 60" in seen
    assert "Fury in stock" in await seen.press("Roll Availability", dice=[60])


async def test_a_morph_with_no_availability_is_the_gms_to_grant(gm, alice, stocked):
    seen = await alice("morph acquire", morph="Warden")
    assert "the GM's to grant" in seen
    assert "Only a GM" in await seen.press("In stock (GM)")
    assert "The bill · 1 MP short" in await seen.press("In stock (GM)", by=gm)


async def test_favors_give_points_only_at_rep_40_in_a_network_that_counts(gm, alice, stocked):
    seen = await (await alice("morph acquire")).press("Raise MP")
    assert seen.options == [
        "Minor i-rep favor · +1 MP",
        "Moderate i-rep favor · +2 MP",
        "Major i-rep favor · +3 MP",
    ]
    seen = await (await seen.choose("Major")).choose("Minor")
    assert "10 MP left" in seen
    assert "Major 1 of 1" in await alice("rep status")  # Nothing is final yet.
    await gm("bank change", networks="c-rep")
    assert "a network that counts here" in await alice("morph acquire", morph="Fury")
    seen = await (await alice("morph acquire")).choose("Major i-rep favor", menu="Take something")
    assert "7 MP left" in seen


async def test_a_favor_past_the_weeks_limit_is_flagged(alice, stocked):
    await alice("rep favor", 55, network="i-rep", level="moderate")
    seen = await (await alice("morph acquire", morph="Remade")).press("Raise MP")
    seen = await seen.choose("Moderate i-rep")
    assert "over the limit" in seen
    assert "over the limit" in await (await seen.press("Done")).press("Confirm and store")


async def test_negative_traits_give_six_points_at_most(alice, stocked):
    await alice("morph acquire", morph="Reaper", trait="Frailty 2")
    assert "0 MP left" in await alice("morph acquire", trait="Proprietary Tech")  # 12 of 12.
    assert "6 MP at most, and that makes 7" in await alice("morph acquire", trait="Emotive")


async def test_traits_ware_and_flex_all_reach_the_sheet(gm, alice, resleeve):
    await gm("bank open", points=9, always="Exalt")
    seen = await (await alice("morph acquire", morph="Exalt")).press("Traits")
    seen = await (await seen.press("More (1 of")).choose("Toughness · 2 MP")
    seen = await (await seen.press("Done")).press("Ware")
    seen = await (await seen.press("Pay with Gear Points")).choose("Access Jacks · 1 GP")
    seen = await (await seen.press("Done")).choose("2 Flex · 4 MP")
    assert "1 MP left" in seen  # 9 - 2 - 2 - 4
    assert "For 1 Gear Point: Access Jacks" in seen
    await resleeve(seen)
    sheet = await alice.export()
    assert sheet["morph"]["ware"] == ["Access Jacks"]
    assert sheet["derived"]["durability"] == 35 + 5
    assert sheet["derived"]["pools"]["flex"] == 2


async def test_the_gm_can_cap_gear_points(gm, alice):
    await gm("bank open", always="Exalt", gear_points=2)
    seen = await alice("morph acquire", morph="Exalt", ware="Neurachem", gear_points=True)
    assert "4 MP left" in seen
    assert "takes 3 Gear Points" in await seen.press("Confirm and store")
    seen = await seen.choose("Neurachem (Exalt)")
    assert "gets the Exalt" in await seen.press("Confirm and store")


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"morph": "Synth", "ware": "Bioweave"}, "Bioweave is bioware, and the Synth (synthmorph)"),
        ({"morph": "Exalt", "ware": "Light Combat Armor"}, "is hardware, and the Exalt (biomorph)"),
        ({"morph": "Exalt", "ware": "Defrag"}, "Meshware needs a Cyberbrain"),
        ({"morph": "Ikon", "ware": "Claws"}, "takes only meshware"),
        ({"morph": "Fury", "ware": "Bioweave"}, "has Bioweave already"),
        ({"morph": "Synth", "ware": "Core System"}, "not for sale"),
        ({"morph": "Exalt", "ware": "Nurachem"}, "Did you mean Neurachem"),
        ({"morph": "Exalt", "trait": "Psi"}, "an ego trait"),
        ({"morph": "Exalt", "trait": "Wings of Glory"}, "no trait called"),
        ({"ware": "Neurachem"}, "Pick a morph first"),
        ({"morph": "Furry"}, "Did you mean Fury"),
    ],
)
async def test_what_does_not_fit_is_refused_with_the_reason(alice, wishes, reason):
    seen = await alice("morph acquire", **wishes)
    assert seen.refused
    assert reason in seen


async def test_meshware_needs_its_cyberbrain_to_the_end(alice, stocked):
    await alice("morph acquire", morph="Splicer", ware="Cyberbrain")
    seen = await (await alice("morph acquire", ware="Defrag")).choose("Cyberbrain (Splicer)")
    assert "Meshware needs a Cyberbrain" in await seen.press("Confirm and store")


async def test_several_morphs_follow_the_core_rule(alice, stocked, resleeve):
    await (await alice("morph acquire", morph="Case")).press("Add a morph")
    assert "the first must cost 1 MP or more" in await alice("morph acquire", morph="Exalt")
    await (await alice("morph acquire")).press("Back to the bill")
    await (await alice("morph acquire", morph="Synth")).press("Add a morph")
    seen = await alice("morph acquire", morph="Case")
    assert "Synth 3 · Case 1" in seen
    assert "none of them can take negative" in await alice("morph acquire", trait="Age")
    assert "In storage: Case" in await resleeve(seen)


async def test_each_of_several_morphs_is_fitted_in_turn(alice, stocked, resleeve):
    await (await alice("morph acquire", morph="Exalt")).press("Add a morph")
    seen = await (await alice("morph acquire", morph="Case")).press("Ware")
    assert not any(option.startswith("Bioweave") for option in seen.options)
    await (await seen.choose("For morph 1: Exalt")).choose("Bioweave")
    seen = await alice("morph acquire", morph="Case", ware="Claws")
    assert "Exalt 2 · Bioweave 1 · Case 1 · Claws 1" in seen
    await resleeve(seen)
    assert (await alice.export())["morph"]["ware"] == ["Bioweave"]
    assert "Case · Claws" in await alice.suggest("morph resleeve", "morph")


async def test_a_failed_roll_for_a_second_morph_keeps_the_first(alice):
    seen = await (await alice("morph acquire", morph="Exalt")).press("Roll", dice=[5])
    await seen.press("Add a morph")
    seen = await (await alice("morph acquire", morph="Synth")).press("Roll", dice=[81])
    assert seen.titles == ["Sava · Synth unavailable · 4 MP left"]
    seen = await (await seen.press("Back to the bill")).choose("Exalt", menu="Take something")
    assert seen.titles == ["Sava · Pick a morph · 6 MP left"]


async def test_flex_is_offered_as_far_as_the_points_go_and_three_at_most(gm, alice, stocked):
    def flex(seen):
        return [option.split(" · ")[0] for option in seen.options if "Flex" in option]

    assert flex(await alice("morph acquire", morph="Fury")) == []
    assert flex(await alice("morph acquire", morph="Synth")) == ["1 Flex"]
    await gm("bank change", points=20)
    seen = await alice("morph acquire")
    assert flex(seen) == ["1 Flex", "2 Flex", "3 Flex"]
    assert "17 MP left" in await (await seen.choose("3 Flex")).choose("No extra Flex")


async def test_no_side_aisle_has_a_button_that_empties_the_bill(alice, stocked):
    seen = await alice("morph acquire", morph="Exalt")
    for aisle in ("Ware", "Traits", "Raise MP"):
        seen = await seen.press(aisle)
        assert "Cancel" not in seen.buttons
        seen = await seen.press("Done")
    assert "Cancel" in seen.buttons


async def test_a_morph_that_takes_no_roll_still_shows_what_it_comes_with(alice, stocked):
    seen = await alice("morph acquire", morph="Synth")
    assert "Walker 4/20 · Frame armor 6/4" in seen
    assert "Puppet Sock · Exotic Morphology" in seen
    assert "Integration: 35" in seen


async def test_a_hidden_npc_shops_unseen(gm, alice, resleeve):
    await gm("npc create", name="Boss", hidden=True)
    seen = await (await gm("morph acquire", morph="Fury", character="Boss")).press("Roll", dice=[3])
    assert "Boss wakes in the Fury" in await resleeve(seen)
    assert "Boss" not in alice.everything_seen()
    assert "Fury" not in alice.everything_seen()


@pytest.fixture
async def pair(alice, stocked, resleeve):
    """Sava wears a synth (3 MP), bought together with an exalt (2 MP)."""
    await (await alice("morph acquire", morph="Synth")).press("Add a morph")
    await resleeve(await alice("morph acquire", morph="Exalt"))


async def test_losing_a_stored_morph_gives_its_cost_less_one(alice, pair):
    assert "with 1 MP" in await alice("morph kill", morph="Exalt")
    seen = await alice("morph acquire", morph="Ruster")
    assert "1 MP for the lost Exalt" in seen
    await (await alice("morph acquire", morph="Splicer")).press("Confirm and store")
    assert "Exalt" not in await alice("morph list")


async def test_dying_in_one_of_several_gives_its_cost_less_one(alice, pair, resleeve):
    await alice("morph kill")
    assert "2 MP for the lost Synth" in await alice("morph acquire")
    await resleeve(await alice("morph resleeve", morph="Exalt"), "Resleeve")
    assert "2 MP for the lost Synth" in await alice("morph acquire")


async def test_a_bill_that_has_changed_is_shown_afresh(gm, alice, stocked):
    seen = await alice("morph acquire", morph="Exalt")
    await gm("bank change", trait="Age")
    assert "Things have changed" in await seen.press("Confirm and resleeve")


async def test_a_visit_is_its_own_players_and_has_one_live_message(alice, bob):
    old = await alice("morph acquire", morph="Fury")
    assert "not yours" in await old.press("Roll", by=bob)
    assert "Fury in stock?" in await alice("pending")
    await alice("morph acquire")
    assert "settled already" in await old.press("Roll")


async def test_every_step_fits_beside_a_secret_messages_buttons(gm, bob, stocked):
    seen = await gm("morph acquire", morph="Exalt", character="Sava", visibility="private")
    assert "Reveal" in seen.buttons
    for aisle in ("Ware", "Traits", "Raise MP"):
        seen = await (await seen.press(aisle)).press("Done")
    assert "The bill" in seen
    assert "Exalt" not in bob.everything_seen()


async def test_suggestions_follow_the_bank_and_the_morph(gm, alice):
    await gm("bank open", place="Titan", never="Reaper")
    assert "Hazer · 3 MP · Availability 80" in await alice.suggest("morph acquire", "morph", "haz")
    assert "Reaper · 12 MP · not stocked here" in await alice.suggest(
        "morph acquire", "morph", "rea"
    )
    for_exalt = await alice.suggest("morph acquire", "ware", "biow", morph="Exalt")
    assert "Bioweave" in for_exalt.values()
    await alice("morph acquire", morph="Synth")
    assert "Bioweave" not in (await alice.suggest("morph acquire", "ware", "biow")).values()
    assert "Frailty 2 · +4 MP" in await alice.suggest("morph acquire", "trait", "frail")
