"""The commands and cards of /rep."""

import pytest


@pytest.fixture
async def pivo(alice):
    await alice.bring("Pivo", rep={"c-rep": 50, "g-rep": 60}, skills={"Persuade": 65})
    return alice


def ask(player, level, *dice, network="c-rep", **options):
    return player("rep favor", *dice, network=network, level=level, **options)


async def test_a_favor_says_what_it_cost(pivo, gm):
    assert "Trivial" in await ask(pivo, "trivial", network="g-rep")
    assert "no limit" in await ask(pivo, "trivial", 10)
    assert "No favor" in await ask(pivo, "moderate", 70)
    seen = await ask(pivo, "minor", 10, using="moderate")
    assert "0 of 1" in seen.public_text
    await seen.press("Advance clock 2 hours", by=gm)
    assert "over the limit" in await ask(pivo, "moderate", 10)
    assert "50 → 35" in await ask(pivo, "moderate", 10, burn=5, extra=True)


@pytest.mark.parametrize("quiet", [20, -20])
async def test_keeping_quiet_is_a_penalty_whatever_its_sign(pivo, quiet):
    seen = await ask(pivo, "minor", 10, quiet=quiet, modifier=-10, visibility="private")
    assert "30" in seen
    assert "snoops takes -20" in seen
    assert "favor" not in seen.public_text


async def test_favors_are_shown_in_private_and_come_back(gm, bob, cara):
    await bob.bring("Hex", rep={"c-rep": 50}, morph={"model": "Flat", "pools": {"moxie": 3}})
    await (await ask(bob, "minor", 72)).press("Flip to 27")
    await ask(bob, "major", 10, spend="boost")
    status = await bob("rep status")
    assert "2 of 3" in status
    assert not status.public_text
    assert "2 → 3" in await bob("rep refresh", network="c-rep", level="minor")
    assert "Only a GM" in await bob("rep refresh", network="c-rep", level="minor", free=True)
    assert "arc 2" in await gm("rep arc")
    await cara.bring("Nobody")
    assert "no rep" in await cara("rep status")


async def test_rep_is_earned_lost_and_burned(pivo, gm):
    assert "50 → 53" in await gm("rep award", character="Pivo", network="c-rep", amount=3)
    assert "53 → 48" in await gm("rep lose", character="Pivo", network="c-rep", amount=5)
    assert "A way off Mars" in await pivo(
        "rep burn", network="c-rep", amount=8, reason="A way off Mars"
    )
    assert next(iter(await pivo.suggest("rep downtime", "skill"))) == "Persuade · 65"
    assert "40 → 42" in await pivo("rep downtime", 38, network="c-rep", skill="persuade")
