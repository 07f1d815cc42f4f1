"""`ep2bot erase`, while the bot runs."""

import pytest

import bot
from rules.core.base.refusal import Refusal

pytestmark = pytest.mark.beyond_undo


@pytest.fixture
def erase(group, capsys):
    config = group.path.with_name("config.yaml")
    config.write_text(f"database: {group.path.name}")

    async def run(flag, whose):
        options = bot._parser().parse_args(["erase", flag, str(whose), "--config", str(config)])
        await options.command(options)
        return capsys.readouterr().out

    return run


@pytest.fixture
async def elsewhere(group, alice, bob):
    """Alice plays Quillon here and Shrike on a second server. Bob plays Berk here."""
    await alice.bring("Quillon")
    await bob.bring("Berk")
    other = group.env.create_guild()
    there = other.add_member(alice.member.user)
    await there.slash(other.create_text_channel("table"), "character sample", name="Shrike")
    return other


def held(group, *traces):
    files = b"".join(file.read_bytes() for file in group.path.parent.iterdir())
    return [trace for trace in traces if trace.encode() in files]


async def test_a_user_is_erased_from_every_server(group, elsewhere, erase, alice, bob):
    traces = str(alice.member.id), "Alice", "Quillon", "Shrike"
    assert held(group, *traces) == list(traces)
    assert "from 2 servers" in await erase("--user", alice.member.id)
    assert not held(group, *traces)
    assert (await bob("sheet")).titles[0] == "Berk"
    assert "no character" in await alice("sheet")


async def test_a_gm_who_never_acted_is_found(group, erase, gm, cara):
    await gm("gm add", user=cara)
    assert "from 1 server" in await erase("--user", cara.member.id)
    assert not held(group, "Cara", str(cara.member.id))


async def test_a_server_is_erased_and_no_other(group, elsewhere, erase, gm):
    await gm("campaign create", name="Second", place=group.guild.create_text_channel("annex"))
    assert "with 2 campaigns" in await erase("--server", group.guild.id)
    assert held(group, "Quillon", "Berk", "Second", "Shrike") == ["Shrike"]


async def test_an_id_of_the_wrong_kind_erases_nothing(group, elsewhere, erase, gm, alice):
    await gm("campaign create", name="Second")  # Its reply holds the channel's id.
    for flag, whose in ("--user", group.channel.id), ("--server", alice.member.id):
        with pytest.raises(Refusal, match="so nothing was erased"):
            await erase(flag, whose)
    assert held(group, "Quillon", "Shrike") == ["Quillon", "Shrike"]


@pytest.mark.parametrize("typed", ["5", "Alice", "9" * 19, "-" + "1" * 18])
def test_what_is_no_discord_id_is_refused(typed, capsys):
    with pytest.raises(SystemExit):
        bot.main(["erase", f"--user={typed}"])
    assert "Copy ID" in capsys.readouterr().err
