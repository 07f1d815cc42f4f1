"""The commands and cards of /rez."""

import pytest


@pytest.fixture
async def pivo(alice):
    await alice.bring("Pivo", rez=5, skills={"Guns": 55, "Persuade": 65})
    return alice


async def test_an_award_names_who_earns_it_and_who_does_not(pivo, gm, bob):
    await bob.bring("Hex", rez=-3)
    await pivo("fork create", name="Twin")
    assert "owes 3" in await bob("rez status")
    seen = await gm("rez award", amount=2, reason="Session one")
    assert all(part in seen.public_text for part in ("Session one", "5 → 7", "3 → 1", "Twin"))
    assert "7 → 8" in await gm("rez award", amount=1, character="Pivo")
    await gm("rez award", amount=1, forks=True)
    assert (await pivo.export("Twin"))["rez"] == 1


async def test_training_is_bought_shown_and_finished(pivo, gm):
    assert "55 → 60" in await pivo("rez spend", on="skill", name="guns", times=2)
    hasty = await pivo("rez spend", on="skill", name="Persuade")
    assert "over the limit" in hasty.text.lower()
    status = await pivo("rez status")
    assert "Persuade" in status
    assert not status.public_text
    assert "60 → 61" in await gm("clock advance", by="2 weeks")
    assert "65 → 70" in await gm("rez finish", character="Pivo")


async def test_a_debt_is_declined_or_allowed_by_the_gm(pivo, gm):
    for answer, rez in (("Decline", 5), ("Allow", -1)):
        asked = await pivo("rez spend", on="trait", name="Patron", debt=True)
        assert "Patron" in await asked.press(answer, by=gm)
        assert (await pivo.export())["rez"] == rez


async def test_a_debt_needs_a_gm_to_ask(newcomers):
    await newcomers.alice.bring("Pivo")
    assert "no GM yet" in await newcomers.alice("rez spend", on="trait", name="Patron", debt=True)


async def test_purchases_are_suggested_with_their_cost_to_their_own_player(pivo, bob):
    offered = await pivo.suggest("rez spend", "name", "gu", on="skill")
    assert next(iter(offered.items())) == ("Guns to 60 · 1 Rez", "Guns")
    assert not await bob.suggest("rez spend", "name", on="skill", character="Pivo")
