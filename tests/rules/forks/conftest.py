import pytest

from rules.identity.forks.merging import offer_merge
from rules.identity.forks.storage import store_fork
from rules.identity.forks.tree import show_tree
from rules.play.roster.finding import controlled
from rules.play.sheets.sheet import Sheet, show_sheet


@pytest.fixture
def merge(alice):
    """Asks for the forecast of a merge, as Alice unless told otherwise, and presses Merge."""

    async def merged(*dice, fork="Twin", by=alice, **options):
        return await (await by(offer_merge, fork, **options)).press("Merge", dice=dice)

    return merged


@pytest.fixture
def put_away():
    """The rule of /fork store, for a running fork."""

    async def rule(table, fork):
        await store_fork(table, fork.ego)

    return rule


@pytest.fixture
def tree():
    """A family as that player is shown it."""

    async def shown(player, character=None, *, share=False):
        async def rule(table):
            await show_tree(table, await controlled(table, character), share=share)

        return (await player(rule)).seen_by(player)

    return shown


@pytest.fixture
def sheet():
    """A sheet as that player is shown it."""

    async def shown(player, character=None):
        return (await player(show_sheet, character, share=False)).seen_by(player).one(Sheet)

    return shown
