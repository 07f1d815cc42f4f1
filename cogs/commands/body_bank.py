"""/bank."""

from collections.abc import Callable, Iterable

from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_each
from cogs.options.kinds import Suggested, Suggestions, from_list
from cogs.options.lists import SeveralOwn, next_in_list
from rules.core.base.lists import last_item
from rules.core.characters.catalog import Catalog
from rules.core.characters.terms import Network
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import set_points
from rules.identity.morphs.bank import (
    ALL,
    NONE,
    BankTerms,
    change_bank,
    known_places,
    open_bank,
    show_bank,
    stock_names,
)
from rules.play.checks.check import CAP


def _several(names: Callable[[Catalog], Iterable[str]], *alone: str) -> Suggested:
    """Completes the last name of a list with commas. Those that stand `alone` start no list."""

    async def suggester(table: Table, typed: str, _: Namespace) -> Suggestions:
        done, _last = last_item(typed)
        return next_in_list(typed, [*(() if done else alone), *names(table.catalog)])

    return Suggested(suggester, longest=500)


Points = Range[int, 0, 99]
LocalModifier = Range[int, -CAP, CAP]
Places = Transform[str, _several(known_places, NONE)]
Networks = Transform[str, _several(lambda _: (network.value for network in Network), ALL, NONE)]
Stock = Transform[str, _several(stock_names, NONE)]
BankTrait = Transform[
    str, from_list(lambda table: [NONE, *(t.name for t in table.catalog.traits if t.morph)])
]

_TERMS = app_commands.describe(
    points="Morph Points each: usually 6, 2-4 for a lean mission, 8-10 for a rich one",
    modifier="To Availability: +30 for a big, well-stocked bank, -30 for a remote one",
    place="Where it is, as some morphs are commoner there. Several with commas between",
    resources="Whether the Resources trait adds Morph Points here. It usually does",
    networks="The rep networks whose favors count here, with commas. Usually all",
    always="Morphs or categories that are always in stock, with commas",
    never="Morphs or categories that are never in stock, with commas, or Everything",
    trait="A trait that every morph here comes with, such as Addiction 2 (Grin)",
    gear_points="Gear Points each, for /gear shop and for ware with a morph. Usually 20",
)


class Bank(commands.Cog):
    """A mission's body bank."""

    bank = app_commands.Group(name="bank", description="A mission's body bank")

    @bank.command(name="open")
    @_TERMS
    async def open_(
        self,
        interaction: Interaction,
        points: Points | None = None,
        modifier: LocalModifier | None = None,
        place: Places | None = None,
        resources: bool | None = None,
        networks: Networks | None = None,
        always: Stock | None = None,
        never: Stock | None = None,
        trait: BankTrait | None = None,
        gear_points: Points | None = None,
    ) -> None:
        """Open the body bank for a new mission, with everyone's Morph Points in full (GM)."""
        terms = BankTerms(
            points, gear_points, modifier, place, resources, networks, always, never, trait
        )
        await play(interaction, lambda table: open_bank(table, terms))

    @bank.command()
    @_TERMS
    async def change(
        self,
        interaction: Interaction,
        points: Points | None = None,
        modifier: LocalModifier | None = None,
        place: Places | None = None,
        resources: bool | None = None,
        networks: Networks | None = None,
        always: Stock | None = None,
        never: Stock | None = None,
        trait: BankTrait | None = None,
        gear_points: Points | None = None,
    ) -> None:
        """Change some of the body bank's terms, while the mission goes on (GM)."""
        terms = BankTerms(
            points, gear_points, modifier, place, resources, networks, always, never, trait
        )
        await play(interaction, lambda table: change_bank(table, terms))

    @bank.command()
    async def points(self, interaction: Interaction, character: SeveralOwn, points: Points) -> None:
        """Set the Morph Points of one character's next acquisition (GM).

        Args:
            character: Whose they are
            points: Their Morph Points, before Resources, favors and negative traits
        """
        await play_each(
            interaction, character, Visibility.PUBLIC, lambda t, c: set_points(t, c, points)
        )

    @bank.command()
    async def show(self, interaction: Interaction) -> None:
        """Show the body bank's terms, in private."""
        await play(interaction, show_bank)
