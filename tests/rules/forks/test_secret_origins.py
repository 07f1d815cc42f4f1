"""Forks whose players may not know where they came from."""

import pytest

from rules.core.characters.terms import ForkKind
from rules.identity.forks.custody import take_over
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.storage import list_stored
from rules.identity.forks.tree import Branch
from rules.identity.forks.uniting import Merged
from rules.identity.morphs.spares import spare_morphs
from rules.play.rep.standing import show_rep
from rules.play.sheets.membership import use
from rules.play.sheets.sheet import show_sheet
from rules.play.training.orders import Goods, PurchaseOrder
from rules.table.rez.spending import spend_rez
from tests.support.moves import activate, award, back_up, fork, fork_party, set_field
from tests.support.tabletop import refused

HERS = "Alice's character"


@pytest.fixture
async def secret_betas(gm, alice, bob):
    await gm.bring("Achjima", notes="The killer", rep={"c-rep": 40})
    return await gm(fork_party, alice, bob, secret=True, kind=ForkKind.BETA)


async def test_copies_and_purchases_do_not_tell_a_secret_beta_what_it_is(
    secret_betas, gm, alice, put_away, tree
):
    story = [
        secret_betas,
        await gm(award, 4),
        await alice(fork, "Errand"),
        await alice(use, HERS, pin=False),
        await alice(back_up, "Spare"),
        await alice(activate, "Spare"),
        await alice(show_sheet, "Errand", share=False),
    ]
    with refused("can't have Psi") as refusal:
        await alice.acts(spend_rez, PurchaseOrder(Goods.TRAIT, "Psi"))
    story += [
        await alice.acts(show_rep),
        await gm.acts(put_away, character=HERS),
        await alice(list_stored),
        await tree(alice, "Errand"),
    ]
    assert ("Errand", ForkKind.ALPHA) in [(b.who.name, b.kind) for b in story[-1].all(Branch)]
    seen = repr([refusal.value, *(told.seen_by(alice) for told in story)]).lower()
    assert "beta" not in seen
    assert "achjima" not in seen


async def test_the_originals_notes_stay_with_the_gm(secret_betas, alice):
    assert not (await alice.export()).get("notes")


async def test_a_fork_of_a_merged_secret_fork_is_a_secret_too(secret_betas, gm, alice, sheet, tree):
    forked = await alice(fork, "Errand")
    forecast = await gm(offer_merge, HERS)
    merged = await forecast.press("Merge", dice=[20])
    assert merged.one(Merged).into.name == "Achjima"
    for told in (secret_betas, forked, forecast, merged, await tree(alice, "Errand")):
        assert "Achjima" not in repr(told.seen_by(alice))
    assert "Achjima" not in repr(await sheet(alice, "Errand"))


async def test_a_party_of_a_hidden_npc_do_not_know_each_other_as_kin(gm, alice, bob, tree):
    await gm.bring("Achjima")
    await gm(take_over, "Achjima", hidden=True)
    await gm(fork_party, alice, bob, character="Achjima")
    assert "Bob" not in repr(await tree(alice))


async def test_a_secret_parents_morphs_are_not_suggested(group, gm, alice, put_away):
    await alice.bring("Ivo")
    await alice(fork, "Twin")
    await alice(set_field, "Morph", "Fury", "Twin")
    await alice.acts(put_away, character="Twin")
    await gm(fork_party, alice, character="Ivo", secret=True)
    for name, models in (("Ivo", ["Fury"]), (HERS, [])):
        spares = await alice.looks(spare_morphs, (await group.character(name)).ego)
        assert [morph.model for morph in spares] == models
