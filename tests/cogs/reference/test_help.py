"""/help, and what a newcomer is told."""

import re

import discord
import pytest

from bot import create_bot
from cogs.client.sync import forget_command_ids
from data.config import Shards
from tests.support.playing import text_of
from tests.tools.write_docs import commands_of

MENTION = re.compile(r"</([a-z -]+):(\d+)>")


async def published(bot, guild=None):
    return {command.name: command.id for command in await bot.tree.fetch_commands(guild=guild)}


async def test_a_newcomer_rolls_in_the_two_steps_that_help_gives(newcomers):
    seen = await newcomers.alice("help")
    assert not seen.public_text
    first, second = (MENTION.search(line)[1] for line in re.findall(r"(?m)^\d\. .*", seen.text))
    await newcomers.alice(first, name="Sava")
    assert "Sava · Guns" in (await newcomers.alice(second, 45, skill="Guns")).public_text


async def test_the_opening_page_follows_what_is_missing(newcomers):
    gm, alice = newcomers.gm, newcomers.alice
    assert "no GM yet" in await alice("help")
    await gm("gm add", user=gm)
    await alice("character sample", name="Sava")
    seen = await alice("help")
    assert "You are playing Sava." in seen
    assert "no GM yet" not in seen
    assert "Two steps" not in seen
    assert "Pick the character to play" in await gm("help")


async def test_a_hidden_npc_changes_nothing_that_a_newcomer_is_told(gm, alice):
    async def told():
        return (await alice("help")).text, (await alice("sheet", character="Lantern")).text

    before = await told()
    await gm("npc create", name="Lantern", hidden=True)
    assert await told() == before


async def test_the_buttons_reach_every_command_under_its_own_id(group, alice):
    seen = await alice("help")
    text = seen.text
    for label in seen.buttons[2:]:
        seen = await seen.press(label)
        assert seen.titles == [f"Help · {label}"]
        text += seen.text
    ids = await published(group.env.bot)
    expected = {(name, str(ids[name.split()[0]])) for name in commands_of(group.env.bot.tree)}
    assert set(MENTION.findall(text)) == expected


async def test_ids_are_known_after_a_start_that_published_nothing(group, alice):
    await group.restart()
    ids = await published(group.env.bot)
    assert f"</fork create:{ids['fork']}>" in await alice("help", task="Forks")
    assert f"</morph acquire:{ids['morph']}> morph:Fury" in await alice("rules", topic="Fury")


async def test_a_dev_guild_has_ids_of_its_own(newcomers):
    old, guild = newcomers.env.bot, discord.Object(newcomers.guild.id)
    new = create_bot(newcomers.path, rng=newcomers.rng, shards=Shards(count=1), dev_guild=guild.id)
    await newcomers.env.restart_bot(new)
    await old.close()
    ids = await published(new, guild)
    assert f"</sheet:{ids['sheet']}>" in await newcomers.alice("help")


async def test_with_no_id_a_command_is_plain_text(group, alice):
    forget_command_ids(group.env.bot.tree)
    seen = await alice("help", task="forks")
    assert "Make a fork: /fork create" in seen
    assert "</" not in seen


async def test_a_page_is_suggested_by_what_it_is_about(alice):
    suggested = list((await alice.suggest("help", "task", "stress")).values())
    assert suggested[0] == "Health"
    assert "/stress test" in suggested


@pytest.mark.parametrize(
    ("task", "command", "page"),
    [
        ("attack", "attack", "Combat"),
        ("foundry", "character import", "Characters"),
        ("resleeve", "morph resleeve", "Morphs"),
        ("/merge fork", "merge fork", "Forks"),
        ("/gm add", "gm add", "Server"),
        ("die", "restore", "Morphs"),
    ],
)
async def test_a_task_in_a_players_words_leads_to_its_command(newcomers, task, command, page):
    seen = await newcomers.alice("help", task=task)
    assert MENTION.search(seen.text)[1] == command
    assert f"task:{page}" in seen


async def test_an_answer_has_a_button_that_does_it(alice):
    await alice.bring("Ivo")
    await (await (await alice("help", task="how do I back up?")).press("/backup")).fill()
    assert "Fresh backup" in await alice("me")


async def test_only_a_gm_gets_the_button_of_a_gms_command(alice, gm):
    assert "/rez award" in (await gm("help", task="award xp")).buttons
    assert "/rez award" not in (await alice("help", task="award xp")).buttons


@pytest.mark.parametrize("task", [None, "gm", "xyzzy", "???", "the", "**@everyone**", "Fury"])
async def test_help_is_never_a_dead_end(alice, task):
    seen = await alice("help", **({"task": task} if task else {}))
    assert not seen.refused
    assert "You have no character" in await seen.press("Open my panel")


async def test_the_name_of_a_morph_leads_to_the_rules(alice):
    assert "topic:Fury" in await alice("help", task="fury")


async def test_in_a_dm_it_says_what_works_there_and_names_the_pages(newcomers):
    user = newcomers.env.create_user("Dana")
    opening = (await user.slash("help")).response.message
    assert "Characters need a server" in text_of(opening)
    assert "Rolls: Tests, dice, odds and pools" in text_of(opening)
    assert not opening.components
    assert "Help · Rolls" in text_of((await user.slash("help", task="Rolls")).response.message)


@pytest.mark.parametrize(
    ("command", "options", "hint"),
    [
        ("test", {"skill": "Guns"}, "/character sample"),
        ("sheet", {}, "/character sample"),
        ("character list", {}, "/character sample"),
        ("character use", {"character": "Sava"}, "/character sample"),
        ("merge fork", {"fork": "Echo"}, "/character sample"),
        ("clock advance", {"by": "1 hour"}, "/gm add"),
        ("initiative start", {}, "/gm add"),
        ("roll", {"dice": "1d6", "visibility": "blind"}, "/gm add"),
    ],
)
async def test_whatever_a_newcomer_tries_first_says_how_to_begin(newcomers, command, options, hint):
    assert hint in await newcomers.alice(command, **options)
