"""The private names of discord.py on which shortcuts stand. If one goes, its test here says so."""

from types import SimpleNamespace

from discord import Interaction, app_commands
from discord.app_commands import Choice, Namespace, Transform

from cogs.client.invocation import Invocation


class Shouted(app_commands.Transformer):
    async def transform(self, interaction, value):
        return value.upper()

    async def autocomplete(self, interaction, value):
        return [Choice(name="Hello", value="hello")]


SHOUTED = Shouted()


@app_commands.command()
@app_commands.rename(words="line")
async def shout(interaction: Interaction, words: Transform[str, SHOUTED], times: int = 2):
    """Shout."""
    interaction.extras["heard"] = words * times


def invoked():
    press = SimpleNamespace(extras={}, guild=None, guild_id=None, _state=None)
    options = Namespace(press, {}, [{"type": 3, "name": "line", "value": "ho"}])
    return press, Invocation(shout, options)


async def test_a_command_is_run_with_its_options_read_and_its_defaults():
    press, invocation = invoked()
    await invocation.run(press)
    assert press.extras["heard"] == "HOHO"
    assert Invocation.of(press) is invocation


async def test_an_options_suggestions_are_reached():
    press, invocation = invoked()
    assert [choice.value for choice in await invocation.suggestions(press, "words")] == ["hello"]
    assert await invocation.suggestions(press, "times") == []


def test_an_options_transformer_is_reached():
    assert invoked()[1].transformers["line"] is SHOUTED
