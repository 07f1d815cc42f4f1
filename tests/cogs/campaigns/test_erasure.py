"""/erase."""

import sqlite3
from contextlib import closing

import pytest

pytestmark = pytest.mark.beyond_undo


def dump(group):
    with closing(sqlite3.connect(group.path)) as sql:
        return "\n".join(sql.iterdump())


async def erase(person, extent, **where):
    return await (await person(f"erase {extent}", **where)).press("Erase")


async def test_a_user_leaves_no_trace_in_any_campaign(group, gm, alice, bob):
    annex = group.guild.create_text_channel("annex")
    await gm("campaign create", name="Second", place=annex, gm=alice)
    await alice("character sample", name="Shrike", channel=annex)
    await alice.bring("Quillon", notes="my diary", morph={"model": "Reaper"})
    await bob.bring("Berk")
    await alice("test", 12, skill="COG", visibility="private")
    await gm("damage take", amount=3, character="Quillon")
    await alice("fork create", name="Offshoot")
    await alice("merge fork", fork="Offshoot")
    await bob("roll", 4, dice="1d6", label="kept")
    traces = (
        str(alice.member.id),
        "Alice",
        "Quillon",
        "Offshoot",
        "Shrike",
        "Reaper",
        "diary",
    )
    assert all(trace in dump(group) for trace in traces)

    assert "Erased all your data" in await erase(alice, "me")

    left = dump(group)
    assert [trace for trace in traces if trace.lower() in left.lower()] == []
    assert "kept" in left
    assert (await bob.export())["name"] == "Berk"


async def test_forks_that_others_play_outlive_an_erased_original(gm, alice, bob):
    await alice.bring("Quillon", skills={"Guns": 55})
    await alice("fork create", name="Offshoot")
    await alice("character give", user=bob, character="Offshoot")
    await erase(alice, "me")
    assert (await bob.export("Offshoot"))["skills"]["Guns"] == 55
    tree = await bob("fork tree", character="Offshoot")
    assert "Erased character" in tree
    assert "Quillon" not in tree


async def test_undo_cannot_bring_an_erased_user_back(gm, alice, bob):
    await alice.bring("Quillon")
    await bob.bring("Berk")
    await erase(alice, "me")
    assert "nothing to undo" in await gm("undo")


async def test_someone_who_never_played_costs_nobody_their_undo(gm, bob, cara):
    await bob.bring("Berk")
    await erase(cara, "me")
    assert "Berk" in await gm("undo")


async def test_cancelling_keeps_everything(gm, alice):
    await alice.bring("Quillon")
    await (await alice("erase me")).press("Cancel")
    await (await gm("erase server")).press("Cancel")
    assert (await alice.export())["name"] == "Quillon"


@pytest.mark.parametrize("extent", ["campaign", "server"])
async def test_erasing_more_takes_manage_server(gm, alice, extent):
    await gm("gm add", user=alice)
    assert "Manage Server" in await alice(f"erase {extent}")


async def test_a_server_is_erased_whole_and_alone(group, gm, alice):
    other = type(group)(group.env, group.path, group.rng)
    await other.alice.bring("Neighbour")
    await gm("campaign create", name="Second", place=group.guild.create_text_channel("annex"))
    await alice.bring("Quillon")

    assert "GM has erased all ep2bot data" in (await erase(gm, "server")).public_text

    left = dump(group)
    assert not [t for t in (group.guild.id, alice.member.id, gm.member.id) if str(t) in left]
    assert (await other.alice.export())["name"] == "Neighbour"
    assert "no character here yet" in await alice("sheet")


async def test_one_campaign_is_erased_and_the_other_stays(group, gm, alice):
    annex = group.guild.create_text_channel("annex")
    await gm("campaign create", name="Second", place=annex)
    await alice("character sample", name="Shrike", channel=annex)
    await alice.bring("Quillon")
    assert "the campaign Second" in await erase(gm, "campaign", channel=annex)
    assert "Shrike" not in dump(group)
    assert (await alice.export())["name"] == "Quillon"


@pytest.mark.parametrize("extent", ["me", "campaign", "server"])
async def test_no_file_keeps_the_erased_bytes(group, gm, extent):
    def holding():
        return [file.name for file in group.path.parent.iterdir() if b"diary" in file.read_bytes()]

    await gm.bring("Quillon", notes="my diary")
    assert holding()
    await erase(gm, extent)
    assert not holding()
