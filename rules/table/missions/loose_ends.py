"""What a team still has under way as its mission ends: fights, hacks and drones."""

from collections.abc import Collection
from contextlib import suppress

from rules.core.base.refusal import Refusal, listed
from rules.core.characters.ego import Ego
from rules.core.engine.differences import Difference
from rules.core.engine.table import Table
from rules.table.drones.deploying import recall
from rules.table.drones.fleet import used_drones
from rules.table.initiative.fight import FIGHTS, Fight
from rules.table.initiative.tracker import end_fight
from rules.table.mesh.hacks import Hack, hack_of
from rules.table.mesh.intruding import hang_up
from rules.table.mesh.records import UNDER_WAY, Intrusion


async def loose_ends(table: Table, team: Collection[Ego]) -> list[Difference]:
    """What `tie_up` would end that can't simply be begun again."""
    subjects = [
        f"The fight with {listed(ego.name for ego in team if ego.id in fight.present)} in it"
        for fight in await _fights(table, team)
    ]
    subjects += (f"{h.hacker.name}'s hack of {h.name.label}" for h in await _hacks(table, team))
    return [Difference(subject, fate="ends") for subject in subjects]


async def tie_up(table: Table, team: Collection[Ego]) -> None:
    """End their fights, log them off and bring in their drones."""
    for fight in await _fights(table, team):
        await end_fight(table, fight)
    for hack in await _hacks(table, team):
        await hang_up(table, hack.hacker.id)
    for ego in team:
        if any(drone.mode for drone in await used_drones(table, ego.id)):
            await recall(table, await table.character(ego.id))


async def _fights(table: Table, team: Collection[Ego]) -> list[Fight]:
    fights = await table.store.find(Fight, FIGHTS)
    return [fight for fight in fights if any(ego.id in fight.present for ego in team)]


async def _hacks(table: Table, team: Collection[Ego]) -> list[Hack]:
    """Their own, and those of their muses and drones."""
    ego_ids, hacks = {ego.id for ego in team}, []
    for intrusion in await table.store.find(Intrusion, UNDER_WAY):
        with suppress(Refusal):  # Its system or its hacker has gone.
            hack = await hack_of(table, intrusion)
            if ego_ids & {hack.hacker.id, hack.hacker.ego.serves}:
                hacks.append(hack)
    return hacks
