"""/mission, /egocast and /identity."""

from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as
from cogs.options.kinds import Duration, OwnCharacter, Seen
from rules.core.characters.character import Character
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.table.missions.briefing import offer_briefing
from rules.table.missions.debriefing import offer_debriefing
from rules.table.missions.egocasting import come_home, egocast
from rules.table.missions.fake_ids import show_papers


class Missions(commands.Cog):
    """Getting there and back."""

    mission = app_commands.Group(name="mission", description="Start and end a mission")

    @mission.command()
    async def start(self, interaction: Interaction) -> None:
        """Set a mission's place, points and limits, back everyone up, and see who is ready (GM)."""
        await play(interaction, offer_briefing)

    @mission.command()
    async def end(self, interaction: Interaction) -> None:
        """Award Rez and rep, and bring everyone back to their own morphs and gear (GM)."""
        await play(interaction, offer_debriefing)

    @app_commands.command()
    async def egocast(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        home: bool = False,
        lag: Duration | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Leave your morph and physical gear in storage, and pick new ones at the other end.

        Args:
            home: Go back to the morph and the gear that you left instead
            lag: How long the signal travels
        """

        async def rule(table: Table, traveller: Character) -> None:
            time = read_duration(table, lag) if lag else 0
            await (come_home if home else egocast)(table, traveller, time)

        await play_as(interaction, character, visibility, rule)

    @app_commands.command()
    async def identity(
        self, interaction: Interaction, character: OwnCharacter | None = None
    ) -> None:
        """Set up a fake ID, go by it with its own rep, or face an ID check."""
        await play_as(interaction, character, Visibility.PUBLIC, show_papers)
