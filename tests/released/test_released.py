"""What each release stored and offered must go on working. Never remake a release's folder."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest
import yaml

from data.store import journal, upkeep
from data.store.migrations import MIGRATIONS
from rules.core.base.records import decode, document_kind, encode
from rules.core.engine.events import Report
from tests.released.interface import interface
from tests.support.playing import Seen

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/ep2bot.db.gz"))


def unpacked(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes())


def holds(new, old):
    """Whether all of the old value is in the new one, which may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], part) for key, part in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def kept(release):
    return json.loads(unpacked(release, "kept.json"))


@pytest.fixture
async def upgraded(release, newcomers, tmp_path):
    """The release's group, a day later, on today's bot. The simulator gives them the same ids."""
    (tmp_path / "old.db").write_bytes(unpacked(release, "ep2bot.db"))
    await upkeep.restore(tmp_path / "old.db", newcomers.path, tmp_path / "empty.db")
    await newcomers.env.advance_time(24 * 3600)
    return newcomers


def test_each_schema_version_has_a_stored_database(tmp_path):
    versions = set()
    for release in RELEASES:
        (file := tmp_path / release.name).write_bytes(unpacked(release, "ep2bot.db"))
        with closing(sqlite3.connect(file)) as sql:
            versions.add(sql.execute("PRAGMA user_version").fetchone()[0])
    assert versions == set(range(1, len(MIGRATIONS) + 1))


def test_commands_options_and_config_keys_remain(kept):
    then, now = set(kept["interface"]), set(interface())
    assert not {line for line in then - now if not line.endswith(" is required")}
    required = {line for line in now - then if line.endswith(" is required")}
    assert not {line for line in required if line.rsplit(" ", 3)[0] in then}


async def test_every_stored_value_is_read_whole(upgraded):
    stored = [(Report, body) for (body,) in upgraded.sql("SELECT body FROM reports")]
    documents = upgraded.sql("SELECT kind, body FROM documents")
    for changed, earlier in upgraded.sql("SELECT changed, earlier FROM journal"):
        pairs = zip(json.loads(changed), json.loads(journal.unpacked(earlier)), strict=True)
        documents += [(kind, json.dumps(body)) for (kind, _), body in pairs if body]
    stored += [(document_kind(kind), body) for kind, body in documents]
    assert len(stored) > 100
    for kind, body in stored:
        assert holds(json.loads(encode(decode(kind, body))), json.loads(body)), body


async def test_the_game_goes_on(upgraded, kept):
    gm, alice = upgraded.gm, upgraded.alice
    for name, sheet in kept["sheets"].items():
        assert holds(await gm.export(name), yaml.safe_load(sheet))
    assert "A secret" in await gm("history")
    assert "A secret" not in await alice("history")
    assert not (await gm("pending")).refused
    assert "Ivo" in await gm("gm party")


async def test_a_button_that_was_posted_still_works(upgraded, kept):
    alice, channel = upgraded.alice, upgraded.channel
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Flip", custom_id=kept["flip"])).stop()
    posted = await upgraded.env.bot.get_channel(channel.id).send("Rolled 61", view=view)
    assert "flipped to 16" in await Seen(alice, channel, [posted], []).press("Flip")


async def test_its_sheet_files_import(newcomers, kept):
    for name, sheet in kept["sheets"].items():
        await newcomers.alice("character import", file=("sheet.yaml", sheet.encode()))
        assert holds(await newcomers.alice.export(name), yaml.safe_load(sheet))


async def test_its_campaign_file_imports(newcomers, release, kept):
    gm = newcomers.gm
    await gm("gm add", user=gm)
    await gm("campaign import", file=("campaign.json", unpacked(release, "campaign.json")))
    for name, sheet in kept["sheets"].items():
        assert holds(await gm.export(name), yaml.safe_load(sheet))
    assert "A secret" in await gm("history")
