"""How things stand for one character, as far as their player knows."""

from dataclasses import dataclass

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.prompts import waiting
from rules.core.engine.table import Table
from rules.identity.group_minds.hypermesh import WARE
from rules.identity.group_minds.meshes import link_of
from rules.identity.morphs.waking import known_backups
from rules.play.roster.finding import acting
from rules.play.roster.lineage import home_of, known_kin, whole_family
from rules.table.drones.fleet import Drone, fleet_of
from rules.table.initiative.fight import Fight, fight_in
from rules.table.missions.missions import Readiness, readiness_of, running_mission

PSI, HYPERMESH = SPECIAL = "Psi", "Hypermesh"


@dataclass(frozen=True)
class Situation:
    """What decides which buttons a player's panel has."""

    character: Character  # Without the GM's secrets.
    waits: int
    forks: tuple[Ego, ...]  # Those in play that would merge back into them.
    backup_age: int | None
    fight: Fight | None
    unwanted: tuple[str, ...]  # The pages and sections of help that are of no use to them.
    drones: tuple[Drone, ...]
    readiness: Readiness | None  # For the mission that they are on.


async def situation_of(table: Table, character: Character) -> Situation:
    ego = character.ego
    backups, mission = await known_backups(table, ego), await running_mission(table)
    is_sent = mission and ego.id in mission.ego_ids
    return Situation(
        character.without_secrets(),
        sum(not table.is_gm or prompt.ego_id == ego.id for prompt in await waiting(table)),
        tuple([f for f in await whole_family(table, ego) if await _is_out(table, f, ego)]),
        table.campaign.now - backups[0].stored_at if backups else None,
        await fight_in(table, table.channels[0]),
        await _unwanted(table, character),
        tuple(await fleet_of(table, ego)),
        await readiness_of(table, mission, character) if mission and is_sent else None,
    )


async def unwanted_by(table: Table, ego_id: str) -> tuple[str, ...]:
    """The subjects to keep off a form for that character, or for the actor's active one."""
    if table.is_gm and not ego_id:
        return ()
    try:
        return await _unwanted(table, await acting(table, ego_id or None))
    except Refusal:
        return SPECIAL


def has_psi(character: Character) -> bool:
    return bool(character.psi_level or character.sleights)


async def _unwanted(table: Table, character: Character) -> tuple[str, ...]:
    known = character.without_secrets()
    is_meshed = (known.body and known.body.has(WARE)) or await link_of(table, character.id)
    return (PSI,) * (not has_psi(known)) + (HYPERMESH,) * (not is_meshed)


async def _is_out(table: Table, fork: Ego, ego: Ego) -> bool:
    home = await home_of(table, fork) if fork.is_active else None
    return bool(home and home.id == ego.id and await known_kin(table, ego, fork, table.viewer))
