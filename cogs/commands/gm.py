"""/gm."""

import discord
from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.client.checkup import check_up
from cogs.client.runner import person, player
from cogs.options.choices import labelled
from cogs.options.kinds import (
    AnyCharacter,
    ModifierOption,
    Name,
    OneOf,
    RealTime,
    Suggested,
    Suggestions,
    among,
    from_list,
    lengths_of_time,
)
from cogs.options.lists import Several
from cogs.options.rolls import ExtrasOption, is_own_wording
from cogs.options.stress import Category, StressValueOption
from rules.core.characters.exovirus import ExovirusVector
from rules.core.engine.table import Table
from rules.core.gear.substances import Application
from rules.identity.exovirus.exposure import HOST_FIREWALL, MODERATE, ExovirusSample, expose_all
from rules.identity.exovirus.ward import show_infections
from rules.play.checks.calling import testable
from rules.play.roster.gathering import gather
from rules.play.sheets import gm_effects
from rules.play.sheets.gm_effects import UNTIL_RECHARGE, Imposition
from rules.table.campaign import gms
from rules.table.panels.screen import open_screen
from rules.table.party.asking import MAX_REASON, Wording, request_test
from rules.table.party.requests import Secrecy
from rules.table.party.resting import rest_together
from rules.table.party.status import show_party


async def _effects(table: Table, typed: str, options: Namespace) -> Suggestions:
    bearers = await gather(table, options.who or None)
    held = (c.name for bearer in bearers for c in gm_effects.known_conditions(table, bearer))
    return among(typed, dict.fromkeys(held))


async def _subjects(table: Table, typed: str, _: Namespace) -> Suggestions:
    plain_first = sorted(testable(None, table), key=lambda name: ":" in name)
    return among(typed, plain_first, or_new=is_own_wording(typed))


async def _secrets(table: Table, typed: str, options: Namespace) -> Suggestions:
    bearers = await gather(table, options.who or None)
    held = (c for bearer in bearers for c in gm_effects.known_conditions(table, bearer))
    return among(typed, dict.fromkeys(condition.name for condition in held if condition.secret))


_SECRECIES = {
    Secrecy.PUBLIC: "public",
    Secrecy.PRIVATE: "private: each player sees their own result",
    Secrecy.SEALED: "sealed: they roll, and only the GMs see the results",
    Secrecy.BLIND: "blind: rolled for them now, with no trace",
}

Effect = Transform[str, Suggested(_effects)]
Secret = Transform[str, Suggested(_secrets)]
Span = Transform[
    str,
    lengths_of_time(
        ("turn", "minute", "hour", "day", "week"),
        ("1 turn", "3 turns", "10 minutes", "1 hour", "1 day", UNTIL_RECHARGE),
    ),
]
Subject = Transform[str, Suggested(_subjects)]
Modifiable = Transform[str, from_list(lambda table: gm_effects.modifiable(table.catalog))]
SecrecyOption = Transform[Secrecy, labelled(_SECRECIES)]
Exovirus = Transform[str, from_list(lambda t: t.catalog.exovirus.names if t.is_gm else [])]
VectorOption = Transform[ExovirusVector, labelled({v: v.value for v in ExovirusVector})]
WayIn = Transform[
    Application,
    labelled({way: way.name.lower() for way in Application if way is not Application.APP}),
]
IsLong = Transform[bool, OneOf({"short": False, "long": True})]

_WHO = app_commands.describe(
    who="Names with commas between, an NPC group, or everyone. The party, if left out"
)


