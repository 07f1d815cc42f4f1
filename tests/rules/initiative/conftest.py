import pytest

from tests.support.fighting import Board

POOLS = {"model": "Flat", "pools": {"vigor": 5, "insight": 2}}


@pytest.fixture
async def tracker(gm):
    return await Board.start(gm)


@pytest.fixture
async def party(alice, bob, cara):
    """Three characters with Initiative (15 + 15) / 5 = 6, WT 6, DUR 30 and TT 6."""
    for player, name in [(alice, "Ivo"), (bob, "Una"), (cara, "Kit")]:
        await player.bring(name, morph=POOLS)


@pytest.fixture
async def lined_up(party, tracker, alice, bob, cara):
    """Ivo is on 11, Una on 10 and Kit on 7."""
    for player, die in [(cara, 1), (alice, 5), (bob, 4)]:
        await tracker.press("Join", player, die)
    return tracker


@pytest.fixture
async def fight(lined_up):
    """It is Ivo's turn in round 1."""
    await lined_up.press("Begin")
    return lined_up
