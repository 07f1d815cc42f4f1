import random

import pytest

from data.catalog import load_catalog
from data.store.database import Database
from data.store.unit_of_work import Game


@pytest.fixture
async def game(tmp_path):
    database = await Database.open(tmp_path / "game.db")
    yield Game(database, load_catalog(), random.Random(0))
    await database.close()
