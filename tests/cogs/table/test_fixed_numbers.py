"""Numbers that a trait or a sleight fixes outside a test."""

import pytest


@pytest.mark.parametrize(("network", "left"), [("c-rep", 45), ("i-rep", 40)])
async def test_untarnished_rep_halves_a_loss_in_its_own_network(gm, alice, network, left):
    await alice.bring("Ivo", traits=["Untarnished Rep (c-rep)"], rep={"c-rep": 50, "i-rep": 50})
    assert f"50 → {left}" in await gm("rep lose", character="Ivo", network=network, amount=10)
    assert f"→ {left - 10}" in await alice("rep burn", network=network, amount=10)


async def test_the_pain_sleight_is_a_pain_effect(alice, bob):
    await alice.bring("Ivo", traits=["Psi 2"], skills={"Psi": 70}, psi={"sleights": ["Pain"]})
    await bob.bring("Hex")
    seen = await alice("psi use", 10, sleight="Pain", target="Hex")
    seen = await seen.press("Roll", by=bob, dice=[98, 98])
    assert "Pain check" in seen
    await seen.press("Roll", by=bob, dice=[12])
    assert "against 25" in await bob("test", 12, skill="REF")
