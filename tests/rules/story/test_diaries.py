"""The journal belongs to the ego."""

import pytest

from rules.core.characters.diary import Diary, EntryKind
from rules.core.characters.ego import Loss
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.uniting import Merged
from rules.identity.morphs.death import kill
from rules.play.sheets.membership import give
from rules.table.campaign.erasure import erase_actor
from rules.table.story.diaries import DiaryShown, show_diary, write_entry
from rules.table.story.memory import Forgotten
from tests.support.moves import advance, back_up, fork
from tests.support.tabletop import refused


async def texts(player, name="Ivo", search=""):
    shown = (await player(show_diary, name, search)).one(DiaryShown)
    return [entry.text for entry in shown.entries]


async def test_a_fork_starts_with_a_copy_and_keeps_its_own(alice, bob, ivo):
    await alice(write_entry, None, "shared", EntryKind.CLUE)
    await alice(fork, "Twin")
    await alice(write_entry, "Twin", "apart")
    assert (await texts(alice), await texts(alice, "Twin")) == (["shared"], ["shared", "apart"])
    assert await texts(alice, "Twin", "clue") == ["shared"]
    with refused("player or a GM"):
        await texts(bob)


async def test_a_restore_loses_what_came_after_until_the_gm_says(alice, gm, ivo, restore):
    await alice(write_entry, None, "before")
    await alice(back_up, "Spring")
    await alice(write_entry, None, "the killer")
    await gm(advance, "1 day")
    await alice.acts(kill, None)
    assert (await restore("From Spring")).one(Forgotten).count == 1
    assert (await texts(alice), await texts(alice, search="killer")) == (["before", ""], [])
    assert await texts(gm) == ["before", "the killer"]
    await (await gm(show_diary, "Ivo")).choose("before", "the killer")
    assert await texts(alice) == ["before", "the killer"]


@pytest.mark.parametrize(
    ("way", "left"),
    [
        ("From the stack", ["old", "recent"]),
        ("From an unfiled backup, 3 months or older", ["old", ""]),
        ("From an unfiled backup, under 3 months", ["old", "recent"]),
    ],
)
async def test_an_unfiled_backup_lacks_what_it_cannot_know(alice, gm, ivo, restore, way, left):
    await alice(write_entry, None, "old")
    await gm(advance, "4 months")
    await alice(write_entry, None, "recent")
    await gm(advance, "1 day")
    await alice.acts(kill, None)
    await restore(way)
    assert await texts(alice) == left
    assert await texts(gm) == ["old", "recent"]


@pytest.mark.parametrize(
    ("apart", "dice", "loss", "left"),
    [
        ("1 day", [20], Loss.NONE, ["old", "a", "b", "c", "d"]),
        ("2 weeks", [81, 7], Loss.MINOR, ["old", "a", "b", "c", ""]),
        ("2 weeks", [52, 7, 3], Loss.MODERATE, ["old", "a", "", "c", ""]),
    ],
)
async def test_a_merge_brings_over_what_survives(alice, gm, ivo, apart, dice, loss, left):
    await alice(write_entry, None, "old")
    await alice(fork, "Twin")
    for text in "abcd":
        await alice(write_entry, "Twin", text)
    offer = await alice(offer_merge, "Twin", surgeon_skill=60, apart=apart)
    assert (await offer.press("Merge", dice=dice)).one(Merged).loss is loss
    assert await texts(alice) == left
    assert await texts(gm) == await texts(gm, "Twin") == ["old", *"abcd"]
    with refused("has been merged"):
        await texts(alice, "Twin")


@pytest.mark.beyond_undo
async def test_erasure_takes_a_users_entries_from_every_journal(alice, bob, ivo):
    async def stored(table):
        diaries = [d for d in await table.store.everything() if isinstance(d, Diary)]
        return [entry.text for diary in diaries for entry in diary.entries]

    await alice(write_entry, None, "hers")
    await alice(fork, "Twin")
    await alice(give, "Twin", bob.person)
    await bob(write_entry, "Twin", "his")
    await alice(erase_actor)
    assert await bob.looks(stored) == ["his"]
