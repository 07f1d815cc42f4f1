"""The guided acquisition: browsing, Availability and the bill."""

import pytest

from rules.core.characters.terms import Network
from rules.core.engine.events import Notice
from rules.identity.forks.custody import take_over
from rules.identity.morphs.acquiring import MorphsAcquired
from rules.identity.morphs.allowance import Grounds, MorphPoints
from rules.identity.morphs.availability import Search, StockStatus, StringsPulled
from rules.identity.morphs.bank import BankTerms, change_bank, open_bank
from rules.identity.morphs.bill import Bill, Pledge
from rules.identity.morphs.death import kill
from rules.identity.morphs.holdings import MorphsListed, list_morphs
from rules.identity.morphs.resleeving import Resleeved, offer_resleeving
from rules.identity.morphs.shopping import Enquiry, ShopPage, Shopping
from rules.identity.morphs.specs import Specs
from rules.play.rep.asking import FavorRequest, ask_favor
from rules.play.rep.favors import Favor, FavorSpent, favors_left
from tests.support.moves import set_field
from tests.support.tabletop import refused

pytestmark = pytest.mark.usefixtures("sava")


def models(told):
    return [option.split(" · ")[0] for option in told.options if " MP · " in option]


def costs(told):
    return [(item.name, item.points) for item in told.one(Bill).costs]


def availability(told):
    enquiry = told.one(Enquiry)
    assert enquiry.supply is StockStatus.UNROLLED
    return enquiry.target.value


async def favors(table, character, favor):
    return await favors_left(table, character.id, Network.THE_EYE, favor)


async def test_browsing_offers_what_can_be_afforded_dearest_first(gm, shop):
    await gm(open_bank, BankTerms(points=2))
    told = await (await shop()).choose("Biomorphs")
    assert models(told)[0] == "Exalt"
    assert {"Flat", "Splicer"} < set(models(told))
    assert not {"Fury", "Case"} & set(models(told))
    told = await told.choose("Biomorphs", "Also those")
    first = models(told)
    assert "Remade" in first
    assert len({*first, *models(await told.press("More (1 of 2)"))}) == 39


async def test_a_roll_outlasts_cancelling_until_an_acquisition_is_confirmed(alice, shop):
    await (await shop("Fury")).press("Roll", dice=[41])
    told = await (await shop("Ghost")).press("Roll", dice=[40])
    assert Shopping not in await told.press("Cancel")
    assert (await alice.export())["morph"]["model"] == "Splicer"

    told = await shop("Fury")
    assert told.one(Enquiry).supply is StockStatus.SOLD_OUT
    assert "Roll Availability" not in told.buttons
    told = await (await told.press("Pick another")).choose("Ghost · 6 MP · in stock")
    await told.press("Confirm and store")
    assert "Roll Availability" in (await shop("Fury")).buttons


@pytest.mark.parametrize(
    ("favor", "rep_target", "target"), [("Minor", 70, 50), ("Moderate", 60, 60), ("Major", 30, 70)]
)
async def test_a_favor_raises_availability_after_a_rep_test(
    group, alice, shop, favor, rep_target, target
):
    told = await (await shop("Fury")).choose(f"{favor} i-rep", dice=[30])
    pulled = told.one(StringsPulled)
    assert (pulled.test.roll, pulled.test.target.value) == (30, rep_target)
    assert (pulled.spent.favor.label, pulled.spent.network) == (favor, "i-rep")
    assert availability(told) == target
    assert len(told.events) == 1
    await told.press("Cancel")
    assert availability(await shop("Fury")) == target
    left = await alice.looks(favors, await group.character("Sava"), Favor(favor.lower()))
    assert left == (2 if favor == "Minor" else 0)


