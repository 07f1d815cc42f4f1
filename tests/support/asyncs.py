"""Asyncs for tests of psi, and their moves."""

from itertools import pairwise

from rules.identity.morphs.spares import grant_morph
from rules.identity.psi import swarm
from rules.identity.psi.declaring import Declaration, use_sleight
from rules.identity.psi.infection import call_infection_test
from rules.identity.psi.resolving import SleightUsed
from rules.play.npcs.hiding import introduce
from rules.play.pools.recharge import recharge
from tests.support.minds import muster
from tests.support.moves import fork

QUIET = 98  # An Infection Test that the virus fails.
STIRS = 10  # One that it passes, with no superior.


def async_sheet(*sleights, strain="Swarm", infection=0, moxie=0, flex=0, level=2, **sheet):
    """WIL Check 45, Psi 60, a rating of 20, and a flat with only the pools that are asked for."""
    return sheet | {
        "skills": {"Psi": 60} | sheet.get("skills", {}),
        "traits": [f"Psi {level}", *sheet.get("traits", [])],
        "psi": {"strain": strain, "sleights": list(sleights), "infection": infection},
        "ego_flex": flex,
        "morph": sheet.get("morph", {"model": "Flat", "pools": {"moxie": moxie}}),
    }


async def awaken(player, name, *sleights, **sheet):
    """Bring an async, be it with Discord or without."""
    return await player.bring(name, **async_sheet(*sleights, **sheet))


async def async_npc(gm, name, *sleights, alias=None, **sheet):
    """One with an alias is hidden, and in view."""
    await gm(muster, name, alias, **async_sheet(*sleights, **sheet))
    if alias:
        await gm(introduce, name)


async def fork_into(gm, parent, name, morph="Flat"):
    await gm.acts(grant_morph, morph, character=parent)
    await gm(fork, name, parent, morph=morph)


async def link(gm, *names):
    """Link each character to the next, on the GM's word."""
    for one, other in pairwise(names):
        told = await gm.acts(swarm.link, other, character=one)
    return told


async def cast(player, sleight, *dice, **said):
    """Use a sleight. Its dice: Psi, the WIL Check, any effect, the Infection Test."""
    how = {option: said.pop(option) for option in ("character", "visibility") if option in said}
    return await player.acts(use_sleight, Declaration(sleight, **said), dice=dice, **how)


async def rest(table, character, *, long=False):
    await recharge(table, character.id, long=long)


def verdict(told):
    return told.one(SleightUsed).verdict


def psi_target(told):
    return told.one(SleightUsed).test.target


async def stir(player, *dice, rise=0):
    """Make an Infection Test."""
    return await player.acts(call_infection_test, rise, moxie=False, dice=dice)
