"""/drone."""

from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play_as
from cogs.options.drones import DeployedDrone, DroneModeOption, MountedWeapon, OwnDrone
from cogs.options.kinds import OwnCharacter
from rules.core.engine.events import Visibility
from rules.table.drones.deploying import deploy, recall
from rules.table.drones.fleet import DroneMode


class Drones(commands.Cog):
    """Bots and vehicles."""

    drone = app_commands.Group(name="drone", description="Run a bot or a vehicle from your gear")

    @drone.command()
    async def deploy(
        self,
        interaction: Interaction,
        name: OwnDrone,
        mode: DroneModeOption = DroneMode.AUTONOMOUS,
        weapon: MountedWeapon | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Send out a bot or a vehicle from your gear, or change who runs it.

        Args:
            name: The bot or vehicle
            mode: On its own AI, or jammed by you. Autonomous, if left out
            weapon: One of your weapons, to mount on it
        """
        await play_as(
            interaction, character, Visibility.PUBLIC, lambda t, c: deploy(t, c, name, mode, weapon)
        )

    @drone.command()
    async def recall(
        self,
        interaction: Interaction,
        name: DeployedDrone | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Bring a drone back into your gear. It keeps its damage.

        Args:
            name: Which one. All that are out, if left out
        """
        await play_as(interaction, character, Visibility.PUBLIC, lambda t, c: recall(t, c, name))
