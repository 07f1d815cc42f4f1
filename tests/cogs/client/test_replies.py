import asyncio
import re

import discord
import pytest

from data.store.unit_of_work import Game
from rules.core.dice import Dice

TRICKS = "**a** [b](c) <@1> @everyone ||d|| `e`"
AS_TEXT = "\\*\\*a\\*\\* \\[b\\](c) \\<@1> @\u200beveryone \\|\\|d\\|\\| \\`e\\`"


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, morph={"model": "Flat", "pools": {"vigor": 1}})
    return alice


@pytest.fixture
def slow(ivo, monkeypatch):
    """Every action outlasts the moment at which the bot defers."""
    act = Game.act

    async def slowly(*arguments):
        await asyncio.sleep(0.03)
        return await act(*arguments)

    monkeypatch.setattr("cogs.client.runner.DEFER_AFTER", 0.001)
    monkeypatch.setattr(Game, "act", slowly)


async def test_markdown_and_mentions_stay_text(group, alice):
    await alice.bring(TRICKS, notes=f"# {TRICKS}")
    for seen in (
        await alice("roll", 3, dice="1d6", label=TRICKS),
        await alice("test", 98, skill="Guns"),
        await alice("sheet", character=f"{TRICKS} the second"),
    ):
        embed = seen.messages[0].embeds[0]
        assert AS_TEXT in (embed.title or embed.description)
    assert group.env.http_requests[-1].json["data"]["allowed_mentions"] == {"parse": []}
    notes = await (await alice("sheet")).press("Gear")
    assert notes.messages[0].embeds[0].fields[0].value == f"\\# {AS_TEXT}"


async def test_backticks_cannot_leave_an_errors_code_block(alice):
    seen = await alice("roll", dice="1d6 ``` @everyone")
    assert seen.messages[0].embeds[0].description.count("```") == 2


@pytest.mark.logs_errors
@pytest.mark.parametrize("by_button", [False, True])
async def test_an_unexpected_error_shows_a_logged_reference_and_saves_nothing(
    group, ivo, monkeypatch, caplog, by_button
):
    asked = await ivo("damage take", amount=6)
    before = await group.state()
    monkeypatch.setattr(Dice, "d100", lambda _: 1 // 0)
    seen = await (asked.press("+20") if by_button else ivo("test", skill="Guns", spend="boost"))
    assert seen.refused
    (record,) = (record for record in caplog.records if record.exc_info)
    assert re.search(r"`(\w+)`", seen.text)[1] in record.getMessage()
    assert await group.state() == before


@pytest.mark.logs_errors
async def test_an_error_after_the_commit_says_that_the_action_counted(ivo, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr("cogs.replies.messages.paged", lambda _: 1 // 0)
        seen = await ivo("stress add", amount=3)
    (record,) = (record for record in caplog.records if record.exc_info)
    assert "/stress add went through" in seen
    assert re.search(r"reference: `(\w+)`", seen.text)[1] in record.getMessage()
    assert "Stress 3 of 30" in await ivo("sheet")


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("status", "code", "advice", "requests"),
    [(403, 50001, "Give it View Channel", 2), (404, 10003, "has been deleted", 1)],
)
async def test_a_gm_is_told_why_a_secret_was_not_copied(group, gm, status, code, advice, requests):
    guild, sees = group.guild, discord.PermissionOverwrite
    rights = dict.fromkeys([guild.me, gm.member], sees(view_channel=True))
    rights[guild.default_role] = sees(view_channel=False)
    screen = guild.create_text_channel("screen", overwrites=rights)
    await gm("campaign gm-channel", to=screen)
    copies = f"/channels/{screen.id}/messages"
    group.env.inject_error("POST", copies, status=status, code=code, times=None)
    for _ in range(2):
        assert advice in await gm("roll", 3, dice="1d6", visibility="blind")
    assert sum(request.path == copies for request in group.env.http_requests) == requests


async def test_a_slow_public_roll_still_reaches_the_channel(slow, ivo):
    missed = await ivo("test", 61, skill="Guns")
    assert missed.messages[0].flags.ephemeral, "It was deferred, and privately"
    assert "Rolled 61" in missed.public_text
    assert "flipped to 16" in (await missed.press("Flip")).public_text


async def test_slow_secrets_stay_secret(slow, ivo, bob, gm):
    private = await ivo("test", 61, skill="Guns", visibility="private")
    assert "flipped to 16" in await private.press("Flip")
    blind = await ivo("roll", 17, dice="1d20", visibility="blind")
    assert "17" not in blind
    assert "1d20: 17" in await blind.press("View", by=gm)
    assert "1d20: 18" in await gm("roll", 18, dice="1d20", visibility="blind")
    assert "LUC 30" in await ivo("sheet")
    assert (await ivo("roll", dice="?")).refused
    assert bob.everything_seen().splitlines()[2:] == [
        "Alice acts in private",
        "They and the GMs can view it.",
        "Alice rolls blind",
        "Only a GM can view it.",
    ]


async def test_a_slow_export_still_has_its_file(slow, ivo):
    assert (await ivo.export())["name"] == "Ivo"


@pytest.mark.logs_errors
async def test_an_interaction_that_is_delivered_twice_acts_once(group, ivo):
    delivered = []

    async def note(interaction):
        delivered.append(interaction)
        return True

    group.env.bot.tree.interaction_check = note
    await ivo("stress add", amount=3)
    (interaction,) = delivered
    command = interaction.command
    await command.callback(command.binding, interaction, amount=3)
    assert "Stress 3 of 30" in await ivo("sheet")


@pytest.mark.logs_errors
async def test_a_reply_that_discord_loses_leaves_its_prompt_pending(group, ivo):
    group.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ivo.member.slash(group.channel, "damage take", amount=6)
    assert "Wound check" in await ivo("pending")
