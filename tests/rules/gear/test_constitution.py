"""The traits that bear on drugs and toxins."""

import pytest

from rules.play.checks.check import Target
from rules.play.checks.flow import TestAsked
from rules.play.drugs.doses import DoseFoiled
from tests.support.outfitting import get, use


@pytest.mark.parametrize(
    ("trait", "net"), [("Improved Immune System 2", 20), ("Weak Immune System", -10)]
)
async def test_an_immune_system_counts_against_a_toxin(gm, bob, trait, net):
    await bob.bring("Una", morph={"model": "Flat", "traits": [trait]})
    assert (await gm(use, "Twitch", on="Una")).all(Target)[-1].value == 45 - 20 + net


async def test_a_natural_immunity_stops_its_one_toxin(gm, bob):
    await bob.bring("Una", morph={"model": "Flat", "traits": ["Natural Immunity (Twitch)"]})
    assert DoseFoiled in await gm(use, "Twitch", on="Una")


async def test_an_addictive_personality_hinders_the_check(bob):
    await bob.bring("Una", traits=["Addictive Personality 2"])
    await bob(get, "Juice")
    await bob(use, "Juice")
    modifiers = (await bob(use, "Juice")).one(Target).modifiers
    assert {m.name: m.value for m in modifiers}["Addictive Personality 2"] == -20


async def test_temptation_immunity_spares_the_check_for_a_mental_addiction(bob):
    await bob.bring("Una", traits=["Temptation Immunity"])
    await bob(get, "Juice")
    await bob(use, "Juice")
    assert TestAsked not in await bob(use, "Juice")
