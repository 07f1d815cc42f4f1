"""Egos as release 0.1 stored them."""

import gzip
import json
from pathlib import Path

import pytest

from data.store.database import Database
from data.upgrades import upgraded
from rules.core.base.records import decode, document_kind, encode
from rules.core.characters.control import Control, ControlMode
from rules.core.characters.ego import Ego, Listing
from rules.core.gear.items import lines_of

RELEASED = sorted(Path(__file__).parents[1].glob("released/*/ep2bot.db.gz"))
GEAR = ["Medium Pistol", "Plating 5/10 (worn)", "Grin doses 8/10", "a {thing} (?)", "aptitudes"]
OLD = {
    "id": "e",
    "name": "Ivo",
    "aptitudes": {"cog": 15},
    "gear": GEAR,
    "conditions": [{"name": "Stunned", "key": "stunned"}, {"name": "Pinned"}],
    "jamming": "m",
}


def test_an_ego_keeps_all_that_it_had():
    text = upgraded(json.dumps(OLD))
    ego = decode(Ego, text)
    assert list(lines_of(ego.gear)) == GEAR
    assert [condition.bodily for condition in ego.conditions] == [True, False]
    assert ego.remote == Control("m", ControlMode.POSSESSING)
    assert text == encode(ego)  # Undo compares stored text.


def test_egos_are_found_wherever_they_are_held_and_nothing_else_is_touched():
    sheet = {"who": {"id": "e", "name": "Ivo"}, "aptitudes": {"cog": 15}, "gear": GEAR}
    new = json.loads(upgraded(json.dumps([None, {"question": {"recruit": {"ego": OLD}}}, sheet])))
    assert new[1]["question"]["recruit"]["ego"]["gear"][0] == {"name": "Medium Pistol"}
    assert (new[0], new[2]) == (None, sheet)


@pytest.mark.parametrize("released", RELEASED, ids=lambda file: file.parent.name)
async def test_a_migrated_document_is_found_as_if_it_had_been_saved_today(released, tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress(released.read_bytes()))
    database = await Database.open(tmp_path / "old.db")
    async with database.reading() as sql:
        rows = await sql.execute_fetchall(
            """SELECT kind, body, listing, json_group_array(key) FILTER (WHERE key NOT NULL)
               FROM documents LEFT JOIN document_keys USING (campaign_id, kind, id)
               GROUP BY number"""
        )
    await database.close()
    assert rows
    for kind, body, listing, keys in rows:
        document = decode(document_kind(kind), body)
        assert set(json.loads(keys)) == document.keys(), body
        assert not listing or decode(Listing, listing) == document.listing
