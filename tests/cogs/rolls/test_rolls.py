"""The card of /roll, and rolling in a DM."""

import pytest

from tests.support.playing import text_of


async def test_a_roll_shows_who_what_for_and_each_die(alice):
    seen = await alice("roll", 1, 6, 5, dice="3d6kh2+1", label="Damage")
    assert all(part in seen.public_text for part in ("Alice", "Damage", "[~~1~~, 6, 5]", "12"))
    repeated = await alice("roll", 2, 4, 6, dice="3#1d6+1")
    assert all(f"[{die}]" in repeated for die in (2, 4, 6))
    for typed, die, total in [("d%", 0, "00"), ("1d00", 7, "07"), ("1d6 − 4", 1, "-3")]:
        assert (await alice("roll", die, dice=typed)).text.endswith(total)
    assert "```\n2d10 + ?\n       ^\n```" in await alice("roll", dice="2d10 + ?")


@pytest.mark.parametrize(
    ("typed", "total"),
    [("100d1000", "100000"), ("100d1000kh1", "1000"), ("+".join(["4d1000"] * 25), "100000")],
)
async def test_the_largest_roll_fits_and_keeps_its_total(group, typed, total):
    seen = await group.seat("_" * 32)("roll", *[1000] * 100, dice=typed, label="*" * 100)
    (message,) = seen.messages
    assert len(message.embeds[0]) <= 2000
    assert seen.text.endswith(f"= {total}")


async def test_dice_that_are_left_out_are_counted(alice):
    seen = await alice("roll", *[1000] * 100, dice="20#5d1000kh1+1000000+1000000")
    assert seen.text.count("2001000 from [1000, 4 more]") == 20


async def test_a_roll_works_in_a_dm_and_stores_nothing(group, alice):
    before = group.sql("SELECT count(*) FROM journal")
    group.rng.script(5, 3, 41)
    roll = await alice.member.user.slash("roll", dice="2d10+3")
    test = await alice.member.user.slash("test", skill="60")
    assert "2d10+3: 11" in text_of(roll.response.message)
    assert "1 superior success" in text_of(test.response.message)
    assert group.sql("SELECT count(*) FROM journal") == before
    answer = await alice.member.user.slash("test", skill="Guns")
    assert "number" in text_of(answer.response.message)


async def test_a_dm_offers_no_command_that_needs_a_campaign(alice):
    offered = set(alice.member.user.available_commands())
    assert offered >= {"roll", "test"}
    assert not offered & {"sheet", "stress test", "gm add", "undo"}
