"""/initiative and /orders."""

from discord import app_commands
from discord.app_commands import Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as
from cogs.options.choices import labelled
from cogs.options.kinds import OwnCharacter
from cogs.options.lists import Several, SeveralOwn
from rules.core.characters.orders import Asks, Defends, Spends, StandingOrders
from rules.core.engine.events import Visibility
from rules.play.pools.orders import ASKS, DEFENDS, SPENDS, give_orders
from rules.table.initiative import joining, tracker, unfinished

CountModifier = Range[int, -30, 30]
DefendsOption = Transform[Defends, labelled(DEFENDS)]
AsksOption = Transform[Asks, labelled(ASKS)]
SpendsOption = Transform[Spends, labelled(SPENDS)]


class Initiative(commands.Cog):
    """Who acts when."""

    initiative = app_commands.Group(name="initiative", description="Who acts when, in this channel")

    @initiative.command()
    async def start(self, interaction: Interaction) -> None:
        """Put up an initiative tracker in this channel (GM)."""
        await play(interaction, tracker.start)

    @initiative.command()
    async def join(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        modifier: CountModifier = 0,
    ) -> None:
        """Roll 1d6 + Initiative, and take a place in this channel's fight.

        Args:
            modifier: Added to the count. Wounds and traumas are counted already
        """
        await play_as(
            interaction,
            character,
            Visibility.PUBLIC,
            lambda t, c: joining.join(t, [c.ego], modifier),
        )

    @initiative.command()
    async def add(
        self,
        interaction: Interaction,
        who: Several,
        modifier: CountModifier = 0,
        together: bool = True,
    ) -> None:
        """Roll NPCs, or the whole party, into this channel's fight (GM).

        Args:
            who: The party, or characters and NPC groups with commas between
            modifier: Added to each count. Wounds and traumas are counted already
            together: Whether a group of NPCs shares one roll. Yes, if left out
        """
        await play(interaction, lambda t: joining.add(t, who, modifier, together=together))

    @initiative.command(name="next")
    async def next_(self, interaction: Interaction) -> None:
        """End your turn. A GM can end anyone's, and begins the fight with this."""
        await play(interaction, unfinished.end_turn)

    @initiative.command()
    async def show(self, interaction: Interaction) -> None:
        """Bring the tracker down to the foot of the channel."""
        await play(interaction, tracker.show)

    @initiative.command(name="set")
    async def set_(
        self, interaction: Interaction, who: SeveralOwn, count: Range[int, -50, 99]
    ) -> None:
        """Move someone to another place in the order (GM).

        Args:
            who: A character or an NPC group, or several with commas between
            count: Their count as of now. Later wounds and traumas still lower it
        """
        await play(interaction, lambda t: joining.set_count(t, who, count))

    @initiative.command()
    async def leave(self, interaction: Interaction, character: SeveralOwn | None = None) -> None:
        """Drop out of this channel's fight.

        Args:
            character: A character or an NPC group, or several. Your active one, if left out
        """
        await play(interaction, lambda t: joining.leave(t, character))

    @initiative.command()
    async def end(self, interaction: Interaction) -> None:
        """End this channel's fight (GM)."""
        await play(interaction, tracker.offer_to_end)

    @app_commands.command()
    async def orders(
        self,
        interaction: Interaction,
        character: SeveralOwn | None = None,
        defend: DefendsOption | None = None,
        ask: AsksOption | None = None,
        spend: SpendsOption | None = None,
    ) -> None:
        """Set standing orders: whether to defend unasked, and when to be asked about a point.

        Args:
            character: A character or an NPC group, or several. Your active one, if left out
            defend: Whether an attack or an opposed test waits for your roll
            ask: When a roll waits for you to spend a pool point
            spend: What a point is spent on, for someone who is never asked, or is away
        """
        given = StandingOrders(defend, ask, spend)
        await play(interaction, lambda t: give_orders(t, character, given))
