"""/hack."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as
from cogs.options.hacking import (
    AnySystem,
    Countermeasures,
    DefenderOption,
    DeviceOption,
    Factors,
    InquiryOption,
    MethodOption,
    NewSystem,
    Opening,
    SystemOption,
    TacticOption,
)
from cogs.options.kinds import ModifierOption, OwnCharacter, Seen, SpendOption, TargetOption
from cogs.options.rolls import ExtrasOption
from rules.core.engine.events import Visibility
from rules.table.mesh.consolidated import QuickOrder, hack_quickly
from rules.table.mesh.entering import Method
from rules.table.mesh.intruding import IntrusionOrder, intrude, show_status
from rules.table.mesh.research import ONLINE, ResearchOrder, research
from rules.table.mesh.setting_up import SystemOrder, set_system


class Hacking(commands.Cog):
    """Hacking and the mesh."""

    hack = app_commands.Group(name="hack", description="Break into systems, and search the mesh")

    @hack.command()
    async def system(
        self,
        interaction: Interaction,
        name: NewSystem,
        device: DeviceOption | None = None,
        firewall: Range[int, 0, 100] | None = None,
        defender: DefenderOption | None = None,
        countermeasures: Countermeasures | None = None,
        orders: TacticOption | None = None,
        armor: Range[int, 0, 50] | None = None,
        glitches: bool | None = None,
        hidden: bool | None = None,
    ) -> None:
        """Make a system to be hacked, or change one (GM).

        Args:
            name: What it is called. A character's name means their PAN
            device: A host, if left out
            firewall: Its rating. 30 for a mote, 50 for a host and 70 for a server, if left out
            defender: An ALI, a muse, a character, an ALI's Infosec, or none
            countermeasures: Those that start by themselves, with commas between, or none
            orders: What its defender does, unasked, about a spotted intruder
            armor: Against mesh attacks on its software
            glitches: Whether mesh wounds there can cause glitches, an optional rule
            hidden: Whether the players have yet to learn of it
        """
        order = SystemOrder(
            device, firewall, armor, orders, glitches, hidden, defender, countermeasures
        )
        await play(interaction, lambda t: set_system(t, name, order))

    @hack.command()
    async def intrude(
        self,
        interaction: Interaction,
        system: SystemOption,
        method: Opening = Method.SUBTLE.value,
        extras: ExtrasOption = "",
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        private: bool = False,
    ) -> None:
        """Break into a system, and get the card that runs the whole hack.

        Args:
            system: One that the GM made, a character for their PAN, or as in: Hex's cyberbrain
            method: Subtle, if left out. Look first shows the odds and rolls nothing
            extras: Such as: helped by Hex, specialization, rush 25%
            private: Whether only you and the GMs see the card
        """
        order = IntrusionOrder(method, extras, modifier, spend, private)
        await play(interaction, lambda t: intrude(t, system, order, character))

    @hack.command()
    async def status(self, interaction: Interaction, system: SystemOption) -> None:
        """See your hack of a system, or the defenses of your own. A GM sees the truth.

        Args:
            system: One that the GM made, or a character for their PAN
        """
        await play(interaction, lambda t: show_status(t, system))

    @hack.command()
    async def quick(
        self,
        interaction: Interaction,
        system: AnySystem,
        objectives: Range[str, 1, 900],
        method: MethodOption = Method.SUBTLE,
        several: bool = False,
        extras: ExtrasOption = "",
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Settle a whole hack with one roll.

        Args:
            system: Its name, or just mote, host or server
            objectives: The most important first, as in: unlock the door, loop the camera
            method: Subtle, if left out
            several: Whether it takes in several systems, for -10
            extras: Such as: helped by Hex, specialization, rush 25%
        """
        order = QuickOrder(objectives, method, several, extras, modifier, spend)
        await play_as(
            interaction, character, visibility, lambda t, c: hack_quickly(t, c, system, order)
        )

    @hack.command()
    async def research(
        self,
        interaction: Interaction,
        topic: Range[str, 1, 200] = "",
        kind: InquiryOption = ONLINE,
        factors: Factors = "",
        evader: TargetOption | None = None,
        extras: ExtrasOption = "",
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Research online, search a system or track someone, with the time that it takes.

        Args:
            topic: What you are looking for
            kind: Online research, if left out
            factors: From the book's tables, such as: obscure, large data set
            evader: A quarry who is covering their tracks, and so opposes the test
            extras: Such as: Know: Chemistry, helped by Hex, rush 25%
        """
        order = ResearchOrder(kind, topic, factors, evader, extras, modifier, spend)
        await play_as(interaction, character, visibility, lambda t, c: research(t, c, order))