@pytest.mark.parametrize(("roll", "spent"), [(98, []), (99, [Favor.MODERATE])])
async def test_a_failed_rep_test_gives_no_bonus_and_no_second_try(alice, shop, roll, spent):
    await alice(set_field, "Morph", "Flat")  # No Flex to change the roll with.
    told = await (await shop("Fury")).choose("Moderate i-rep", dice=[roll])
    assert [price.favor for price in told.all(FavorSpent)] == spent
    assert availability(told) == 40
    assert not told.options


async def test_a_rep_test_waits_for_a_pool_point_and_the_visit_goes_on(shop):
    told = await (await shop("Fury")).choose("Moderate i-rep", dice=[71])
    told = await told.press("Flip to 17")
    assert availability(told) == 60
    assert (await told.press("Roll Availability", dice=[60])).one(Search).test.grade.success


async def test_a_morph_with_no_availability_is_the_gms_to_grant(gm, shop, stocked):
    told = await shop("Warden")
    assert told.one(Enquiry).supply is StockStatus.UNLISTED
    with refused("Only a GM"):
        await told.press("In stock (GM)")
    shopping = (await told.press("In stock (GM)", by=gm)).one(Shopping)
    assert (shopping.aisle, shopping.bill.left) == (ShopPage.BILL, -1)


async def test_favors_give_points_only_at_rep_40_in_a_network_that_counts(
    group, gm, alice, shop, stocked
):
    told = await (await shop()).press("Raise MP")
    assert told.options == [
        "Minor i-rep favor · +1 MP",
        "Moderate i-rep favor · +2 MP",
        "Major i-rep favor · +3 MP",
    ]
    told = await (await told.choose("Major")).choose("Minor")
    assert told.one(Bill).left == 10
    # Nothing is final yet.
    assert await alice.looks(favors, await group.character("Sava"), Favor.MAJOR) == 1
    await gm(change_bank, BankTerms(networks="c-rep"))
    with refused("a network that counts here"):
        await shop("Fury")
    told = await (await shop()).choose("Major i-rep favor", menu="Take something")
    assert told.one(Bill).left == 7


async def test_a_favor_past_the_weeks_limit_is_flagged(group, alice, shop, stocked):
    request = FavorRequest(Network.THE_EYE, Favor.MODERATE)
    await alice(ask_favor, (await group.character("Sava")).id, request, 0, None, dice=[55])
    told = await (await (await shop("Remade")).press("Raise MP")).choose("Moderate i-rep")
    assert told.one(Shopping).over_limit == (Pledge(Network.THE_EYE, Favor.MODERATE),)
    assert (await (await told.press("Done")).press("Confirm and store")).one(FavorSpent).over_limit


async def test_negative_traits_give_six_points_at_most(shop, stocked):
    await shop("Reaper", trait="Frailty 2")
    bill = (await shop(trait="Proprietary Tech")).one(Bill)
    assert (bill.spent, bill.funds) == (12, 12)
    with refused("6 MP at most, and that makes 7"):
        await shop(trait="Emotive")


async def test_traits_ware_and_flex_all_reach_the_sheet(gm, alice, shop, resleeve):
    await gm(open_bank, BankTerms(points=9, always="Exalt"))
    told = await (await shop("Exalt")).press("Traits")
    told = await (await told.press("More (1 of")).choose("Toughness · 2 MP")
    told = await (await told.press("Done")).press("Ware")
    told = await (await told.press("Pay with Gear Points")).choose("Access Jacks · 1 GP")
    told = await (await told.press("Done")).choose("2 Flex · 4 MP")
    assert told.one(Bill).left == 9 - 2 - 2 - 4
    assert [(item.name, item.points) for item in told.one(Bill).geared] == [("Access Jacks", 1)]
    await resleeve(told)
    sheet = await alice.export()
    assert sheet["morph"]["ware"] == ["Access Jacks"]
    assert sheet["derived"]["durability"] == 35 + 5
    assert sheet["derived"]["pools"]["flex"] == 2


