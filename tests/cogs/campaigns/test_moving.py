"""/campaign export and /campaign import."""

import json

import pytest

from data import campaign_files
from tests.support.playing import Group, Player


@pytest.fixture
async def elsewhere(group):
    """Another server of the same bot, with a GM of its own, where Alice is a member too."""
    other = Group(group.env, group.path, group.rng)
    other.alice = Player(other, other.guild.add_member(group.alice.member.user))
    await other.gm("gm add", user=other.gm)
    return other


pytestmark = pytest.mark.beyond_undo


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


async def test_a_campaign_plays_on_where_it_left_off(alice, elsewhere, file):
    assert "2 characters" in await imported(elsewhere, file)
    assert await elsewhere.alice.export() == await alice.export()
    assert (await elsewhere.alice("clock show")).text == (await alice("clock show")).text
    merged = await (await elsewhere.alice("pending")).press("Merge", dice=[10, 1])
    assert "3 days" in merged
    assert "Merge" in (await alice("pending")).buttons


async def test_the_history_comes_along_and_keeps_its_secrets(elsewhere, file):
    await imported(elsewhere, file)
    assert "ambush" in await elsewhere.gm("history")
    seen = await elsewhere.alice("history")
    assert "Sava Two" in seen
    assert "ambush" not in seen
    assert "nothing to undo" in await elsewhere.gm("undo")


async def test_a_second_export_holds_the_same_documents(elsewhere, file):
    await imported(elsewhere, file)
    first, second = (json.loads(f)["documents"] for f in (file, await exported(elsewhere.gm)))
    for documents in (first, second):
        del documents["Campaign"][0]["gms"]
    assert first == second


async def test_the_file_names_no_gm_and_no_channel_for_secrets(group, elsewhere, file):
    edited = json.loads(file)
    edited["documents"]["Campaign"][0] |= {
        "gm_channel": group.channel.id,
        "gms": [{"id": elsewhere.bob.member.id, "name": "Bob"}],
    }
    await imported(elsewhere, json.dumps(edited).encode())
    await elsewhere.gm("roll", 2, dice="1d6", label="hush", visibility="blind")
    assert "hush" not in group.gm.everything_seen()
    assert "Only a GM" in await elsewhere.bob("clock advance", by="1 hour")


async def test_only_a_gm_moves_a_campaign(alice, elsewhere, file):
    assert "Only a GM" in await alice("campaign export")
    assert "Only a GM" in await elsewhere.alice("campaign import", file=("c.json", file))


async def test_an_import_replaces_no_character(group, file):
    before = await group.state()
    assert "/campaign create" in await imported(group, file)
    assert await group.state() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_that_an_editor_saved(elsewhere, file, encoding):
    saved = json.dumps(json.loads(file), indent=2).replace("\n", "\r\n").encode(encoding)
    assert "2 characters" in await imported(elsewhere, saved)


def _as_own_parent(file):
    fork = file["documents"]["Ego"][1]
    fork["lineage"]["parent"] = fork["id"]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda f: f.update(format=2), "newer ep2bot"),
        (lambda f: f.pop("ep2bot"), "not a whole file from /campaign export"),
        (lambda f: f["documents"].pop("Morph"), "a morph or a relative of Sava is missing"),
        (lambda f: f["documents"].pop("Campaign"), "no clock"),
        (lambda f: f["documents"].update(Ship=[{}]), "knows no 'Ship'"),
        (lambda f: f["documents"]["Ego"][0].update(stress="much"), "stress"),
        (lambda f: f["documents"]["Ego"][0].update(stress=2**63), "too large"),
        (lambda f: f["documents"]["Ego"].append(f["documents"]["Ego"][0]), "twice"),
        (_as_own_parent, "descends from itself"),
    ],
)
async def test_an_altered_file_names_the_fault_and_changes_nothing(elsewhere, file, edit, cause):
    edited, before = json.loads(file), await elsewhere.state()
    edit(edited)
    assert cause in await imported(elsewhere, json.dumps(edited).encode())
    assert await elsewhere.state() == before


async def test_a_file_that_was_cut_short(elsewhere, file):
    assert "not a whole file" in await imported(elsewhere, file[:-40])


async def test_egos_merged_into_each_other_stall_nobody(elsewhere, file):
    edited = json.loads(file)
    first, second = edited["documents"]["Ego"]
    first["merged_into"], second["merged_into"] = second["id"], first["id"]
    await imported(elsewhere, json.dumps(edited).encode())
    assert "more than one action can do" in await elsewhere.alice("sheet")


async def test_the_oldest_history_makes_room(gm, file, monkeypatch):
    monkeypatch.setattr(campaign_files, "MAX_BYTES", len(file) - 1)
    seen = await gm("campaign export")
    whole, cut = json.loads(file), json.loads(await seen.messages[0].attachments[0].read())
    assert cut == whole | {"history": whole["history"][1:]}
    assert f"the last {len(cut['history'])} steps" in seen
