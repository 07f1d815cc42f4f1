import random
import re
from pathlib import Path

import discord
import pytest

from bot import create_bot
from cogs.demo import print_transcript
from cogs.demo.group import seated
from cogs.demo.scenes import SCENES
from cogs.demo.transcript import written
from cogs.demo.welcome import welcome
from data.store.database import Database
from rules.core.base.refusal import Refusal
from tests.support.playing import components_of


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


async def test_the_page_opens_on_who_you_are_and_a_button_to_your_panel(tmp_path):
    async with seated(create_bot(tmp_path / "demo.db", rng=Loaded(10))) as group:
        for scene in SCENES:
            await scene(group)
        await welcome(group)
        last = group.channel.history()[-1]
        assert (last.author.name, last.embeds[0].title) == (
            "ep2bot",
            "You are Alice, who plays Sava",
        )
        for player, name in ((group.alice, "Sava"), (group.bob, "Hex")):
            await group.press(player, "Open my panel")
            assert group.turns[-1].messages[0].embeds[-1].title.startswith(name)


async def test_the_readmes_first_commands_work_after_the_opening(tmp_path):
    readme = (Path(__file__).parents[3] / "README.md").read_text(encoding="utf-8")
    table = readme.partition("## Commands to try")[2].partition("\n## ")[0]
    lines = re.findall(r"`/([a-z ]+) ([a-z]+):([^`]+)`", table)
    assert len(lines) >= 5
    async with seated(create_bot(tmp_path / "demo.db", rng=Loaded(10))) as group:
        for scene in SCENES:
            await scene(group)
        for command, option, value in lines:
            await group.command(group.alice, command, **{option: value})
            turn = group.turns[-1]
            assert all(embed.title for m in turn.messages for embed in m.embeds), written(turn)
            await group.see_through(group.alice)


async def test_a_demo_goes_on_from_its_own_database(tmp_path):
    async with seated(create_bot(tmp_path / "demo.db")) as group:
        await SCENES[0](group)
    for damage in (2, 4):
        async with seated(create_bot(tmp_path / "demo.db")) as group:
            assert group.is_back
            await group.command(group.alice, "damage take", amount=2)
            await group.command(group.alice, "me")
            assert f"Damage {damage}" in written(group.turns[-1])


async def test_a_database_that_is_not_a_demos_is_left_alone(tmp_path):
    file = tmp_path / "real.db"
    await (await Database.open(file)).close()
    before = file.read_bytes()
    with pytest.raises(Refusal, match="not a demo's"):
        await print_transcript(create_bot(file))
    assert file.read_bytes() == before


async def test_no_value_of_a_menu_comes_again_in_its_next_step(alice):
    def values(seen):
        """Less those of the last menu, which lists the steps."""
        menus = components_of(seen.messages[0], discord.SelectMenu)
        return {option.value for menu in menus[:-1] for option in menu.options}

    first = await alice("new guided")
    before = values(first)
    assert before
    assert before.isdisjoint(values(await first.press("Next")))
