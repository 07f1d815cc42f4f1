import itertools
import json

import pytest

from data import campaign_files
from data.campaign_files import exported, read_campaign
from data.catalog import load_catalog
from data.store.database import Database
from data.store.unit_of_work import Game
from rules.core.base.durations import DAY
from rules.core.engine.events import Visibility
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.uniting import Merged
from rules.play.clock import show_clock
from rules.play.health.damage import injure
from rules.table.campaign import gms
from rules.table.campaign.campaigns import SecretsRouted, set_gm_role
from rules.table.campaign.history import Sieve, look_back
from rules.table.campaign.transfer import pack, unpack
from tests.support.moves import advance, fork, sample
from tests.support.table_moves import dice_roll, known_names, sheet_of, undo
from tests.support.tabletop import Tabletop, refused

pytestmark = pytest.mark.beyond_undo


@pytest.fixture
async def elsewhere(rng):
    """Another bot, with the same players and a GM of its own."""
    database = await Database.in_memory()
    try:
        other = Tabletop(Game(database, load_catalog(), rng))
        other.numbers, other.gm = itertools.count(1000), other.seat("Mara", is_gm=True)
        await other.gm(gms.appoint, other.gm.person)
        yield other
    finally:
        await database.close()


@pytest.fixture
async def file(gm, alice):
    await alice(sample, "Sava")
    await alice(fork, "Sava Two")
    await gm(advance, "3 days")
    await alice.acts(injure, 4)
    await gm(dice_roll, "1d6", "ambush", Visibility.BLIND, dice=[6])
    await alice(offer_merge, "Sava Two")
    return await file_of(gm)


async def file_of(gm):
    return next(exported(await gm.looks(pack))).content


async def bring_in(table, content):
    await unpack(table, read_campaign(content))


async def test_a_campaign_plays_on_where_it_left_off(alice, elsewhere, file):
    await elsewhere.gm(bring_in, file)
    assert await known_names(elsewhere.alice) == ["Sava", "Sava Two"]
    assert await elsewhere.alice.export() == await alice.export()
    assert (await elsewhere.alice(show_clock)).events == (await alice(show_clock)).events
    merged = await (await elsewhere.alice.pending()).press("Merge", dice=[10, 1])
    assert merged.one(Merged).separation.seconds == 3 * DAY


async def test_the_history_comes_along_and_keeps_its_secrets(elsewhere, file):
    await elsewhere.gm(bring_in, file)
    assert "ambush" in repr(await elsewhere.gm.looks(look_back, Sieve(), None))
    seen = repr(await elsewhere.alice.looks(look_back, Sieve(), None))
    assert ("Sava Two" in seen, "ambush" in seen) == (True, False)
    with refused("nothing to undo"):
        await undo(elsewhere.gm)


async def test_a_second_export_holds_the_same_documents(elsewhere, file):
    await elsewhere.gm(bring_in, file)
    first, second = (json.loads(f)["documents"] for f in (file, await file_of(elsewhere.gm)))
    for documents in (first, second):
        del documents["Campaign"][0]["gms"]
    assert first == second


async def test_the_file_names_no_gm_and_no_channel_for_secrets(elsewhere, file):
    edited, bob = json.loads(file), {"id": elsewhere.bob.person.id, "name": "Bob"}
    edited["documents"]["Campaign"][0] |= {"gm_channel": 10, "gms": [bob]}
    await elsewhere.gm(bring_in, json.dumps(edited).encode())
    routed = await elsewhere.gm(set_gm_role, None)
    assert routed.one(SecretsRouted).channel is None
    with refused("Only a GM"):
        await elsewhere.bob(advance, "1 hour")


async def test_only_a_gm_moves_a_campaign(alice, elsewhere, file):
    with refused("Only a GM"):
        await file_of(alice)
    with refused("Only a GM"):
        await elsewhere.alice(bring_in, file)


async def test_an_import_replaces_no_character(group, gm, file):
    before = await group.state()
    with refused("/campaign create"):
        await gm(bring_in, file)
    assert await group.state() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_that_an_editor_saved(file, encoding):
    saved = json.dumps(json.loads(file), indent=2).replace("\n", "\r\n").encode(encoding)
    assert read_campaign(saved) == read_campaign(file)


def _as_own_parent(file):
    fork = file["documents"]["Ego"][1]
    fork["lineage"]["parent"] = fork["id"]


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda f: f.update(format=3), "newer ep2bot"),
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
async def test_an_altered_file_names_the_fault(file, alter, cause):
    altered = json.loads(file)
    alter(altered)
    with refused(cause):
        read_campaign(json.dumps(altered).encode())


async def test_a_file_that_was_cut_short(file):
    with refused("not a whole file"):
        read_campaign(file[:-40])


async def test_egos_merged_into_each_other_stall_nobody(elsewhere, file):
    edited = json.loads(file)
    first, second = edited["documents"]["Ego"]
    first["merged_into"], second["merged_into"] = second["id"], first["id"]
    await elsewhere.gm(bring_in, json.dumps(edited).encode())
    with refused("more than one action can do"):
        await sheet_of(elsewhere.alice)


async def test_the_oldest_history_makes_room(gm, file, monkeypatch):
    monkeypatch.setattr(campaign_files, "MAX_BYTES", len(file) - 1)
    attachment, notice = exported(await gm.looks(pack))
    whole, cut = json.loads(file), json.loads(attachment.content)
    assert cut == whole | {"history": whole["history"][1:]}
    assert f"the last {len(cut['history'])} steps" in notice.title
