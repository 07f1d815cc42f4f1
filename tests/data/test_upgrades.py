"""Egos as release 0.1 stored them."""

import json

from data.upgrades import upgraded
from rules.core.base.records import decode, encode
from rules.core.characters.control import Control, ControlMode
from rules.core.characters.ego import Ego
from rules.core.gear.items import lines_of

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
