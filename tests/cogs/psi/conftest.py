import pytest


def _sheet(*sleights, strain="Swarm", infection=0, moxie=0, flex=0, level=2, **sheet):
    """WIL 15, Psi 60, and a flat that has no pools but those that are asked for."""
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
def link():
    """Links one player's character to another's, who agrees."""

    async def run(player, name, owner):
        return await (await player("swarm link", other=name)).press("Agree", by=owner)

    return run


@pytest.fixture
def disown(gm):
    """Makes one of the GM's characters an NPC, which is hidden if it has an alias."""

    async def run(name, alias=None):
        raise NotImplementedError

    return run