async def test_the_gm_can_cap_gear_points(gm, shop):
    await gm(open_bank, BankTerms(always="Exalt", gear_points=2))
    told = await shop("Exalt", ware="Neurachem", with_gear_points=True)
    assert told.one(Bill).left == 4
    with refused("takes 3 Gear Points"):
        await told.press("Confirm and store")
    told = await told.choose("Neurachem (Exalt)")
    assert (await told.press("Confirm and store")).one(MorphsAcquired).models == ("Exalt",)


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
async def test_what_does_not_fit_is_refused_with_the_reason(shop, wishes, reason):
    with refused(reason):
        await shop(**wishes)


async def test_meshware_needs_its_cyberbrain_to_the_end(shop, stocked):
    await shop("Splicer", ware="Cyberbrain")
    told = await (await shop(ware="Defrag")).choose("Cyberbrain (Splicer)")
    with refused("Meshware needs a Cyberbrain"):
        await told.press("Confirm and store")


async def test_several_morphs_follow_the_core_rule(shop, stocked, resleeve):
    await (await shop("Case")).press("Add a morph")
    with refused("the first must cost 1 MP or more"):
        await shop("Exalt")
    await (await shop()).press("Back to the bill")
    await (await shop("Synth")).press("Add a morph")
    told = await shop("Case")
    assert costs(told) == [("Synth", 3), ("Case", 1)]
    with refused("none of them can take negative"):
        await shop(trait="Frailty")
    assert (await resleeve(told)).one(MorphsAcquired).stored == ("Case",)


async def test_each_of_several_morphs_is_fitted_in_turn(alice, shop, stocked, resleeve):
    await (await shop("Exalt")).press("Add a morph")
    told = await (await shop("Case")).press("Ware")
    assert not any(option.startswith("Bioweave") for option in told.options)
    await (await told.choose("For morph 1: Exalt")).choose("Bioweave")
    told = await shop("Case", ware="Claws")
    assert costs(told) == [("Exalt", 2), ("Bioweave", 1), ("Case", 1), ("Claws", 1)]
    await resleeve(told)
    assert (await alice.export())["morph"]["ware"] == ["Bioweave"]
    stored = (await alice.acts(list_morphs)).one(MorphsListed).stored
    assert ("Case", ("Claws",)) in [(morph.model, morph.added) for morph in stored]


async def test_a_failed_roll_for_a_second_morph_keeps_the_first(shop):
    told = await (await shop("Exalt")).press("Roll", dice=[5])
    await told.press("Add a morph")
    told = await (await shop("Synth")).press("Roll", dice=[81])
    search = told.one(Search)
    assert (search.model, search.test.grade.success, told.one(Bill).left) == ("Synth", False, 4)
    told = await (await told.press("Back to the bill")).choose("Exalt", menu="Take something")
    assert (told.one(Shopping).aisle, told.one(Bill).left) == (ShopPage.MORPHS, 6)


async def test_flex_is_offered_as_far_as_the_points_go_and_three_at_most(gm, shop, stocked):
    def flex(told):
        return [option.split(" · ")[0] for option in told.options if "Flex" in option]

    assert flex(await shop("Fury")) == []
    assert flex(await shop("Synth")) == ["1 Flex"]
    await gm(change_bank, BankTerms(points=20))
    told = await shop()
    assert flex(told) == ["1 Flex", "2 Flex", "3 Flex"]
    assert (await (await told.choose("3 Flex")).choose("No extra Flex")).one(Bill).left == 17


async def test_no_side_aisle_has_a_button_that_empties_the_bill(shop, stocked):
    told = await shop("Exalt")
    for aisle in ("Ware", "Traits", "Raise MP"):
        told = await told.press(aisle)
        assert "Cancel" not in told.buttons
        told = await told.press("Done")
    assert "Cancel" in told.buttons


async def test_a_morph_that_takes_no_roll_still_shows_what_it_comes_with(shop, stocked):
    shopping = (await shop("Synth")).one(Shopping)
    morph = shopping.morph
    assert morph.movement == ("Walker 4/20",)
    assert (morph.frame_armor.energy, morph.frame_armor.kinetic) == (6, 4)
    assert {"Puppet Sock", "Exotic Morphology"} <= set(morph.stock)
    assert shopping.move.tests.integration == 35


