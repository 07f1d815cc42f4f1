"""/rez."""

from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as
from cogs.options.choices import labelled
from cogs.options.kinds import (
    OwnCharacter,
    Seen,
    Suggested,
    Suggestions,
    chosen_character,
)
from cogs.options.lists import SeveralOwn
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.training.downtime import courses, finish_training
from rules.play.training.orders import Goods, PurchaseOrder
from rules.table.rez.awards import award_rez
from rules.table.rez.offers import offers
from rules.table.rez.spending import gain_in_play, show_rez, spend_rez

_GOODS = {
    Goods.SKILL: "5 skill points (1 Rez)",
    Goods.REP: "5 rep (1 Rez)",
    Goods.APTITUDE: "An aptitude point (1 Rez)",
    Goods.SPECIALIZATION: "A specialization (1 Rez)",
    Goods.SLEIGHT: "A psi sleight (1 Rez)",
    Goods.LANGUAGE: "A language (1 Rez)",
    Goods.FLEX: "A point of ego Flex (2 Rez)",
    Goods.TRAIT: "A positive trait, or a level of one (its CP)",
    Goods.SHED: "Shedding a negative trait (its CP)",
}


async def _for_sale(table: Table, typed: str, options: Namespace) -> Suggestions:
    character = await chosen_character(table, options)
    order = PurchaseOrder(Goods(options.on or Goods.SKILL), typed, max(1, options.times or 1))
    found = offers(character, order, await courses(table, character.id))
    return ((f"{q.what} · {q.cost} Rez", name) for name, q in found)


GoodsOption = Transform[Goods, labelled(_GOODS)]
ForSale = Transform[str, Suggested(_for_sale)]


class Rez(commands.Cog):
    """Advancement."""

    rez = app_commands.Group(name="rez", description="Earn and spend Rez Points")

    @rez.command()
    async def award(
        self,
        interaction: Interaction,
        amount: Range[int, 1, 100],
        character: SeveralOwn | None = None,
        forks: bool = False,
        reason: Range[str, 1, 200] = "",
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Award Rez to the party, or to one character (GM).

        Args:
            amount: The Rez for each: 1-2 for a session, 4-5 for a scenario
            character: Names with commas between, forks too. The party, if left out
            forks: Let the players' extra forks earn it too
            reason: What it is for
        """
        await play(
            interaction, lambda t: award_rez(t, character, amount, reason, visibility, forks=forks)
        )

    @rez.command()
    async def spend(
        self,
        interaction: Interaction,
        on: GoodsOption,
        name: ForSale = "",
        times: Range[int, 1, 20] = 1,
        debt: bool = False,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Improve a character. Each Rez takes a week of downtime.

        Args:
            on: The kind of thing to buy
            name: Which one: Guns, c-rep, Guns (Pistols), Contact (Jake). To split: Guns 3, Fray 2
            times: How many times over, for skill points, rep, an aptitude or Flex
            debt: For a trait gained in play: ask the GM to let you owe what you can't pay
        """
        buy, order = gain_in_play if debt else spend_rez, PurchaseOrder(on, name, times)
        await play_as(interaction, character, visibility, lambda t, c: buy(t, c, order))

    @rez.command()
    async def finish(
        self,
        interaction: Interaction,
        character: OwnCharacter,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Finish a character's training and downtime now, without moving the clock (GM).

        Args:
            character: Who is training
        """
        await play_as(interaction, character, visibility, finish_training)

    @rez.command()
    async def status(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Show your Rez, any debt, and the training under way, in private."""
        await play_as(interaction, character, Visibility.PUBLIC, show_rez)
