"""Every option of a kind reads it the one way. A new command is swept with no change here."""

import re
from pathlib import Path

import pytest
from discord import AppCommandOptionType as Kind

from tests.support.sweeping import COMMANDS, Sweep, World

ROOT = Path(__file__).parents[3]
TEXT_OPTIONS = [(c, p) for c in COMMANDS for p in c.parameters if p.type is Kind.string]
UNFOUND = re.compile("no character called|Several characters|takes one character")


@pytest.fixture
async def gm(newcomers):
    """The GM of two characters called Hex, one called सीता, and two guards."""
    gm = newcomers.gm
    newcomers.rng.free = True
    await gm("gm add", user=gm)
    await newcomers.alice.bring("सीता")
    await newcomers.alice.bring("Hex")
    await newcomers.bob.bring("Hex")
    await gm.bring("Ivo", gear=["Medium Pistol"])
    await gm("npc create", name="Guard", count=2)
    return gm


async def offering(gm, typed):
    """Each option that has autocomplete, with the values that it offers for what is typed."""
    by_kind = {}
    for command, option in TEXT_OPTIONS:
        if option.autocomplete:
            kind = command._params[option.name]._annotation
            if kind not in by_kind:
                offers = await gm.suggest(command.qualified_name, option.display_name, typed)
                by_kind[kind] = list(offers.values())
            yield command, option, by_kind[kind]


async def unfound(gm, tries):
    """The tries, each a command, an option and its value, that were refused for naming nobody."""
    world, sweep, wrong = World(gm.group), Sweep(gm, gm.group.bob), []
    for command, option, value in tries:
        options = await sweep.plain_options(world, command) | {option.display_name: value}
        shown = await sweep.run(world, command, options, depth=0)
        if UNFOUND.search(shown) and "“Something”" not in shown:
            wrong.append((command.qualified_name, option.display_name, shown[:120]))
    world.restore()
    return wrong


async def test_every_option_that_suggests_namesakes_tells_them_apart(gm):
    tries = []
    async for command, option, values in offering(gm, "सीता"):
        if values[:1] == ["सीता"] and "सीता" in (await offered(gm, command, option, "")):
            namesakes = await offered(gm, command, option, "Hex")
            assert len(namesakes) >= 2, (command.qualified_name, option.name)
            tries.append((command, option, "Hex (Bob)"))
    assert len(tries) > 100
    assert await unfound(gm, tries) == []


async def offered(gm, command, option, typed):
    return list((await gm.suggest(command.qualified_name, option.display_name, typed)).values())


async def test_every_option_that_suggests_the_party_takes_any_list(gm):
    lists = [(c, o) async for c, o, values in offering(gm, "") if "party" in values]
    names = {command.qualified_name for command, _ in lists}
    assert names >= {"test", "character set", "heal rest", "rep award", "rez award", "gm request"}
    tries = [(*pair, value) for pair in lists for value in ("party", "Hex (Bob); Guard")]
    assert await unfound(gm, tries) == []


async def test_what_is_typed_in_full_is_the_first_suggestion(gm):
    seen, wrong = set(), []
    async for command, option, values in offering(gm, ""):
        wrong += [
            (command.qualified_name, option.name, value)
            for value in sorted(set(values) - seen, key=lambda value: (len(value), value))[:3]
            if (await offered(gm, command, option, value))[:1] not in ([value], [])
        ]
        seen.update(values)
    assert len(seen) > 200
    assert wrong == []


@pytest.mark.parametrize(
    ("command", "option", "typed", "first"),
    [
        ("test", "skill", "INT", "INT"),
        ("test", "skill", "Fray/2", "Fray/2"),
        ("test", "skill", "Know: Chem", "Know: Chemistry"),
        ("gm request", "skill", "Know: Cooking", "Know: Cooking"),
        ("character set", "field", "Know: Cooking", "Know: Cooking"),
        ("character set", "field", "Rez", "Rez"),
    ],
)
async def test_enter_keeps_what_was_typed(gm, command, option, typed, first):
    assert next(iter((await gm.suggest(command, option, typed)).values())) == first


async def test_every_option_that_asks_for_a_length_of_time_offers_dice(gm):
    dice = {(c, o.name) async for c, o, values in offering(gm, "1d6") if "1d6 hours" in values}
    asks = re.compile(r"^how long|^such as \d+ (turn|minute|hour|day)", re.IGNORECASE)
    timed = {
        (command, option.name)
        for command, option in TEXT_OPTIONS
        if option.name in ("lasts", "apart", "duration") or asks.search(option.description)
    }
    assert len(timed) >= 5
    assert {(command.qualified_name, name) for command, name in timed - dice} == set()


async def test_a_rolled_length_of_time_is_shown(gm):
    seen = await gm("clock advance", 4, by="1d6 hours")
    assert "1d6 hours: 4 hours" in seen.public_text
    assert "Day 1, 04:00" in seen.public_text


async def test_a_roll_shows_whether_it_reached_its_goal(gm):
    assert "≥ 12: yes" in await gm("roll", 5, 7, dice="2d10>=12")


def test_no_command_reads_a_kind_by_itself():
    by_itself = re.compile(r"""\b(parse_duration|name_key)\(|\.split\(r?["']\[?[,;]""")
    files = ROOT.glob("cogs/commands/*.py")
    assert not [file.name for file in files if by_itself.search(file.read_text("utf-8"))]
