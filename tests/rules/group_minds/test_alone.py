"""A mesh with no other mind in it does nothing for a dependency."""

import pytest

from rules.identity.group_minds.hypermesh import LinkChanged, join, leave
from tests.support.minds import terms
from tests.support.moves import advance

WITHDRAWAL = {"Hypermesh withdrawal": -10}


@pytest.fixture
async def apart(chorus, gm, alice):
    """Sava depends on Chorus, and left it an hour ago."""
    await gm(advance, "8 days")
    await alice.acts(leave)
    await gm(advance, "1 hour")


async def test_founding_a_mesh_alone_neither_stops_nor_restarts_withdrawal(apart, gm, alice, cara):
    assert (await alice.acts(join, "Solo", dice=[20])).one(LinkChanged).solitary
    await gm(advance, "1 hour")
    assert await terms(alice, "WIL") == WITHDRAWAL
    await alice.acts(leave)
    assert not (await alice.acts(join, "Solo")).one(LinkChanged).relieved
    assert await terms(alice, "WIL") == WITHDRAWAL
    await cara.acts(join, "Solo", dice=[20])
    assert await terms(alice, "WIL") == {}


async def test_the_mesh_that_made_the_dependency_relieves_it_even_when_empty(apart, gm, alice, bob):
    await bob.acts(leave)
    await gm(advance, "1 hour")
    assert (await alice.acts(join, "Chorus")).one(LinkChanged).relieved
