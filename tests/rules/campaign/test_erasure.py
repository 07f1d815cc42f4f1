import pytest

from rules.core.engine.events import Visibility
from rules.core.engine.undo import Undoing, offer_undo
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.tree import FamilyTree, show_tree
from rules.play.health.damage import injure
from rules.play.sheets.membership import give
from rules.table.campaign import gms
from rules.table.campaign.campaigns import create_campaign
from rules.table.campaign.erasure import Extent, offer_erasure
from tests.support.moves import fork, roll, sample
from tests.support.table_moves import dice_roll, undo
from tests.support.tabletop import refused

pytestmark = pytest.mark.beyond_undo

ANNEX = 20


async def dump(group):
    tables = await group.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
    return str([await group.fetch(f"SELECT * FROM {name}") for (name,) in tables]).lower()


async def erase(player):
    await (await player(offer_erasure, Extent.ME)).press("Erase")


async def test_a_user_leaves_no_trace_in_any_campaign(group, gm, alice, bob):
    await gm(create_campaign, "Second", ANNEX, alice.person)
    await alice(sample, "Shrike", channel=ANNEX)
    await alice.bring("Quillon", notes="my diary", morph={"model": "Reaper"})
    await bob.bring("Berk")
    await alice(roll, "COG", visibility=Visibility.PRIVATE, dice=[12])
    await gm.acts(injure, 3, character="Quillon")
    await alice(fork, "Offshoot")
    await alice(offer_merge, "Offshoot")
    await bob(dice_roll, "1d6", "kept", dice=[4])
    traces = (str(alice.person.id), "alice", "quillon", "offshoot", "shrike", "reaper", "diary")
    before = await dump(group)
    assert all(trace in before for trace in traces)

    await erase(alice)

    left = await dump(group)
    assert [trace for trace in traces if trace in left] == []
    assert "kept" in left
    assert (await bob.export())["name"] == "Berk"


async def test_forks_that_others_play_outlive_an_erased_original(alice, bob):
    await alice.bring("Quillon", skills={"Guns": 55})
    await alice(fork, "Offshoot")
    await alice(give, "Offshoot", bob.person)
    await erase(alice)
    assert (await bob.export("Offshoot"))["skills"]["Guns"] == 55
    tree = (await bob.acts(lambda t, fork: show_tree(t, fork.ego, share=False))).one(FamilyTree)
    assert "Erased character" in repr(tree)
    assert "Quillon" not in repr(tree)


async def test_undo_cannot_bring_an_erased_user_back(gm, alice, bob):
    await alice.bring("Quillon")
    await bob.bring("Berk")
    await erase(alice)
    with refused("nothing to undo"):
        await undo(gm)


async def test_someone_who_never_played_costs_nobody_their_undo(gm, bob, cara):
    await bob.bring("Berk")
    await erase(cara)
    assert (await gm(offer_undo)).one(Undoing).deeds[0].actor == bob.person


async def test_cancelling_keeps_everything(gm, alice):
    await alice.bring("Quillon")
    await (await alice(offer_erasure, Extent.ME)).press("Cancel")
    await (await gm(offer_erasure, Extent.SERVER)).press("Cancel")
    assert (await alice.export())["name"] == "Quillon"


@pytest.mark.parametrize("extent", [Extent.CAMPAIGN, Extent.SERVER])
async def test_erasing_more_takes_manage_server(gm, alice, extent):
    await gm(gms.appoint, alice.person)
    with refused("Manage Server"):
        await alice(offer_erasure, extent)
