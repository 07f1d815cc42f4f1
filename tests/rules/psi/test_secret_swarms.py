"""Cara is outside the swarm, and must learn nothing of it."""

import pytest

from rules.core.base.people import Who
from rules.core.base.refusal import Refusal
from rules.identity.psi import swarm
from rules.identity.psi.active import Ending, end_sleight
from rules.identity.psi.resolving import ContactMade, SleightVerdict
from rules.identity.psi.swarm import Member, SwarmShown, keep_secret, show_swarm, unlink
from rules.identity.psi.swarm_power import SleightBorrowed, borrow
from rules.identity.psi.telepathy import Thought, send_thought, sense_state
from rules.play.checks.check import GM_MODIFIER, Modifier
from rules.play.clock import show_clock
from tests.support.asyncs import QUIET, async_npc, awaken, cast, link, verdict
from tests.support.fighting import names
from tests.support.minds import MISS, damage, everything_seen, notices, target, words
from tests.support.moves import advance, set_field
from tests.support.tabletop import refused

OWN = ("Swarm Mind", "Swarm Aid", "Swarm Power", "Possess", "Remote Targeting", "Synchroneity")
TELLING = (
    "swarm", "link", "possess", "jamming", "synchroneity", "in sync", "borrow", "awareness",
    "through ana", "through bo", "relay", "no other psi", "own body", "integrat", "sensing",
    "behind you", "thought",
)  # fmt: skip


@pytest.fixture
async def watched(alice, bob, cara):
    """Afterwards, all that Cara can see or open is searched."""
    await awaken(alice, "Ana", *OWN, "Pain", flex=1)
    await awaken(bob, "Bo", *OWN, "Heightened Awareness", skills={"Melee": 55})
    await cara.bring("Ivo")
    before = len(cara.group.reports)
    yield
    opened = [words(told.seen_by(cara)) for told in (await cara.pending(), await cara(show_clock))]
    seen = "\n".join([everything_seen(cara, before), *opened])
    assert not [word for word in TELLING if word in seen], seen


@pytest.fixture
async def secret(watched, gm, alice, bob):
    await gm.acts(keep_secret, secret=True, character="Ana")
    asked = (await alice.acts(swarm.link, "Bo")).seen_by(bob)
    assert names((await asked.press("Agree")).seen_by(bob).one(SwarmShown).made) == ["Ana", "Bo"]


async def test_status_telepathy_and_unlinking(secret, alice, bob, cara):
    assert (await bob.acts(show_swarm)).seen_by(bob).one(SwarmShown).secret
    await bob.acts(sense_state, "Ana", 0, None, dice=[20])
    sent = await alice.acts(send_thought, "Behind you", None)
    assert sent.seen_by(bob).one(Thought).text == "Behind you"
    assert Thought not in sent.seen_by(cara)
    with pytest.raises(Refusal):
        await cara.acts(show_swarm, character="Ana")
    assert Ending in (await alice.acts(unlink, "Bo")).seen_by(bob)


async def test_modifiers_count_and_are_not_named(secret, alice):
    await (await alice.acts(borrow, "Bo", None)).choose("Heightened Awareness")
    seen = await target(alice, "Perceive", extras="in sync")
    assert (seen.value, seen.modifiers) == (50, (Modifier(GM_MODIFIER, 10),) * 2)


async def test_a_possession(secret, gm, alice, bob):
    asked = await cast(alice, "Possess", 20, target="Bo")
    rolled = await asked.seen_by(bob).press("Roll", dice=[MISS])
    done = await rolled.seen_by(alice).press("Accept", dice=[MISS, QUIET])
    assert verdict(done.seen_by(alice)) is SleightVerdict.WORKS
    assert (await target(alice, "Perceive", extras="own body")).value == -30
    await target(bob, "Fray")
    await gm(advance, "2 days")
    ending = (await alice.acts(end_sleight, None)).seen_by(alice).one(Ending)
    assert (ending.what, ending.on.name) == ("Possess", "Bo")


