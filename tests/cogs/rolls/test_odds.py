import re

import pytest


def rows(seen):
    """The lines of a card, without their bars."""
    return [re.sub("[▰▱]{10} ", "", line) for line in seen.text.splitlines()]


async def test_a_test_shows_each_grade_and_what_a_point_would_do(alice, group):
    await alice.bring("Ivo", skills={"Guns": 45}, ego_flex=1)
    before = await group.state()
    seen = await alice("odds", of="guns", modifier=-10)
    assert rows(seen) == [
        *("Ivo · Guns: 36% to succeed", "Target 35", "Guns 45 · Modifier -10"),
        # 00, 11, 22 and 33; 34 and 35; the rest up to 32.
        *("Success 36%", "4% critical", "2% superior", "30% ordinary"),
        # 67 to 98 and 36 to 65, less their doubles; 44 to 99.
        *("Failure 64%", "30% ordinary", "28% superior", "6% critical"),
        # A flip fails if both digits are 4 or more (36 rolls), or one is 3 and one over 5 (8).
        *("Success with a pool point", "56% with +20", "46% unmodified", "56% with a flip"),
    ]
    assert "▰▰▰▱▱▱▱▱▱▱ 30%" in seen
    assert not seen.public_text
    assert await group.state() == before


async def test_wounds_extras_and_empty_pools_count(alice):
    await alice.bring("Ivo", skills={"Guns": 45}, morph={"model": "Flat", "wounds": 1})
    seen = await alice("odds", of="Guns", extras="2 helpers", share=True)
    assert "Ivo · Guns: 56% to succeed" in seen.public_text
    assert "There is none to spend" in seen


async def test_an_opposed_test_between_equals(alice):
    # Of 10,000 pairs, 50 x 50 both fail and 50 tie. The rest fall evenly.
    lines = rows(await alice("odds", of="49", against="49"))
    assert "25.5% deadlock" in lines
    assert lines[0] == "Test: 37.3% to win"
    assert {"37.3% win", "37.3% lose"} <= set(lines)


async def test_dice_show_every_total_and_the_chance_of_enough(alice):
    assert rows(await alice("odds", of="2d2+1", at_least=4)) == [
        *("2d2+1: 75% for 4 or more", "From 3 to 5, 4 on average"),
        *("`3` 25%", "`4` 50%", "`5` 25%"),
    ]


async def test_many_dice_fit_one_card(alice):
    seen = await alice("odds", of="100d6")
    assert seen.titles == ["100d6: 350 on average"]
    assert "under 0.1%" not in seen


@pytest.mark.parametrize(
    ("typed", "title"),
    [("axe", "1d6+2: 5.5"), ("Axe+1d6", "1d6+2+1d6: 9"), ("Volley", "1d10: 5.5")],
)
async def test_a_saved_roll_has_odds(alice, typed, title):
    await alice.bring("Ivo", saved_rolls={"Axe": "1d6+2", "Volley": "3#1d10"})
    assert (await alice("odds", of=typed)).titles == [f"{title} on average"]
    assert "Axe · 1d6+2" in await alice.suggest("odds", "of", "ax")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"of": "2d10", "modifier": 10}, "Dice take no modifier"),
        ({"of": "60", "at_least": 10}, "at_least is for dice"),
        ({"of": "100d1000"}, "too many outcomes"),
        ({"of": "Gunz"}, "Did you mean Guns"),
        ({"of": "Guns", "against": "Pim"}, "You can't see Pim's skills"),
        ({"of": "Guns", "character": "Pim"}, "Pim"),
    ],
)
async def test_refusals(alice, bob, options, words):
    await alice.bring("Ivo")
    await bob.bring("Pim")
    seen = await alice("odds", **options)
    assert seen.refused
    assert words in seen


async def test_a_secret_modifier_counts_for_the_gm_alone(alice, gm):
    await alice.bring("Ivo", skills={"Guns": 45})
    await gm("gm effect", name="Poison", modifier=-20, who="Ivo", secret=True)
    assert "26% to succeed" in await gm("odds", of="Guns", character="Ivo")
    assert "46% to succeed" in await alice("odds", of="Guns")
    assert (
        "46% to succeed" in (await gm("odds", of="Guns", character="Ivo", share=True)).public_text
    )


async def test_a_hidden_npc_gives_nothing_away(alice, gm, group):
    group.rng.free = True
    await alice.bring("Ivo")
    await gm("npc create", name="Vex", hidden=True, alias="Stranger")
    await gm("character set", character="Vex", field="Know: Treason", value="60")
    await gm("npc introduce", npc="Vex")
    assert not (await gm("odds", of="Guns", character="Vex", share=True)).public_text
    assert "You can't see Stranger's skills" in await alice("odds", of="Guns", against="Stranger")
    assert "Say what Stranger tests" in await alice("odds", of="50", against="Stranger")
    for skill in ("Guns (Pistols)", "Treeson", "Know: Treeson"):
        assert (await alice("odds", of="Guns", against=f"Stranger: {skill}")).refused
    assert not re.search("Vex|Treason", alice.everything_seen())