async def test_a_hidden_npc_shops_unseen(gm, alice, shop, resleeve):
    await gm.bring("Boss")
    await gm(take_over, "Boss", hidden=True)
    asked = await shop("Fury", by=gm, character="Boss")
    found = await asked.press("Roll", dice=[3])
    woken = await resleeve(found)
    assert woken.one(Resleeved).morph.model == "Fury"
    seen = repr([told.seen_by(alice) for told in (asked, found, woken)])
    assert "Boss" not in seen
    assert "Fury" not in seen


@pytest.fixture
async def pair(shop, stocked, resleeve):
    """Sava wears a synth (3 MP), bought together with an exalt (2 MP)."""
    await (await shop("Synth")).press("Add a morph")
    await resleeve(await shop("Exalt"))


def replacement(told):
    due = told.one(MorphPoints)
    assert due.grounds is Grounds.REPLACEMENT
    return due.points, due.replaces.model


async def test_losing_a_stored_morph_gives_its_cost_less_one(pair, alice, shop):
    assert "with 1 MP" in repr(await alice.acts(kill, "Exalt"))
    assert replacement(await shop("Ruster")) == (1, "Exalt")
    await (await shop("Splicer")).press("Confirm and store")
    assert "Exalt" not in [morph.model for morph in (await alice.acts(list_morphs)).all(Specs)]


async def test_dying_in_one_of_several_gives_its_cost_less_one(pair, alice, shop, resleeve):
    await alice.acts(kill, None)
    assert replacement(await shop()) == (2, "Synth")
    await resleeve(await alice.acts(offer_resleeving, "Exalt", 0), "Resleeve")
    assert replacement(await shop()) == (2, "Synth")


async def test_a_bill_that_has_changed_is_shown_afresh(gm, shop, stocked):
    told = await shop("Exalt")
    await gm(change_bank, BankTerms(trait="Age"))
    told = await told.press("Confirm and resleeve")
    assert [type(event) for event in told.events] == [Notice, Shopping]


async def test_a_visit_is_its_own_players_and_has_one_live_message(alice, bob, shop):
    old = await shop("Fury")
    with refused("not yours"):
        await old.press("Roll", by=bob)
    assert availability(await alice.pending()) == 40
    await shop()
    with refused("settled already"):
        await old.press("Roll")


async def test_another_morph_takes_over_the_bill_and_what_it_cannot_have_waits(shop, stocked):
    await shop("Exalt", ware="Bioweave", trait="Toughness")
    await shop(ware="Claws")
    told = await shop("Synth")
    assert costs(told) == [("Synth", 3), ("Claws", 1), ("Toughness", 2)]
    assert told.one(Shopping).aside == ("Bioweave",)
    told = await shop("Exalt")
    assert costs(told) == [("Exalt", 2), ("Bioweave", 1), ("Claws", 1), ("Toughness", 2)]
    assert told.one(Shopping).aside == ()


async def test_the_ware_of_a_morph_that_is_not_in_stock_goes_into_the_next(shop):
    told = await (await shop("Exalt", ware="Claws")).press("Roll", dice=[98])
    assert told.one(Shopping).aside == ("Claws",)
    assert costs(await told.choose("Ghost")) == [("Ghost", 6), ("Claws", 1)]


async def test_an_async_learns_before_rolling_or_paying_that_a_morph_stills_psi(alice, shop):
    assert not (await shop("Synth")).one(Shopping).stills_psi
    await alice.bring("Seer", traits=["Psi 1"])
    assert not (await shop("Exalt")).one(Shopping).stills_psi
    told = await shop("Synth")
    assert told.one(Shopping).stills_psi
    assert (await told.press("Roll", dice=[3])).one(Shopping).move.stills_psi
