"""/campaign export and /campaign import."""

import pytest

from tests.support.playing import Group, Player

pytestmark = pytest.mark.beyond_undo


@pytest.fixture
async def elsewhere(group):
    """Another server of the same bot, with a GM of its own, where Alice is a member too."""
    other = Group(group.env, group.path, group.rng)
    other.alice = Player(other, other.guild.add_member(group.alice.member.user))
    await other.gm("gm add", user=other.gm)
    return other


@pytest.fixture
async def file(gm, alice):
    await alice("character sample", name="Sava")
    await alice("fork create", name="Sava Two")
    await gm("clock advance", by="3 days")
    await alice("damage take", amount=4)
    await gm("roll", 6, dice="1d6", label="ambush", visibility="blind")
    await alice("merge fork", fork="Sava Two")
    return await exported(gm)


async def exported(gm):
    seen = await gm("campaign export")
    assert not seen.public_text
    return await seen.messages[0].attachments[0].read()


async def imported(group, content):
    return await group.gm("campaign import", file=("campaign.json", content))


async def test_a_campaign_plays_on_in_another_server_and_in_its_own(alice, elsewhere, file):
    assert "Only a GM" in await elsewhere.alice("campaign import", file=("c.json", file))
    before = await elsewhere.state()
    assert (await imported(elsewhere, file[:-40])).refused
    assert await elsewhere.state() == before
    assert "2 characters" in await imported(elsewhere, file)
    assert await elsewhere.alice.export() == await alice.export()
    assert "ambush" in await elsewhere.gm("history")
    assert "3 days" in await (await elsewhere.alice("pending")).press("Merge", dice=[10, 1])
    assert "Merge" in (await alice("pending")).buttons
