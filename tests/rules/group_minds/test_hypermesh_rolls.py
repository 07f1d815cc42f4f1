"""What a hypermesh does to tests, and what a secret one keeps to itself."""

import pytest

from rules.core.characters.terms import Pool
from rules.core.engine.events import Visibility
from rules.identity.group_minds.bleed import read_mood
from rules.identity.group_minds.borrowing import Loan, LoansShown, show_loans
from rules.identity.group_minds.hypermesh import LinkChanged, join, leave
from rules.identity.group_minds.mesh_rulings import set_barred, set_secrecy
from rules.identity.group_minds.mesh_status import Mind, show_mesh
from rules.identity.group_minds.meshes import known_meshes
from rules.play.checks.check import GM_MODIFIER, Modifier, Spent, TestResult, Use
from rules.play.checks.flow import TestAsked
from rules.play.checks.opposed import Opposed
from rules.play.sheets.sheet import Ongoing, show_sheet
from tests.support.minds import (
    BOOST,
    BORROW,
    MISS,
    damage,
    everything_seen,
    muster,
    notices,
    remarks,
    target,
    terms,
)
from tests.support.moves import advance, fork, fork_party, roll, set_field
from tests.support.tabletop import refused

pytestmark = pytest.mark.usefixtures("chorus")

PASS = 20


async def test_insight_buys_the_best_skill_with_ones_own_modifiers(alice, bob, cara):
    await cara.acts(join, "Chorus", dice=[PASS])
    await alice(set_field, "Wounds", "1")
    await bob(set_field, "Traumas", "2")
    test = (await alice(roll, "Guns", spend=BORROW, dice=[91])).one(TestResult)
    assert (test.target.value, test.target.remarks) == (60, ("Guns borrowed from Hex",))
    assert test.spent == Spent(Use.BORROW, Pool.INSIGHT, left=0)


async def test_borrowing_is_the_tests_one_point(alice):
    await alice(set_field, "Ego Flex", "2")
    with refused("one pool point"):
        await alice(roll, "Guns", spend=BOOST, extras="borrow")
    assert not (await alice(roll, "Guns", extras="borrow", dice=[91])).buttons


async def test_rejoining_does_not_refill_the_point(alice):
    await alice(roll, "Guns", spend=BORROW, dice=[MISS])
    await alice.acts(leave)
    await alice.acts(join, "Chorus")
    with refused("no Insight left"):
        await alice(roll, "Guns", spend=BORROW)


async def test_a_lender_can_be_named(alice, cara):
    await cara.acts(join, "Chorus", dice=[PASS])
    await cara(set_field, "Name", "Io-2")
    assert (await target(alice, "Guns", extras="borrow from Io-2")).value == 60


@pytest.mark.parametrize(
    ("skill", "extras", "cause"),
    [
        ("WIL", "", "Only a skill"),
        ("50", "", "Only a skill"),
        ("Deceive", "", "Nobody in Chorus is better"),
        ("Guns", "borrow from Io", "not another mind"),
        ("Guns", "borrow from Sava", "not another mind"),
        ("Melee", "borrow from Hex", "not trained"),
    ],
)
async def test_what_cannot_be_borrowed(alice, skill, extras, cause):
    with refused(cause):
        await alice(roll, skill, spend=BORROW, extras=extras)


async def test_nobody_outside_borrows_or_lends(alice, bob):
    await bob.acts(leave)
    with refused("not linked"):
        await bob(roll, "Deceive", spend=BORROW)
    with refused("Nobody in Chorus is better"):
        await alice(roll, "Guns", spend=BORROW)


async def test_an_npc_lends_and_rolls_any_skill_at_50(gm, alice, wired):
    await gm(muster, "Elder", morph=wired, skills={"Melee": 80})
    await gm.acts(join, "Chorus", character="Elder", dice=[PASS])
    shown = (await alice.acts(show_loans)).one(LoansShown)
    assert shown.loans == (Loan("Guns", 70, "Hex"), Loan("Kinesics", 50, "Hex"))
    assert shown.any_skill
    assert (await target(alice, "Melee", spend=BORROW)).value == 50
    own = (await gm(roll, "Athletics", character="Elder", dice=[MISS])).one(TestResult)
    assert (own.target.value, own.spent) == (50, None)
    assert (await target(gm, "Melee", character="Elder")).value == 80
    opposed = (await gm(roll, "30", against="Elder: Fray", dice=[MISS, MISS])).one(Opposed)
    assert opposed.second.target.base == Modifier("Fray", 50)


async def test_the_gm_can_bar_a_skill(gm, alice):
    with refused("Only a GM"):
        await alice(set_barred, "Chorus", "Guns", barred=True)
    await gm(set_barred, "Chorus", "guns", barred=True)
    with refused("can't be borrowed"):
        await alice(roll, "Guns", spend=BORROW)
    assert (await alice.acts(show_loans)).one(LoansShown).barred == ("Guns",)
    await gm(set_barred, "Chorus", "Guns", barred=False)
    assert (await target(alice, "Guns", spend=BORROW)).value == 70


async def test_a_change_of_mood_takes_a_perceive_test(alice):
    test = (await alice.acts(read_mood, "Hex", 10, None, dice=[12])).one(TestResult)
    assert (test.target.base, test.grade.success) == (Modifier("Perceive", 30), True)
    with refused("not another mind"):
        await alice.acts(read_mood, "Io", 0, None)


async def test_impersonating_a_member_is_at_plus_30(alice):
    assert (await target(alice, "Deceive", extras="impersonate Hex")).value == 70
    with refused("not another mind"):
        await alice(roll, "Deceive", extras="impersonate Io")


