"""ep2bot's command line, and `create_bot`."""

import random
from pathlib import Path

from cogs.client.bot import Ep2Bot


def create_bot(database: Path, *, rng: random.Random | None = None) -> Ep2Bot:
    return Ep2Bot(database, rng or random.SystemRandom())
