"""The commands and cards of /hypermesh."""

import pytest

PASS, FAIL, MISS = 20, 75, 98
WIRED = {"model": "Flat", "ware": ["Hypermesh Link"]}


@pytest.fixture(autouse=True)
async def _wired(alice, bob):
    await alice.bring("Sava", morph=WIRED, skills={"Guns": 30})
    await bob.bring("Hex", morph=WIRED, skills={"Guns": 70, "Perceive": 70})


async def test_joining_borrowing_and_leaving(group, gm, alice, bob):
    assert await alice.suggest("hypermesh join", "mesh", "Chorus") == {"Chorus (new)": "Chorus"}
    assert "0 → 4" in await alice("hypermesh join", FAIL, 4, mesh="Chorus")
    assert "Sava" in await bob("hypermesh join", PASS, mesh="Chorus")
    await gm.bring("Mole", morph=WIRED)
    await group.alter("Mole", owner=None, alias="A stranger")
    await gm("hypermesh join", PASS, mesh="Chorus", character="Mole")
    assert await alice.suggest("hypermesh status", "mesh") == {"Chorus": "Chorus"}
    status = await alice("hypermesh status")
    assert "2 minds" in status
    assert "1 day" in status
    await gm("hypermesh bar", mesh="Chorus", skill="Melee")
    skills = await alice("hypermesh skills")
    assert all(words in skills for words in ("Guns 70", "50", "Melee"))
    assert list(await alice.suggest("hypermesh mood", "other")) == ["Hex"]
    assert "borrowed from Hex" in await alice("hypermesh mood", MISS, other="Hex", spend="borrow")
    assert "Chorus" in await alice("sheet")
    assert "Insight" in await alice("hypermesh leave")
    assert "Mole" not in alice.everything_seen()


async def test_dependency_and_the_gms_rulings(gm, alice):
    await alice("hypermesh join", PASS, mesh="Chorus")
    await gm("clock advance", by="8 days")
    assert "Dependent" in await gm("hypermesh jam", mesh="Chorus")
    await gm("clock advance", by="2 hours")
    assert "Withdrawal" in await alice("hypermesh status")
    asked = await gm("hypermesh withdrawal", character="Sava")
    assert "0 → 4" in await asked.press("Roll", by=alice, dice=[PASS, 7])
    assert "Withdrawal" in await gm("hypermesh restore", mesh="Chorus")
    assert "cut off" in await alice("hypermesh cut")
    assert "free of Chorus" in await gm("hypermesh release", character="Sava")


async def test_no_card_tells_an_outsider_of_a_secret_mesh(gm, alice, cara):
    await cara.bring("Io", morph=WIRED)
    start = len(cara.everything_seen())
    await gm("hypermesh secret", mesh="Cabal")
    for name in ("Sava", "Hex"):
        await gm("hypermesh join", PASS, mesh="Cabal", character=name)
    assert "2 minds" in await alice("hypermesh status")
    assert "borrowed from Hex" in await alice("test", MISS, skill="Guns", spend="borrow")
    await alice("hypermesh mood", MISS, other="Hex")
    await alice("sheet", share=True)
    await cara("history", full=True)
    seen = cara.everything_seen()[start:].lower().replace("hypermesh link", "")  # The ware.
    assert not [word for word in ("cabal", "hypermesh", "borrow", "mood") if word in seen]
    assert not await cara.suggest("hypermesh status", "mesh")
    await cara("hypermesh join", PASS, mesh="Cabal")
    secret = (await gm.suggest("hypermesh status", "mesh"))["Cabal (secret)"]
    await gm("hypermesh secret", mesh=secret, secret=False)
    assert "2 minds" in (await cara("hypermesh status", mesh=secret)).public_text
