"""The options of /drone."""

from discord.app_commands import Namespace, Transform

from cogs.options.choices import members
from cogs.options.kinds import Suggested, Suggestions, among, chosen_character
from rules.core.engine.table import Table
from rules.table.drones.deploying import mountable
from rules.table.drones.fleet import DroneMode, fleet_of


def _drones(*, out: bool) -> Suggested:
    async def suggester(table: Table, typed: str, options: Namespace) -> Suggestions:
        fleet = await fleet_of(table, (await chosen_character(table, options)).ego)
        return among(typed, (drone.name for drone in fleet if drone.mode or not out))

    return Suggested(suggester)


async def _weapons(table: Table, typed: str, options: Namespace) -> Suggestions:
    return among(typed, (item.label for item in mountable(await chosen_character(table, options))))


OwnDrone = Transform[str, _drones(out=False)]
DeployedDrone = Transform[str, _drones(out=True)]
MountedWeapon = Transform[str, Suggested(_weapons)]
DroneModeOption = Transform[DroneMode, members(DroneMode)]
