import gc
import logging

import pytest
import simcord

from bot import create_bot
from cogs.client.bot import load_cogs
from data.catalog import load_catalog
from tests.support.playing import Group
from tests.support.publishing import Publisher, fix_ids
from tests.support.scripted import ScriptedRng
from tests.support.specification import objections


def pytest_collection_finish():
    """What is loaded by now lasts as long as the run, so the collector can pass it by."""
    load_cogs()
    load_catalog()
    # simcord naps this long after a handler that needed no thread, as an autocomplete does.
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _no_logged_trouble(request, caplog):
    """A logged error fails a test, and so does a reply that Discord would not take."""
    yield
    if request.node.get_closest_marker("logs_errors"):
        return
    trouble = [
        record
        for phase in ("setup", "call")
        for record in caplog.get_records(phase)
        if record.levelno >= (logging.WARNING if record.name.startswith("cogs") else logging.ERROR)
    ]
    assert not trouble, "\n".join(map(logging.Formatter().format, trouble))


@pytest.fixture
def rng():
    return ScriptedRng()


@pytest.fixture(scope="session")
def publisher():
    return Publisher()


@pytest.fixture
async def simcord_bot(tmp_path, rng, publisher):
    bot = create_bot(tmp_path / "game.db", rng=rng)
    bot.shard_count = 1
    publisher.spare(bot)
    yield bot
    await bot.close()


@pytest.fixture
async def newcomers(simcord_env, tmp_path, rng, publisher):
    """A server that has never used the bot. Afterwards, every request is checked as by Discord."""
    publisher.supply(simcord_env)
    fix_ids(simcord_env)
    yield Group(simcord_env, tmp_path / "game.db", rng)
    await simcord_env.bot.close()
    assert not [o for r in simcord_env.http_requests for o in objections(r.method, r.path, r.json)]


@pytest.fixture
async def group(newcomers, request):
    """A server with a GM. Afterwards, all that the test did is undone and checked."""
    await newcomers.gm("gm add", user=newcomers.gm)
    yield newcomers
    if not request.node.get_closest_marker("beyond_undo"):
        await newcomers.unwind()


@pytest.fixture
def gm(group):
    return group.gm


@pytest.fixture
def alice(group):
    return group.alice


@pytest.fixture
def bob(group):
    return group.bob


@pytest.fixture
def cara(group):
    return group.cara
