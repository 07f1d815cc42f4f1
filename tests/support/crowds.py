"""Swarms and meshes of any size, put straight into the store."""

from msgspec.structs import replace

from data.sheets import read_sheet
from rules.core.base.durations import WEEK
from rules.identity.group_minds.hypermesh import LINKED
from rules.identity.group_minds.meshes import Hypermesh, JoiningCheck, Membership, Presence, Stay
from rules.play.training import downtime
from tests.support.sheet_files import sheet_file

_ASYNC = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Swarm Aid"]}}


async def npcs(table, name, count, **sheet):
    """That many of one sheet, numbered from 1."""
    new, egos = read_sheet(sheet_file(name, **sheet), table.catalog, table.campaign.now), []
    for number in range(1, count + 1):
        morph, ego_id = replace(new.morph, id=table.store.new_id()), table.store.new_id()
        egos.append(replace(new.ego, id=ego_id, name=f"{name} {number}", morph_id=morph.id))
        table.store.put(morph)
        table.store.put(egos[-1])
    return egos


async def swarm(table, count):
    """NPCs called Async, each linked to every other."""
    egos = await npcs(table, "Async", count, **_ASYNC)
    for ego in egos:
        table.store.put(replace(ego, swarm_links=tuple(e.id for e in egos if e is not ego)))


async def mesh(table, count):
    """NPCs called Node, linked in the hypermesh Choir."""
    table.store.put(choir := Hypermesh(table.store.new_id(), "Choir"))
    for ego in await npcs(
        table, "Node", count, morph={"model": "Exalt", "ware": ["Hypermesh Link"]}
    ):
        table.store.put(replace(ego, conditions=(LINKED,)))
        stay = Stay(Presence.LINKED, table.campaign.now)
        table.store.put(Membership(ego.id, choir.id, stay, (JoiningCheck(choir.id),)))


async def train(table, egos, weeks):
    """Each gains a point of Guns a week, for that many."""
    for ego in egos:
        await downtime._book(table, ego.id, downtime.Training("Guns", weeks), table.now + WEEK)
