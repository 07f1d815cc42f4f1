from itertools import pairwise

import pytest
import yaml

from tests.support.sheet_files import PLAIN


def _sheet(*sleights, strain="Swarm", infection=0, moxie=0, flex=0, level=2, **sheet):
    """WIL Check 45, Psi 60, a rating of 20, and a flat with only the pools that are asked for."""
    return sheet | {
        "skills": {"Psi": 60} | sheet.get("skills", {}),
        "traits": [f"Psi {level}", *sheet.get("traits", [])],
        "psi": {"strain": strain, "sleights": list(sleights), "infection": infection},
        "ego_flex": flex,
        "morph": sheet.get("morph", {"model": "Flat", "pools": {"moxie": moxie}}),
    }


@pytest.fixture
def awaken():
    """Brings an async with those sleights."""
    return lambda player, name, *sleights, **sheet: player.bring(name, **_sheet(*sleights, **sheet))


@pytest.fixture
def npc(gm):
    """Brings an async NPC. One with an alias is hidden, and in view."""

    async def bring(name, *sleights, alias=None, **sheet):
        file = yaml.safe_dump(PLAIN | {"name": name} | _sheet(*sleights, **sheet)).encode()
        hiding = {"alias": alias} if alias else {"hidden": False}
        assert not (await gm("npc import", file=("a.yaml", file), **hiding)).refused
        if alias:
            await gm("npc introduce", npc=name)

    return bring


@pytest.fixture
def fork(gm):
    """Forks a character into a new morph."""

    async def create(parent, name, morph="Flat"):
        await gm("morph grant", character=parent, morph=morph)
        seen = await gm("fork create", character=parent, name=name, morph=morph)
        assert not seen.refused, seen

    return create


@pytest.fixture
def link(gm):
    """Links each character to the next, on the GM's word."""

    async def chain(*names):
        for one, other in pairwise(names):
            seen = await gm("swarm link", character=one, other=other)
            assert not seen.refused, seen
        return seen

    return chain


@pytest.fixture
def flex(gm):
    """A character's Flex rating."""

    async def rating(name):
        return (await gm.export(name))["derived"]["pools"]["flex"]

    return rating