async def test_identifying_a_member_by_kinesics_is_at_minus_30(bob, cara):
    assert (await target(cara, "Kinesics", extras="identify Sava")).value == 30
    assert (await target(bob, "Kinesics", extras="identify Io")).value == 50
    assert (await target(cara, "Kinesics")).value == 60
    with refused("is a Kinesics test"):
        await cara(roll, "Guns", extras="identify Sava")
    with refused("Say who"):
        await cara(roll, "Kinesics", extras="identify")


async def test_in_an_opposed_test_the_kinesics_side_does_the_identifying(alice, cara):
    found = await terms(cara, "Kinesics", against="Sava: Deceive", extras="identify")
    assert found == {"Personality bleed": -30}
    asked = await alice(roll, "Deceive", against="Io: Kinesics", extras="identify", dice=[MISS])
    assert asked.one(TestAsked).target.value == 30


async def test_deceiving_a_member_is_flagged_as_impossible(alice):
    assert "Impossible" in await remarks(alice, "Deceive", against="Hex: Kinesics")
    assert not await remarks(alice, "Deceive", against="Io: Kinesics")


@pytest.fixture
async def cabal(gm, alice, bob):
    """Sava and Hex move to a secret mesh. Returns how many reports came before."""
    for player in (alice, bob):
        await player.acts(leave)
    before = len(gm.group.reports)
    await gm(set_secrecy, "Cabal", secret=True)
    for name in ("Sava", "Hex"):
        await gm.acts(join, "Cabal", character=name, dice=[PASS])
    return before


async def test_a_secret_mesh_leaks_nothing_to_outsiders(cabal, gm, alice, cara, minds):
    assert list(await minds(alice)) == ["Sava", "Hex"]
    told = await alice(roll, "Guns", spend=BORROW, dice=[MISS])
    assert "borrowed from Hex" in notices(told.seen_by(alice))
    told = await alice(roll, "Deceive", against="Hex: Kinesics", dice=[MISS])
    assert "Impossible" in notices(told.seen_by(alice))
    await target(alice, "Deceive", extras="impersonate Hex")
    await alice.acts(read_mood, "Hex", 0, None, dice=[MISS])
    await gm(set_barred, "Cabal", "Melee", barred=True)
    assert await terms(cara, "Kinesics", extras="identify Hex") == {GM_MODIFIER: -30}
    await gm(advance, "8 days")
    await alice.acts(leave)
    await gm(advance, "2 days")
    await (await alice.pending()).press("Roll", dice=[PASS, 2])
    assert await terms(alice, "Guns") == {GM_MODIFIER: -10}
    await alice(show_sheet, None, share=True)
    await gm.acts(damage, 45, character="Hex")
    seen = everything_seen(cara, cabal).replace("hypermesh link", "")  # The ware is no secret.
    for word in (
        "cabal",
        "hypermesh",
        "meshshown",
        "linkchanged",
        "borrowed",
        "personality bleed",
        "withdrawal",
        "impossible",
        "mood",
    ):
        assert word not in seen


async def test_to_an_outsider_a_secret_mesh_does_not_exist(cabal, gm, cara, minds):
    assert not await cara.looks(known_meshes)
    with refused("There is no hypermesh called"):
        await minds(cara, "Cabal")
    assert not (await cara.acts(join, "Cabal", dice=[PASS])).one(LinkChanged).others
    with refused("Several meshes"):
        await minds(gm, "Cabal")
    (secret,) = (mesh.id for mesh in await gm.looks(known_meshes) if mesh.secret)
    assert list(await minds(gm, secret)) == ["Sava", "Hex"]
    with refused("There is no hypermesh called"):
        await minds(cara, secret)


async def test_secrecy_can_be_lifted(cabal, gm, alice, cara):
    with refused("Only a GM"):
        await alice(set_secrecy, "Cabal", secret=False)
    await gm(set_secrecy, "Cabal", secret=False)
    assert len((await cara(show_mesh, "Cabal", None, Visibility.PUBLIC)).public.all(Mind)) == 2
    assert "cabal" in everything_seen(cara, cabal)
    ongoing = (await alice(show_sheet, None, share=True)).public.one(Ongoing)
    assert (ongoing.name, [effect.value for effect in ongoing.effects]) == ("Hypermesh", [1])


async def test_a_hidden_member_is_never_named(gm, alice, cara, wired, minds):
    await gm(muster, "Mole", "A stranger", morph=wired)
    assert not (await gm.acts(join, "Chorus", character="Mole", dice=[PASS])).public.events
    await cara.acts(join, "Chorus", dice=[PASS])
    assert (len(await minds(alice)), len(await minds(gm, "Chorus"))) == (3, 4)
    assert "from another mind" in await remarks(alice, "Melee", spend=BORROW)
    seen = everything_seen(alice)
    assert "mole" not in seen
    assert "stranger" not in seen


async def test_a_mesh_does_not_tell_of_kinship_through_a_secret_fork(gm, alice, bob, minds):
    await gm(fork_party, alice, character="Hex", secret=True)
    await alice(fork, "Errand", character="Alice's character")
    await alice(set_field, "Ware", "Hypermesh Link", "Errand")
    joined = (await alice.acts(join, "Chorus", character="Errand", dice=[PASS])).one(LinkChanged)
    assert ([peer.who.name for peer in joined.others], joined.forks) == (["Sava", "Hex"], ())
    assert not any(mind.in_sync for mind in (await minds(bob)).values())
    assert not (await bob.acts(leave)).one(LinkChanged).forks
