"""/rep."""

from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as, play_each
from cogs.embeds.wording import signed
from cogs.options.choices import labelled, members
from cogs.options.kinds import (
    ModifierOption,
    OwnCharacter,
    Seen,
    SpendOption,
    Suggested,
    Suggestions,
    chosen_character,
)
from cogs.options.lists import SeveralOwn
from rules.core.base.names import suggest
from rules.core.characters.limits import MAX_REP
from rules.core.characters.skills import all_skill_names, skill_total
from rules.core.characters.terms import Network
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.checks.check import CAP
from rules.play.rep.asking import MAX_BURN, FavorRequest, ask_favor
from rules.play.rep.favors import Favor
from rules.play.rep.scores import award_rep, burn_rep, cultivate, lose_rep
from rules.play.rep.standing import REFRESH_MOXIE, refresh_favor, show_rep, start_story_arc


async def _skills(table: Table, typed: str, options: Namespace) -> Suggestions:
    ego = (await chosen_character(table, options)).ego
    names = suggest(typed, dict.fromkeys([*ego.skills, *all_skill_names(table.catalog)]))
    return [(f"{name} · {skill_total(ego, name, table.catalog)}", name) for name in names]


NetworkOption = Transform[Network, members(Network)]
Level = Transform[Favor, labelled({f: f"{f.label} ({signed(f.modifier)})" for f in Favor})]
StandIn = Transform[Favor, labelled({f: f.label for f in (Favor.MODERATE, Favor.MAJOR)})]
Weekly = Transform[Favor, labelled({f: f"{f.label} ({n} Moxie)" for f, n in REFRESH_MOXIE.items()})]
SkillOption = Transform[str, Suggested(_skills)]
Points = Range[int, 1, MAX_REP]
Reason = Range[str, 1, 200]


class Rep(commands.Cog):
    """Reputation and favors."""

    rep = app_commands.Group(name="rep", description="Reputation and favors")

    @rep.command()
    async def favor(
        self,
        interaction: Interaction,
        network: NetworkOption,
        level: Level,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        burn: Range[int, 0, MAX_BURN] = 0,
        quiet: Range[int, -CAP, CAP] = 0,
        extra: bool = False,
        using: StandIn | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Make a Rep Test to ask a network for a favor.

        Args:
            network: The network to ask
            level: How big a favor it is
            burn: Rep to burn for good, at +2 a point
            quiet: A penalty to take, which anyone who snoops on the request takes too
            extra: With none left, burn rep for one more: 5 Minor, 10 Moderate, 20 Major
            using: A higher favor to use up in its place
        """
        request = FavorRequest(network, level, burn, abs(quiet), extra, using)
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: ask_favor(t, c.id, request, modifier, spend),
        )

    @rep.command()
    async def refresh(
        self,
        interaction: Interaction,
        network: NetworkOption,
        level: Weekly,
        free: bool = False,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Spend Moxie to get a used favor back.

        Args:
            network: The network that it was used in
            level: Which favor. A Major one comes back only with a new story arc
            free: Give it back for no Moxie (GM)
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: refresh_favor(t, c.id, network, level, free=free),
        )

    @rep.command()
    async def burn(
        self,
        interaction: Interaction,
        network: NetworkOption,
        amount: Points,
        reason: Reason = "",
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Burn rep for good. /rep favor burns it for a bonus or an extra favor.

        Args:
            network: The network to burn it in
            amount: The rep to burn
            reason: What it is for
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: burn_rep(t, c.id, network, amount, reason),
        )

    @rep.command()
    async def award(
        self,
        interaction: Interaction,
        character: SeveralOwn,
        network: NetworkOption,
        amount: Points,
        reason: Reason = "",
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Raise a character's rep (GM).

        Args:
            character: Who has earned it
            network: The network that took notice
            amount: 1-2 for a minor deed, 3-4 for a moderate one, 5 or more for a major one
            reason: What they did
        """
        await play_each(
            interaction,
            character,
            visibility,
            lambda t, c: award_rep(t, c, network, amount, reason),
        )

    @rep.command()
    async def lose(
        self,
        interaction: Interaction,
        character: SeveralOwn,
        network: NetworkOption,
        amount: Points,
        reason: Reason = "",
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Lower a character's rep (GM).

        Args:
            character: Who loses it
            network: The network that took offense
            amount: 1-2 for a minor lapse, 3-4 for a moderate one, 5 or more for a major one
            reason: What they did
        """
        await play_each(
            interaction, character, visibility, lambda t, c: lose_rep(t, c, network, amount, reason)
        )

    @rep.command()
    async def downtime(
        self,
        interaction: Interaction,
        network: NetworkOption,
        skill: SkillOption,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Work for a network for a week: +1 rep for a success, and +1 for each superior.

        Args:
            network: The network to work for
            skill: The skill that the work takes
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: cultivate(t, c, network, skill, modifier, spend),
        )

    @rep.command()
    async def status(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Show your rep scores and the favors that you have left, in private."""
        await play_as(interaction, character, Visibility.PUBLIC, show_rep)

    @rep.command()
    async def arc(self, interaction: Interaction) -> None:
        """Start a new story arc, which gives everyone their Major favors back (GM)."""
        await play(interaction, start_story_arc)
