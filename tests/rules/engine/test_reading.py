"""Names, lists and lengths of time, as they are typed at the table."""

import pytest

from rules.core.base.durations import parse_duration
from rules.core.base.lists import items_in
from rules.core.base.names import clean, fold, pick_or_new
from rules.core.characters.ego import name_key
from rules.core.engine.events import Notice
from rules.core.engine.timing import TimeRolled
from rules.identity.group_minds.hypermesh import join
from rules.play.checks.check import Target
from rules.play.clock import ClockMoved
from rules.play.health.resting import Prognosis, rest
from rules.play.roster.aliases import target_ids, targeted
from rules.play.roster.finding import acting, named
from rules.play.roster.gathering import for_each, gather
from rules.table.party.asking import Wording, request_test
from rules.table.party.requests import Secrecy
from rules.table.rez.awards import Share
from tests.support.moves import advance, award, fork, npc, roll, set_field
from tests.support.table_moves import effect
from tests.support.tabletop import refused

UNLIKE = [("सती", "सीता"), ("ハン", "バン"), ("Drone 🔴", "Drone 🔵"), ("Unit 1-1", "Unit 11")]


@pytest.mark.parametrize(
    ("typed", "dice", "seconds"),
    [
        ("1d6 hours", [4], 4 * 3600),
        ("2D10 Minutes", [3, 9], 12 * 60),
        ("d6 + 4 action turns", [2], 6 * 3),
        ("1d6 × 10 minutes", [5], 50 * 60),
        ("1d6 ÷ 2 hours", [3], 2 * 3600),
        ("(1d6+1)*2 days", [1], 4 * 86_400),
        ("1 hour and 1d6 minutes", [6], 3960),
        ("3 action turns", [], 9),
        ("2 rounds", [], 6),
        ("half an hour", [], 1800),
        ("two days", [], 2 * 86_400),
        ("1d12h", [], 36 * 3600),
        ("1d 6h", [], 30 * 3600),
    ],
)
async def test_dice_in_a_length_of_time_are_rolled_and_shown(gm, typed, dice, seconds):
    told = await gm(advance, typed, dice=dice)
    assert told.one(ClockMoved).now == seconds
    assert [time.seconds for time in told.public.all(TimeRolled)] == [seconds] * bool(dice)


def test_what_could_be_days_or_dice_is_asked_about():
    with refused("1d6 h to roll it, or 1d 6h for days"):
        parse_duration("1d6h")
    with refused("no dice"):
        parse_duration("1d6 hours")


async def test_the_roll_for_a_secret_effect_is_as_secret(gm, alice):
    await alice.bring("Ivo")
    told = await gm(effect, "Fever", lasts="1d6 hours", secret=True, dice=[2])
    assert TimeRolled in told
    assert not told.seen_by(alice).events


@pytest.mark.parametrize(("one", "other"), UNLIKE)
async def test_names_in_any_script_stay_distinct(alice, one, other):
    await alice.bring(one)
    with refused("no character called"):
        await alice.looks(named, other)
    await alice.bring(other)
    assert [(await alice.looks(named, name)).name for name in (one, other)] == [one, other]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Njál Ó", "njalo"),
        ("Άννα", "ΑΝΝΑ"),
        ("ﾊﾞﾝ", "バン"),
        ("❤️", "❤"),
        ("360° Vision", "360 vision"),
    ],
)
def test_case_spaces_accents_and_width_do_not_matter(one, other):
    assert fold(one) == fold(other)


def test_a_name_has_the_key_that_release_0_1_stored():
    names = ["सीता", "バン", "Drone 🔴", "Unit 1-1", "🐙"]
    keys = ["name:सत", "name:ハン", "name:drone", "name:unit11", "name:🐙"]
    assert list(map(name_key, names)) == keys


def test_a_persian_name_keeps_its_non_joiner_and_is_found_without_it():
    assert clean("علی\u200cرضا") == "علی\u200cرضا"
    assert fold("علی\u200cرضا") == fold("علیرضا")


async def test_emoji_can_be_left_out_where_that_leaves_no_doubt(alice):
    await alice.bring("Drone 🔴")
    assert (await alice.looks(named, "drone")).name == "Drone 🔴"
    await alice.bring("Drone 🔵")
    with refused("Several characters"):
        await alice.looks(named, "drone")


