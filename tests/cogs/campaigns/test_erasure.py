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
