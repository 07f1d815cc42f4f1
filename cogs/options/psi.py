"""The options of /psi and /swarm."""

from discord.app_commands import Namespace, Transform

from cogs.options.choices import labelled, members
from cogs.options.kinds import OneOf, Suggested, Suggestions, among, chosen_character
from rules.core.engine.table import Table
from rules.identity.psi import swarm_power
from rules.identity.psi.active import endable
from rules.identity.psi.attempts import Stance
from rules.identity.psi.links import peer, peers, reach
from rules.identity.psi.pushes import PUSHES, Push
from rules.identity.psi.ranges import Band, Creature
from rules.identity.psi.sleights import SWARM_POWER, require
from rules.identity.psi.strains import STRAINS, influences_of


async def _sleights(table: Table, typed: str, options: Namespace) -> Suggestions:
    """Those that take a test come first."""
    held = (await chosen_character(table, options)).sleights
    chi = {s.name for s in table.catalog.sleights if s.level == "chi"}
    return among(typed, sorted(held, key=lambda name: name in chi))


async def _running(table: Table, typed: str, options: Namespace) -> Suggestions:
    return among(typed, await endable(table, await chosen_character(table, options)))


async def _influences(table: Table, typed: str, options: Namespace) -> Suggestions:
    return among(typed, influences_of((await chosen_character(table, options)).ego.psi.strain))


async def _distances(_: Table, typed: str, __: Namespace) -> Suggestions:
    typed = typed.strip()
    return among("", [f"{typed} m"]) if typed.isdecimal() else among(typed, map(str, Band))


async def _peers(table: Table, typed: str, options: Namespace) -> Suggestions:
    linked = await peers(table, (await chosen_character(table, options)).ego)
    return among(typed, (table.name_of(ego) for ego in linked))


async def _minds(table: Table, typed: str, options: Namespace) -> Suggestions:
    _, *others = await reach(table, (await chosen_character(table, options)).id)
    return among(typed, (table.name_of(ego) for ego in others))


async def _loans(table: Table, typed: str, options: Namespace) -> Suggestions:
    character = await chosen_character(table, options)
    require(character, SWARM_POWER)
    lender = await peer(table, character, options.other or "")
    return among(typed, (sleight.name for sleight in swarm_power.on_offer(character, lender)))


_STANCES = {
    Stance.RESISTS: "Resists with a WIL Check",
    Stance.FULL_DEFENSE: "Is on mental full defense (+30)",
    Stance.WILLING: "Is willing. Their player is asked",
}

Sleight = Transform[str, Suggested(_sleights)]
RunningSleight = Transform[str, Suggested(_running)]
InfluenceOption = Transform[str, Suggested(_influences)]
Distance = Transform[str, Suggested(_distances)]
PushOption = Transform[Push, labelled(PUSHES)]
StanceOption = Transform[Stance, labelled(_STANCES)]
CreatureOption = Transform[Creature, members(Creature)]
StrainOption = Transform[str, OneOf({strain.name: strain.name for strain in STRAINS})]
Peer = Transform[str, Suggested(_peers)]
Mind = Transform[str, Suggested(_minds)]
Loan = Transform[str, Suggested(_loans)]
