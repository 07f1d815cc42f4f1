"""What a family of forks shares, and what a merge carries of a fork's purchases."""

import pytest

from rules.core.characters.terms import Network
from rules.identity.forks.frequent_merging import call_monthly_test
from rules.identity.forks.gains import Baggage
from rules.identity.forks.merge_plan import MergeForecast
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.psychosurgery import Surgery
from rules.identity.forks.uniting import Merged
from rules.play.rep.asking import FavorRequest, ask_favor
from rules.play.rep.favors import Favor
from rules.play.rep.scores import burn_rep
from rules.play.training.orders import Goods, PurchaseOrder
from rules.table.campaign.gms import set_options
from rules.table.rez.spending import spend_rez
from tests.support.moves import advance, award, back_up, fork, fork_party


@pytest.fixture
async def twins(gm, alice):
    await alice.bring("Ivo", skills={"Guns": 65}, rep={"c-rep": 40}, rez=1)
    await alice(fork, "Twin")
    await gm(award, 4, "Twin")


async def rep_of(player, character=None):
    return (await player.export(character))["rep"]["c-rep"]


async def test_rep_that_a_fork_burns_is_gone_for_its_parent_and_backups_too(twins, group, alice):
    await alice(back_up, "Spare")
    twin = (await group.character("Twin")).id
    request = FavorRequest(Network.CIVICNET, Favor.MINOR, burn=15)
    await alice(ask_favor, twin, request, 0, None, dice=[10])
    await alice(burn_rep, twin, Network.CIVICNET, 5, "")
    assert [await rep_of(alice, name) for name in ("Ivo", "Twin", "Spare")] == [20, 20, 20]


async def test_rep_that_a_fork_buys_is_its_parents_too(twins, alice):
    await alice.acts(spend_rez, PurchaseOrder(Goods.REP, "c-rep"), character="Twin")
    assert await rep_of(alice) == 45


async def test_another_players_fork_and_a_secret_one_keep_their_own_scores(twins, gm, alice, bob):
    await alice(fork_party, bob)
    await gm(fork_party, alice, character="Ivo", secret=True)
    await alice.acts(spend_rez, PurchaseOrder(Goods.REP, "c-rep"))
    assert (await rep_of(bob), await rep_of(alice, "Alice's character")) == (40, 40)


@pytest.mark.parametrize(("own", "total"), [(False, 68), (True, 73)])
async def test_the_survivor_goes_on_with_a_forks_training(twins, gm, alice, own, total):
    await alice.acts(spend_rez, PurchaseOrder(Goods.SKILL, "Guns"), character="Twin")
    await gm(advance, "2 weeks")
    if own:
        await alice.acts(spend_rez, PurchaseOrder(Goods.SKILL, "Guns"))
    told = await alice(offer_merge, "Twin")
    assert [(course.skill, course.points) for course in told.one(Baggage).training] == [("Guns", 3)]
    assert [gain.label for gain in told.one(MergeForecast).lost] == ["Guns +2"]
    await told.press("Merge", dice=[20, 1])
    await gm(advance, "10 weeks")
    assert (await alice.export())["skills"]["Guns"] == total


async def test_a_merge_says_what_no_surgeon_can_keep(twins, alice):
    await alice.acts(spend_rez, PurchaseOrder(Goods.LANGUAGE, "Welsh"), character="Twin")
    await alice.acts(spend_rez, PurchaseOrder(Goods.FLEX), character="Twin")
    told = await alice(offer_merge, "Twin")
    assert told.one(MergeForecast).forfeited == ("Welsh", "Ego Flex +1")
    assert (await told.press("Merge", dice=[20])).one(Merged).forfeited == ("Welsh", "Ego Flex +1")


async def test_an_inherited_monthly_test_is_not_the_subjects_own_to_roll(twins, gm, alice, merge):
    await gm(set_options, None, frequent_merging=True)
    await alice(fork, "Third", "Twin")
    await merge(fork="Third", surgeon="Ivo")
    told = await (await alice(offer_merge, "Twin")).press("Roll it as normal")
    await told.press("Merge", dice=[20])
    assert (await alice.acts(call_monthly_test)).one(Surgery).at_clinic
