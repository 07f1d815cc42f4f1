"""The GM's body bank, and the Morph Points that it gives."""

import pytest

from rules.core.characters.terms import Network
from rules.core.engine.events import Change
from rules.identity.morphs.allowance import Grounds, MorphPoints, set_points
from rules.identity.morphs.availability import StockStatus
from rules.identity.morphs.bank import (
    BankShown,
    BankTerms,
    BodyBank,
    change_bank,
    open_bank,
    show_bank,
)
from rules.identity.morphs.bill import Bill
from rules.identity.morphs.death import kill
from rules.identity.morphs.resleeving import offer_resleeving
from rules.identity.morphs.shopping import Enquiry, ShopPage, Shopping
from rules.identity.morphs.spares import grant_morph
from rules.play.checks.check import Modifier, Target
from tests.support.moves import fork
from tests.support.tabletop import refused

pytestmark = pytest.mark.usefixtures("sava")


def due(told):
    return told.one(MorphPoints).points, told.one(MorphPoints).grounds


async def test_the_defaults_serve_with_no_bank_opened(alice, shop):
    assert (await alice(show_bank)).one(BodyBank).points == 6
    assert (await shop()).one(Bill).left == 6


async def test_only_a_gm_runs_the_bank(alice):
    for rule in (open_bank, change_bank):
        with refused("Only a GM"):
            await alice(rule, BankTerms(points=10))
    with refused("Only a GM"):
        await alice.acts(set_points, 10)
    with refused("Only a GM"):
        await alice.acts(grant_morph, "Reaper")


async def test_a_change_keeps_the_other_terms_and_a_new_bank_does_not(gm):
    await gm(open_bank, BankTerms(points=8, networks="@, g-rep", never="reapers", trait="Age"))
    bank = (await gm(change_bank, BankTerms(modifier=-30, always="Reaper", trait="none"))).one(
        BodyBank
    )
    assert (bank.points, bank.modifier, bank.networks) == (8, -30, ("@-rep", "g-rep"))
    assert (bank.always, bank.never, bank.trait) == (("Reaper",), (), None)
    assert (await gm(change_bank, BankTerms(networks="all"))).one(BodyBank).networks == tuple(
        Network
    )
    assert (await gm(open_bank, BankTerms())).one(BodyBank).points == 6


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"never": "Furry"}, "Did you mean Fury"),
        ({"networks": "z-rep"}, "no rep network"),
        ({"always": "Case", "never": "case"}, "both always and never"),
        ({"trait": "Resources"}, "an ego trait"),
        ({}, "Give an option"),
    ],
)
async def test_bad_terms_are_refused(gm, terms, reason):
    with refused(reason):
        await gm(change_bank, BankTerms(**terms))


async def test_a_morph_is_commoner_at_home(gm, shop):
    told = await gm(open_bank, BankTerms(places="titan, uplift habs", modifier=-30))
    assert {"Ariel", "Hazer", "Hulder", "Opteryx"} <= set(told.one(BankShown).locals)
    assert (await shop("Hazer")).one(Target).value == 50  # 80 on Titan.
    assert (await shop("Alpiner")).one(Target).value == 20  # 50 off Mars.


async def test_being_common_here_is_a_rating_and_leaves_room_for_modifiers(gm, shop):
    await gm(open_bank, BankTerms(places="Titan", modifier=60))
    target = (await shop("Hazer")).one(Target)
    assert (target.base.value, target.modifiers) == (80, (Modifier("Local supply", 60),))
    assert target.value == 140


async def test_a_brinker_habitat_has_only_cases_and_synths(gm, shop):
    await gm(open_bank, BankTerms(never="Everything", always="Case, Synth"))
    assert [o for o in (await shop()).options if "MP" in o] == [
        "Synth · 3 MP · in stock",
        "Case · 0 MP · in stock",
    ]
    told = await shop("Fury")
    assert told.one(Enquiry).supply is StockStatus.NOT_STOCKED
    assert "Roll Availability" not in told.buttons


