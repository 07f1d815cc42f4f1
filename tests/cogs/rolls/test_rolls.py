import pytest

from tests.support.playing import text_of


@pytest.mark.parametrize(
    ("typed", "dice", "total"),
    [
        ("2d10+3", [5, 3], "11"),
        ("2D10 + 3", [5, 3], "11"),
        ("DV 2d10+3", [5, 3], "11"),
        ("1d6 − 4", [1], "-3"),
        ("(1d6+1)×2", [3], "8"),
        ("3/2", [], "2"),
        ("4d6kh3", [1, 6, 5, 4], "15"),
        ("2d10kl1", [9, 2], "2"),
        ("d100", [53], "53"),
        ("d%", [0], "00"),
        ("1d00", [7], "07"),
        ("1d10+0", [4], "4"),
        ("0d6", [], "0"),
    ],
)
async def test_a_roll_is_read_as_people_type_it(alice, typed, dice, total):
    seen = await alice("roll", *dice, dice=typed)
    assert seen.public_text.splitlines()[0].endswith(f": {total}")


async def test_a_roll_shows_who_what_for_and_each_die(alice):
    seen = await alice("roll", 1, 6, 5, dice="3d6kh2+1", label="Damage")
    assert seen.titles == ["Alice · Damage: 12"]
    assert "3d6kh2+1: [~~1~~, 6, 5] + 1 = 12" in seen


async def test_a_repeat_lists_each_total(alice):
    seen = await alice("roll", 2, 4, 6, dice="3#1d6+1")
    assert seen.text.splitlines() == [
        "Alice · 1d6+1, 3 times",
        "3 from [2] + 1",
        "5 from [4] + 1",
        "7 from [6] + 1",
    ]


@pytest.mark.parametrize("typed", ["1d1!", "2d6!>0", "101d6", "60d6+60d6", "2#51d6", "1d6+1d0"])
async def test_a_bad_roll_is_refused_before_any_die_and_the_next_one_works(alice, typed):
    assert (await alice("roll", dice=typed)).refused
    assert (await alice("roll", 4, dice="1d6")).titles == ["Alice · 1d6: 4"]


async def test_an_error_points_at_the_place(alice):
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


async def test_a_dm_has_no_characters_to_test(alice):
    answer = await alice.member.user.slash("test", skill="Guns")
    assert "number" in text_of(answer.response.message)


async def test_a_dm_offers_no_command_that_needs_a_campaign(alice):
    offered = set(alice.member.user.available_commands())
    assert offered >= {"roll", "test"}
    assert not offered & {"sheet", "stress test", "gm add", "undo"}
