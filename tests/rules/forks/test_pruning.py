"""A beta's flaws, and what becomes of them."""

import pytest

from rules.core.characters.terms import ForkKind
from rules.core.engine.events import Change
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.pruning import Pruning
from rules.play.checks.check import Target
from tests.support.moves import activate, back_up, fork, fork_party, set_field
from tests.support.tabletop import refused

BETA = ForkKind.BETA


@pytest.mark.parametrize(
    ("trait", "dice", "stress"),
    [("Messy Mind", [20], 2), ("Messy Mind", [22], 0), ("Messy Mind", [61, 4], 4)],
)
async def test_a_messy_mind_takes_stress_from_pruning(alice, trait, dice, stress):
    await alice.bring("Ivo", traits=[trait])
    await alice(fork, "Beta", kind=BETA, dice=dice)
    assert (await alice.export("Beta"))["stress"] == stress


@pytest.mark.parametrize(
    ("trait", "roll", "offered"),
    [
        ("Ego Plasticity (Neural pruning)", 81, False),
        ("Ego Plasticity 2", 81, False),
        ("Ego Plasticity 2", 88, True),
        ("Ego Plasticity (Merging)", 81, True),
    ],
)
async def test_a_plastic_ego_has_no_flaw_of_stress(alice, trait, roll, offered):
    await alice.bring("Ivo", traits=[trait])
    assert ("SV 1d6" in (await alice(fork, "Beta", kind=BETA, dice=[roll])).buttons) == offered


async def test_a_beta_is_stored_with_its_flaws(alice):
    await alice.bring("Ivo")
    told = await alice(
        back_up, "Spare", kind=BETA, pruning=Pruning.CAREFUL, surgeon_skill=40, dice=[81]
    )
    assert told.one(Target).value == 70
    assert Change("Stress", 0, 6, 30) in (await told.press("SV 1d6", dice=[6])).all(Change)
    await alice(activate, "Spare", "Woken")
    woken = await alice.export("Woken")
    assert (woken["stress"], woken["traumas"]) == (6, 1)


async def test_flaws_are_not_dodged_by_a_copy_storage_or_a_merge(alice, put_away):
    await alice.bring("Ivo")
    await alice(back_up, "Spare", kind=BETA, dice=[81])
    await alice(fork, "Beta", kind=BETA, dice=[81])
    for dodge in ((activate, "Spare"), (fork, "Clean", "Beta"), (offer_merge, "Beta")):
        with refused("not settled"):
            await alice(*dodge)
    with refused("not settled"):
        await alice.acts(put_away, character="Beta")


async def test_only_the_gm_makes_betas_by_the_party(alice):
    await alice.bring("Ivo")
    with refused("Only a GM"):
        await alice(fork_party, alice, kind=BETA)


async def test_what_was_pruned_from_a_beta_is_no_loss_to_its_survivor(alice, merge):
    await alice.bring("Ivo")
    await (await alice(fork, "Beta", kind=BETA, dice=[81])).press("More memory")
    await merge(20, fork="Beta")
    assert not (await alice.export()).get("memory_losses")


async def test_advancements_stop_at_a_surviving_betas_limits(alice):
    await alice.bring("Ivo", skills={"Guns": 58, "Fray": 60})
    await alice(fork, "Beta", kind=BETA, dice=[20])
    await alice(fork, "Twin")
    for field, value in (("Guns", "+10"), ("REF", "+1"), ("Trait", "Psi")):
        await alice(set_field, field, value, "Twin")
    told = await alice(offer_merge, "Twin", "Beta")
    assert told.options[-2:] == ["REF +1", "Guns +2"]
    await (await told.choose("REF", "Guns")).press("Merge", dice=[20])
    assert (await alice.export("Beta"))["skills"] == {"Guns": 60, "Fray": 60}
