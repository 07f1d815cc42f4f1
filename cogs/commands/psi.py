"""/psi."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, play_as
from cogs.options.kinds import (
    AnyCharacter,
    Duration,
    ModifierOption,
    Name,
    OwnCharacter,
    Seen,
    SpendOption,
    TargetOption,
)
from cogs.options.psi import (
    CreatureOption,
    Distance,
    InfluenceOption,
    Peer,
    PushOption,
    RunningSleight,
    Sleight,
    StanceOption,
    StrainOption,
)
from rules.core.engine.events import Visibility
from rules.identity.psi import infection, meeting, onset, takeover
from rules.identity.psi.active import end_sleight
from rules.identity.psi.attempts import Stance
from rules.identity.psi.declaring import Declaration, use_sleight
from rules.identity.psi.influence import impose_influence
from rules.identity.psi.status import show_psi


class PsiCommands(commands.Cog):
    """Asyncs, their sleights and their infection."""

    psi = app_commands.Group(name="psi", description="Sleights, and the infection behind them")

    @psi.command()
    async def use(
        self,
        interaction: Interaction,
        sleight: Sleight,
        target: TargetOption | None = None,
        distance: Distance | None = None,
        defense: StanceOption = Stance.RESISTS,
        push: PushOption | None = None,
        moxie: Range[int, 0, 2] = 0,
        via: Peer | None = None,
        also: TargetOption | None = None,
        creature: CreatureOption | None = None,
        detail: Name = "",
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Use a sleight: the Psi Test, its effect, and the Infection Test.

        Args:
            sleight: One that you have or have borrowed
            target: A character or, with no sheet, their WIL Check. A helpful one defaults to you
            distance: Touch, Point-blank, Close, or meters. Close, if left out
            defense: How the target meets it
            push: Twice the Infection Mod and DV 1d6, for one of these
            moxie: 1 skips the Infection Test. With a push, 1 spares the damage and 2 the test too
            via: Remote Targeting: the linked async from whom the distance is measured
            also: The further target of a push
            creature: What the target is, if not transhuman
            detail: The skill, behavior or sense that the sleight concerns
        """
        said = Declaration(
            sleight, target, also, distance, defense, creature, push, moxie, via, detail,
            modifier, spend,
        )  # fmt: skip
        await play_as(interaction, character, visibility, lambda t, c: use_sleight(t, c, said))

    @psi.command()
    async def end(
        self,
        interaction: Interaction,
        sleight: RunningSleight | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Stop a sleight that you have running.

        Args:
            sleight: Which. All that you sustain, if left out
        """
        await play_as(interaction, character, visibility, lambda t, c: end_sleight(t, c, sleight))

    @psi.command()
    async def status(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Show your Infection Rating, your sleights and what is running, in private."""
        await play_as(interaction, character, Visibility.PUBLIC, show_psi)

    @psi.command()
    async def infect(
        self,
        interaction: Interaction,
        strain: StrainOption,
        level: Range[int, 1, 2] | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Make a character an async, with a sub-strain's free sleight and negative trait.

        Args:
            strain: The sub-strain
            level: Of the Psi trait: 1 for psi-chi, 2 for psi-gamma too
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: onset.become_async(t, c, strain, level),
        )

    @psi.command()
    async def infection(
        self,
        interaction: Interaction,
        rise: Range[int, 0, 99] = 0,
        moxie: bool = False,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Make an Infection Test on its own, as for a homebrew sleight.

        Args:
            rise: What is added to the Infection Rating first
            moxie: Spend 1 Moxie and skip the roll
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: infection.call_infection_test(t, c, rise, moxie=moxie),
        )

    @psi.command()
    async def influence(
        self,
        interaction: Interaction,
        character: OwnCharacter,
        effect: InfluenceOption | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Bring on one of an async's influence effects (GM).

        Args:
            character: The async
            effect: Which. Rolled on their sub-strain's table, if left out
        """
        await play_as(
            interaction, character, visibility, lambda t, c: impose_influence(t, c, effect)
        )

    @psi.command()
    async def interfere(
        self,
        interaction: Interaction,
        character: OwnCharacter,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Spend the virus's Interference, just before a test (GM).

        Args:
            character: The async
        """
        await play_as(interaction, character, visibility, takeover.interfere)

    @psi.command()
    async def near(
        self,
        interaction: Interaction,
        fork: AnyCharacter,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Say that a fork of yours is within 40 m, for Conjoin and Synchroneity.

        Args:
            fork: The other fork
        """
        await play_as(
            interaction, character, visibility, lambda t, c: meeting.come_near(t, c, fork)
        )

    @psi.command()
    async def apart(
        self,
        interaction: Interaction,
        fork: AnyCharacter,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Say that a fork of yours is no longer within 40 m.

        Args:
            fork: The other fork
        """
        await play_as(
            interaction, character, visibility, lambda t, c: meeting.move_apart(t, c, fork)
        )

    @psi.command()
    async def conjoin(
        self,
        interaction: Interaction,
        fork: AnyCharacter,
        apart: Duration | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Share memories with a fork within 40 m. Both of you go on living.

        Args:
            fork: The other fork
            apart: How long you have been apart, in place of what the clock says
        """
        await play_as(
            interaction, character, visibility, lambda t, c: meeting.call_conjoin(t, c, fork, apart)
        )
