"""The feature that `docs/architecture.md` works through runs as it is printed."""

import re
from pathlib import Path

import pytest
from discord import app_commands

from cogs.client.bot import Interaction, play_as
from cogs.embeds.cards import Card, render
from cogs.options.kinds import OwnCharacter
from rules.core.base import records
from rules.core.base.durations import HOUR
from rules.core.base.people import Who
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.engine.events import Event, Visibility
from rules.core.engine.table import Table
from rules.play.checks.check import Target
from tests.support.moves import advance, roll

PAGE = Path(__file__).parents[3] / "docs" / "architecture.md"
_NEEDED = (app_commands, play_as, Card, render, records.Tagged, Who, Character, Condition, Stat)
_NEEDED += (Event, Visibility, Table, Target, advance, roll)


@pytest.fixture
def printed(monkeypatch):
    """The names that the page's blocks define."""
    monkeypatch.setattr(records, "KINDS", dict(records.KINDS))
    rule, card, command, test = re.findall(
        r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL
    )
    names = {needed.__name__.rpartition(".")[2]: needed for needed in _NEEDED}
    names |= {"HOUR": HOUR, "Interaction": Interaction, "OwnCharacter": OwnCharacter}
    names["__name__"] = __name__
    in_a_cog = "class Naps:\n" + "".join(f"    {line}\n" for line in command.splitlines())
    exec("\n".join([rule, card, in_a_cog, test]), names)
    return names


async def test_the_nap_passes_its_test_and_has_its_card_and_command(printed, alice, gm, group):
    await printed["test_a_nap_costs_10_for_an_hour"](alice, gm)
    napped = printed["Napped"]((await group.character("Ivo")).who)
    assert render(napped).title == "Ivo takes a nap"
    assert [option.name for option in printed["Naps"].nap.parameters] == ["character"]
