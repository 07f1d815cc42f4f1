"""/stress and /damage."""

from discord import app_commands
from discord.app_commands import Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_each
from cogs.options.conditions import Lasting
from cogs.options.kinds import ModifierOption, OneOf, Seen, SpendOption
from cogs.options.lists import SeveralOwn
from cogs.options.stress import Category, StressValueOption
from rules.core.engine.events import Visibility
from rules.play.health.damage import heal_damage, hurt
from rules.play.health.hazards import Gravity, Hazard, HazardOrder, endanger
from rules.play.health.stress import add_stress, call_stress_test, heal_stress

Amount = Range[int, 0, 999]
HazardOption = Transform[Hazard, OneOf({hazard.value: hazard for hazard in Hazard})]
GravityOption = Transform[Gravity, OneOf({gravity.value: gravity for gravity in Gravity})]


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

    @damage.command()
    async def hazard(
        self,
        interaction: Interaction,
        kind: HazardOption,
        meters: Range[int, 1, 999] | None = None,
        gravity: GravityOption = Gravity.STANDARD,
        lasts: Lasting | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Fall, burn, or go without air.

        Args:
            kind: All but a fall go on as the clock moves
            meters: The height of a fall
            gravity: Where the fall is. Low is 0.5 g or less, and high 1.2 g or more
            lasts: Such as 3 turns or 2 minutes. Until /condition remove, if left out
            character: Who, or a group of NPCs. Your active character, if left out
        """
        order = HazardOrder(kind, meters, gravity, lasts)
        await play(interaction, lambda t: endanger(t, character, order, visibility))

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