async def test_namesakes_are_told_apart_by_their_players(gm, alice, bob):
    await alice.bring("Hex")
    await bob.bring("Hex")
    await gm(npc, "Hex")
    for player, reader in ((gm, acting), (alice, targeted), (alice, target_ids)):
        with refused("Hex (Alice), Hex (Bob) or Hex (NPC)"):
            await player.looks(reader, "Hex")
    assert (await alice.looks(acting, "Hex")).ego.owner == alice.person
    found = await gm.looks(gather, "hex (bob), Hex (NPC)")
    assert [character.ego.owner for character in found] == [bob.person, None]


def test_a_slip_is_asked_about_unless_it_is_in_quotes():
    known = ["Assault Rifle", "Club"]
    with refused("Did you mean Assault Rifle?"):
        pick_or_new("Assault Rifel", known, "weapon")
    typed = ["club", "“Assault Rifel”", "Harpoon"]
    assert [pick_or_new(t, known, "weapon") for t in typed] == ["Club", "Assault Rifel", "Harpoon"]


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        (" a, b;c\n d,, ", ["a", "b", "c", "d"]),
        ("Addiction (Grin, Level 2), Psi", ["Addiction (Grin, Level 2)", "Psi"]),
        ('"Kit, large", 1,000 credits', ['"Kit, large"', "1,000 credits"]),
        ('6" blade, 9" nail, :(, rope', ['6" blade', '9" nail', ":(", "rope"]),
        ("ハン、バン", ["ハン", "バン"]),
    ],
)
def test_a_list_is_cut_between_its_items(typed, items):
    assert items_in(typed) == items


async def test_the_party_that_earns_rez_is_the_one_that_is_asked_for_tests(gm, alice, bob):
    await gm.bring("Spare")
    await alice.bring("Sava")
    await alice.bring("Ivo")
    await bob.bring("Hex")
    await bob(fork, "Twin")
    assert [character.name for character in await gm.looks(gather, "party")] == ["Ivo", "Hex"]
    assert [share.who.name for share in (await gm(award, 1)).all(Share)] == ["Ivo", "Hex"]


async def test_a_test_for_a_group_is_rolled_by_each(gm, alice):
    await alice.bring("Ivo")
    await gm(npc, "Guard", count=2)

    async def each(table, who):
        await roll(table, "WIL", character=who)

    told = await gm(for_each, "party, Guard", each, dice=[10, 11, 12])
    assert [target.who.name for target in told.all(Target)] == ["Ivo", "Guard 1", "Guard 2"]
    with refused("not your character"):
        await alice(for_each, "Ivo, Guard", each)
    with refused("takes one character"):
        await gm.looks(acting, "party")


async def test_one_for_whom_it_is_refused_does_not_stop_the_rest(gm, alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Hex")

    async def each(table, who):
        await rest(table, await acting(table, who), None, None)

    with refused("Ivo has nothing that rest would heal"):
        await gm(for_each, "party", each)
    await bob(set_field, "Damage", "5")
    told = await gm(for_each, "party", each)
    assert told.public.one(Prognosis).who.name == "Hex"
    assert told.one(Notice).lines == ("Ivo has nothing that rest would heal.",)


async def test_a_request_rolls_its_timeframe_once_and_as_secretly_as_its_tests(gm, alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Hex")
    typed = Wording("Research", None, 0, "task 1d6 hours", None, "")
    told = await gm(request_test, typed, None, Secrecy.BLIND, dice=[3, 80, 81])
    assert told.one(TimeRolled).seconds == 3 * 3600
    assert not told.seen_by(alice).events


async def test_a_slip_founds_no_second_mesh(alice, bob):
    alice.group.rng.free = True
    for player, name in ((alice, "Ivo"), (bob, "Hex")):
        await player.bring(name, morph={"model": "Exalt", "ware": ["Hypermesh Link"]})
    await alice.acts(join, "Chorus 1")
    with refused("Did you mean Chorus 1?"):
        await bob.acts(join, "Chorsu 1")
    await bob.acts(join, "Chorus 2")