async def test_a_remote_touch_names_no_remote_async(secret, gm, alice, bob, cara):
    asked = (await cast(alice, "Pain", target="Ivo", via="Bo", distance="Touch")).seen_by(bob)
    assert "Through Bo" in notices(asked)
    dodge = await asked.press("Agree", dice=[20])
    touch = await dodge.press("Roll", by=cara, dice=[MISS, 20, MISS])
    done = await touch.press("Accept", by=alice, dice=[QUIET])
    assert touch.public.one(ContactMade).test.target.value == 75
    assert verdict(done.public) is SleightVerdict.WORKS
    for told in (dodge, touch, done):
        assert "bo" not in words(told.public).split()
    await target(bob, "Psi")
    await gm(advance, "1 turn")


async def test_a_relay_after_other_psi_is_flagged_without_the_reason(secret, gm):
    await cast(gm, "Pain", MISS, MISS, QUIET, target="30", character="Ana")
    await gm(set_field, "Sleight", "Pain", "Bo")
    told = await cast(gm, "Pain", MISS, MISS, QUIET, target="30", character="Bo", via="Ana")
    assert "not allowed this turn" in words(told.public)


async def test_an_outsider_who_asks_learns_of_the_swarm_only_on_joining(gm, alice, bob, cara):
    await awaken(alice, "Ana", "Swarm Mind")
    await awaken(bob, "Bo", "Swarm Mind")
    await gm.acts(keep_secret, secret=True, character="Ana")
    await link(gm, "Ana", "Bo")
    await awaken(cara, "Dee", "Swarm Mind")
    asked = await cara.acts(swarm.link, "Bo")
    assert "ana" not in words(asked.seen_by(cara))
    joined = await asked.press("Agree", by=bob)
    assert "ana" not in words(joined.public)
    assert names(joined.seen_by(cara).all(Member)[0].relayed) == ["Ana"]


async def test_a_death(secret, gm):
    assert names((await gm.acts(damage, 45, character="Bo")).one(SwarmShown).broken) == ["Bo"]


async def test_a_hidden_npc_makes_a_swarm_secret(watched, gm, alice):
    await async_npc(gm, "Vex", *OWN, "Qualia", alias="A stranger")
    await link(gm, "Vex", "Ana")
    ana = (await alice.acts(show_swarm)).seen_by(alice).all(Member)[0]
    assert names(ana.direct) == ["A stranger"]
    sent = await gm.acts(send_thought, "Behind you", None, character="Vex")
    assert names(sent.seen_by(alice).all(Who)) == ["A stranger", "Ana"]
    loan = (await alice.acts(borrow, "A stranger", "Qualia")).seen_by(alice).one(SleightBorrowed)
    assert loan.lender.name == "A stranger"
    with refused("A stranger has no Grok"):
        await alice.acts(borrow, "A stranger", "Grok")
    ended = (await alice.acts(unlink, "A stranger")).seen_by(alice).all(Ending)
    assert {ending.who.name for ending in ended} == {"Ana"}
    assert "vex" not in everything_seen(alice)


async def test_a_link_to_a_hidden_npc_waits_for_the_gm(watched, gm, alice):
    await async_npc(gm, "Vex", "Swarm Mind", alias="A stranger")
    await async_npc(gm, "Mundane", alias="A clerk", strain="Beast")
    with pytest.raises(Refusal, match=r"^A clerk can't link\.$"):
        await alice.acts(swarm.link, "A clerk")
    assert "The GM is asked" in notices((await alice.acts(swarm.link, "A stranger")).seen_by(alice))
    assert names((await (await gm.pending()).press("Agree")).one(SwarmShown).made) == ["Ana", "Vex"]
    assert "vex" not in everything_seen(alice)


async def test_secrecy_is_the_gms_and_spreads_to_both_halves(gm, alice, bob):
    await awaken(alice, "Ana", "Swarm Mind")
    await awaken(bob, "Bo", "Swarm Mind")
    with refused("Only a GM"):
        await alice.acts(keep_secret, secret=True)
    await gm.acts(keep_secret, secret=True, character="Ana")
    await link(gm, "Bo", "Ana")
    await bob.acts(unlink, "Ana")
    assert not (await bob.acts(show_swarm)).public.events
    await gm.acts(keep_secret, secret=False, character="Bo")
    assert SwarmShown in (await bob.acts(show_swarm)).public
