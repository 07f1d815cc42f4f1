import os

import pytest

from tests.standin.process import hosting
from tests.standin.server import StandIn
from tests.support.specification import objections

collect_ignore_glob = [] if os.name == "posix" else ["*"]  # They send signals.


@pytest.fixture
def discord():
    return StandIn(guilds=[100, 200], check=objections)


@pytest.fixture
async def host(discord, tmp_path):
    async with hosting(discord, tmp_path) as host:
        yield host