class GM(commands.Cog):
    """The GMs and their tools."""

    gm = app_commands.Group(name="gm", description="The GMs and their tools")

    @gm.command()
    async def add(self, interaction: Interaction, user: discord.User) -> None:
        """Make someone a GM (GM or Manage Server).

        Args:
            user: The new GM
        """
        await play(interaction, lambda t: gms.appoint(t, player(user)))

    @gm.command()
    async def remove(self, interaction: Interaction, user: discord.User) -> None:
        """Stop someone being a GM (GM or Manage Server).

        Args:
            user: The GM
        """
        await play(interaction, lambda t: gms.dismiss(t, person(user)))

    @gm.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List the GMs."""
        await play(interaction, gms.list_gms)

    @gm.command()
    async def check(self, interaction: Interaction) -> None:
        """Test what the bot can do here and in the GM channel (GM or Manage Server)."""
        await play(interaction, check_up(interaction))

    @gm.command()
    async def options(
        self,
        interaction: Interaction,
        clinic_skill: Range[int, 0, 100] | None = None,
        frequent_merging: bool | None = None,
        remind_after: RealTime | None = None,
        roll_after: RealTime | None = None,
    ) -> None:
        """Show or change the campaign's options.

        Args:
            clinic_skill: The Psychosurgery skill for a merge that names no surgeon (GM)
            frequent_merging: One Merging Test a month, in place of one for each merge (GM)
            remind_after: Play by post: real time until a player is reminded, such as 12 hours (GM)
            roll_after: Real time until standing orders roll for the absent, such as 24 hours (GM)
        """
        options = clinic_skill, frequent_merging, remind_after, roll_after
        await play(interaction, lambda t: gms.set_options(t, *options))

    @gm.command()
    @_WHO
    async def request(
        self,
        interaction: Interaction,
        skill: Subject | None = None,
        sv: StressValueOption | None = None,
        who: Several | None = None,
        modifier: ModifierOption = 0,
        visibility: SecrecyOption = Secrecy.PUBLIC,
        reason: Range[str, 1, MAX_REASON] = "",
        extras: ExtrasOption = "",
        category: Category | None = None,
    ) -> None:
        """Ask the party for a test or a stress test, or roll it for them blind (GM).

        Args:
            skill: A skill, an aptitude such as WIL, or a rep network
            sv: Make it a stress test: a value such as 1d6+2/half, or a named source
            visibility: Who sees the results. Blind is rolled at once, with no trace
            reason: What it is for, in a line that those asked will read
            extras: As for /test, such as: passive, against fear, smoke -10
            category: The kind of stress, for hardening. A named source has its own
        """
        typed = Wording(skill, sv, modifier, extras, category, reason)
        await play(interaction, lambda t: request_test(t, typed, who, visibility))

    @gm.command()
    async def screen(self, interaction: Interaction) -> None:
        """Open your screen: the table at a glance, and buttons for all that you can do (GM)."""
        await play(interaction, open_screen)

    @gm.command()
    async def party(self, interaction: Interaction) -> None:
        """Show everyone's health, pools, effects and links, and what waits, in private (GM)."""
        await play(interaction, show_party)

    @gm.command()
    @_WHO
    async def recharge(
        self, interaction: Interaction, length: IsLong, who: Several | None = None
    ) -> None:
        """Have the party take a recharge together (GM).

        Args:
            length: Short gives each 1d6 points to split, and long refills every pool
        """
        await play(interaction, lambda t: rest_together(t, who, long=length))

    @gm.command()
    @_WHO
    async def effect(
        self,
        interaction: Interaction,
        name: Name,
        modifier: ModifierOption = 0,
        who: Several | None = None,
        on: Modifiable = "all tests",
        lasts: Span | None = None,
        secret: bool = False,
    ) -> None:
        """Put a modifier of your own on characters, for a time or until you end it (GM).

        Args:
            name: What to call it, such as Toxin
            modifier: Its bonus or penalty. With none it is only a marker
            on: A skill, a kind of test, or initiative. All tests, if left out
            lasts: Such as 3 turns, 2 days, or until a recharge
            secret: Keep it off their sheets. A test shows it only as GM modifier
        """
        typed = Imposition(name, modifier, on, lasts, secret)
        await play(interaction, lambda t: gm_effects.impose(t, who, typed))

    @gm.command()
    async def reveal(
        self, interaction: Interaction, who: Several, secret: Secret, privately: bool = False
    ) -> None:
        """Reveal a secret effect, trait or infection, and put it on the sheet (GM).

        Args:
            who: Names with commas between, an NPC group, party or everyone
            secret: The secret, as your view of their sheet names it
            privately: Tell only its own player, who finds it on their sheet and in /history
        """
        await play(
            interaction, lambda t: gm_effects.reveal_condition(t, who, secret, privately=privately)
        )

    @gm.command()
    async def expose(
        self,
        interaction: Interaction,
        who: Several,
        strain: Exovirus,
        vector: VectorOption,
        rating: Range[int, 1, 99] = MODERATE,
        way: WayIn | None = None,
        firewall: Range[int, 0, 99] = HOST_FIREWALL,
        certain: bool = False,
    ) -> None:
        """Expose characters to the exsurgent virus, rolled blind (GM).

        Args:
            who: Names with commas between, an NPC group, party or everyone
            strain: The strain
            vector: How it gets in
            rating: Its Infection Rating: 30 is weak and 80 strong. 50, if left out
            way: How a pathogen is taken in, if a sealed suit could stop it
            firewall: What resists a digital virus. 50, if left out
            certain: Skip the Infection Test
        """
        sample = ExovirusSample(strain, vector, rating, way, firewall, certain)
        await play(interaction, lambda t: expose_all(t, who, sample))

    @gm.command()
    async def infections(self, interaction: Interaction, who: AnyCharacter | None = None) -> None:
        """See who is infected and which backups are clean, and scan or cure them (GM).

        Args:
            who: One character. Everyone who is infected, if left out
        """
        await play(interaction, lambda t: show_infections(t, who))

    @gm.command(name="end-effect")
    async def end_effect(self, interaction: Interaction, who: Several, effect: Effect) -> None:
        """End an effect before its time (GM).

        Args:
            who: Names with commas between, an NPC group, party or everyone
            effect: The effect, as their sheet names it
        """
        await play(interaction, lambda t: gm_effects.end_condition(t, who, effect))
