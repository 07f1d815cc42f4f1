"""/stress and /damage."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, play_each
from cogs.options.kinds import ModifierOption, Seen, SpendOption
from cogs.options.lists import SeveralOwn
from cogs.options.stress import Category, StressValueOption
from rules.core.engine.events import Visibility
from rules.play.health.damage import heal_damage, hurt
from rules.play.health.stress import add_stress, call_stress_test, heal_stress

Amount = Range[int, 0, 999]


class Health(commands.Cog):
    """Harm and healing."""

    stress = app_commands.Group(name="stress", description="Stress and traumas")
    damage = app_commands.Group(name="damage", description="Damage and wounds")

    @stress.command()
    async def test(
        self,
        interaction: Interaction,
        sv: StressValueOption,
        modifier: ModifierOption = 0,
        category: Category | None = None,
        fear: bool = False,
        spend: SpendOption | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Make a WIL Check against stress.

        Args:
            sv: The stress value, such as 1d6+2/half, or a named source
            category: The kind of stress, for hardening. A named source has its own
            fear: Whether it is a test against fear, which Stalwart helps
        """
        await play_each(
            interaction,
            character,
            visibility,
            lambda t, c: call_stress_test(t, c, sv, category, modifier, spend, fear=fear),
        )

    @stress.command()
    async def add(
        self,
        interaction: Interaction,
        amount: Amount,
        category: Category | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take stress with no test.

        Args:
            amount: The stress, from one source
            category: The kind of stress, for hardening
        """
        await play_each(
            interaction, character, visibility, lambda t, c: add_stress(t, c, amount, category)
        )

    @stress.command(name="heal")
    async def heal_mind(
        self,
        interaction: Interaction,
        amount: Amount = 0,
        traumas: Amount = 0,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take stress or traumas off.

        Args:
            amount: The stress to heal
            traumas: The traumas to heal
        """
        await play_each(
            interaction, character, visibility, lambda t, c: heal_stress(t, c, amount, traumas)
        )

    @damage.command()
    async def take(
        self,
        interaction: Interaction,
        amount: Amount,
        armor: Amount = 0,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take the damage of one hit, with its wounds and their check.

        Args:
            amount: The damage value
            armor: The armor to take off it
        """
        await play_each(
            interaction, character, visibility, lambda t, c: hurt(t, c.id, amount, armor)
        )

    @damage.command(name="heal")
    async def heal_body(
        self,
        interaction: Interaction,
        amount: Amount = 0,
        wounds: Amount = 0,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take damage or wounds off.

        Args:
            amount: The damage to heal
            wounds: The wounds to heal
        """
        await play_each(
            interaction, character, visibility, lambda t, c: heal_damage(t, c, amount, wounds)
        )