async def test_the_narrowest_ruling_holds(gm, shop):
    await gm(open_bank, BankTerms(always="biomorphs, Neo-Octopus", never="uplift"))
    assert (await shop("Worker Pod")).one(Shopping).aisle is ShopPage.BILL
    assert (await shop("Neo-Octopus")).one(Shopping).aisle is ShopPage.BILL
    assert (await shop("Neo-Gorilla")).one(Enquiry).supply is StockStatus.NOT_STOCKED
    assert (await shop("Synth")).one(Enquiry).supply is StockStatus.UNROLLED


async def test_the_banks_trait_comes_with_every_morph_and_gives_no_points(
    gm, alice, shop, resleeve
):
    await gm(open_bank, BankTerms(always="Biomorphs", trait="Addiction 2 (Grin)"))
    told = await shop("Fury")
    assert told.one(Bill).left == 0
    with refused("comes with Addiction"):
        await shop(trait="Addiction 3 (Grin)")
    await resleeve(told)
    assert (await alice.export())["morph"]["traits"] == ["Addiction 2 (Grin)"]


async def test_resources_adds_its_level_where_it_counts(gm, bob, shop):
    await bob.bring("Chi", traits=["Resources 3"])
    assert (await shop(by=bob)).one(Bill).left == 9
    await gm(change_bank, BankTerms(resources=False))
    assert (await shop(by=bob)).one(Bill).left == 6


async def test_each_death_gives_a_point_less_and_never_below_zero(gm, alice, shop, resleeve):
    await gm(open_bank, BankTerms(points=2, always="Case"))
    for points in (1, 0, 0):
        await alice.acts(kill, None)
        told = await shop("Case")
        assert due(told) == (points, Grounds.DEATH)
        await resleeve(told)


async def test_a_death_counts_when_a_stored_morph_is_taken(gm, alice, shop, resleeve):
    await gm.acts(grant_morph, "Exalt", character="Sava")
    await alice.acts(kill, None)
    await resleeve(await alice.acts(offer_resleeving, "Exalt", 0), "Resleeve")
    assert (await shop()).one(Bill).left == 5


async def test_a_new_mission_forgets_earlier_deaths(gm, alice, shop):
    await alice.acts(kill, None)
    assert (await shop()).one(Bill).left == 5
    await gm(open_bank, BankTerms())
    assert (await shop()).one(Bill).left == 6


async def test_the_gms_figure_stands_and_the_next_death_counts_from_it(
    gm, alice, shop, stocked, resleeve
):
    await alice.acts(kill, None)
    change = (await gm.acts(set_points, 10, character="Sava")).one(Change)
    assert (change.before, change.after) == (5, 10)
    told = await shop("Exalt")
    assert told.one(Bill).left == 8
    await resleeve(told)
    await alice.acts(kill, None)
    assert (await shop()).one(Bill).left == 9


async def test_a_second_helping_is_flagged(shop, stocked):
    assert not (await (await shop("Exalt")).press("Confirm and store")).one(MorphPoints).repeat
    assert (await shop()).one(MorphPoints).repeat


async def test_a_death_is_owed_its_acquisition_after_a_spell_on_a_digimorph(
    alice, shop, stocked, resleeve
):
    await resleeve(await shop("Exalt"))
    await alice.acts(kill, None)
    await resleeve(await alice.acts(offer_resleeving, "Digimorph", 0), "Resleeve")
    told = await shop("Exalt")
    assert due(told) == (5, Grounds.DEATH)
    assert not told.one(MorphPoints).repeat
    await resleeve(told)
    assert (await shop()).one(MorphPoints).repeat


async def test_a_fork_is_no_way_to_a_second_allowance(alice, shop, stocked, resleeve):
    await alice(fork, "Twin")
    assert not (await shop(character="Twin")).one(MorphPoints).repeat
    await resleeve(await shop("Exalt"))
    assert (await shop(character="Twin")).one(MorphPoints).repeat
