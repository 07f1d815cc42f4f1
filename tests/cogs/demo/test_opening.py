import random
import re

import pytest

from bot import create_bot
from cogs.demo import print_transcript
from cogs.demo.group import seated
from cogs.demo.scenes import SCENES
from cogs.demo.transcript import written


class Loaded(random.Random):
    """Every d100 shows one number, and every other die its highest."""

    def __init__(self, d100):
        super().__init__()
        self.d100 = d100

    def randint(self, low, high):
        return self.d100 if (low, high) == (0, 99) else high


DICE = {f"seed {seed}": lambda seed=seed: random.Random(seed) for seed in range(4)} | {
    f"always {d100}": lambda d100=d100: Loaded(d100) for d100 in (0, 70, 98, 99)
}


@pytest.mark.parametrize("dice", DICE)
async def test_the_opening_copes_with_any_dice(tmp_path, dice):
    async with seated(create_bot(tmp_path / "demo.db", rng=DICE[dice]())) as group:
        for scene in SCENES:
            await scene(group)
        for turn in group.turns:
            assert turn.messages, turn
            assert all(embed.title for m in turn.messages for embed in m.embeds), written(turn)
        await group.command(group.gm, "pending")
        assert "Nothing" in written(group.turns[-1])


async def test_the_transcript_is_plain_text(tmp_path, capsys):
    await print_transcript(create_bot(tmp_path / "demo.db", rng=Loaded(10)))
    transcript = capsys.readouterr().out
    for words in (
        "Infiltrate: success",
        "Stress test",
        "Alice presses Merge",
        "Swarm Aid +1",
        "joins the hypermesh Chorus",
        "Gunner takes",
    ):
        assert words in transcript
    assert not re.search(r"[*`\\~]|<[@#t]", transcript)
