"""/gear."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as, play_each
from cogs.options.gear import (
    ApplicationOption,
    GearAtHand,
    GearToMove,
    NewGear,
    OwnGear,
    UsableGear,
    UsedOn,
)
from cogs.options.gear_shop import GearForPoints, GearToGet
from cogs.options.kinds import ModifierOption, OwnCharacter, Seen, TargetOption
from cogs.options.lists import SeveralOwn
from rules.core.characters.character import Character
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.roster.aliases import targeted
from rules.table.gear.inventory import show_inventory
from rules.table.gear.item_use import Usage, use_gear
from rules.table.gear.keeping import add_gear, give_gear, remove_gear, stash_gear, wear_gear
from rules.table.missions.gear_shop import shop_for_gear
from rules.table.missions.procuring import procure

Quantity = Range[int, 1, 9999]


class Gear(commands.Cog):
    """What a character has."""

    gear = app_commands.Group(name="gear", description="Keep, use and hand over gear")

    @gear.command()
    async def add(
        self,
        interaction: Interaction,
        item: NewGear,
        quantity: Quantity | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Add gear or a whole pack, at no cost.

        Args:
            item: Several go with commas between, as in: Soldier pack, Grin x3, "Lucky coin"
            quantity: If left out, one; or five doses or grenades, or 100 rounds
            character: Who gets it, or several who each do. Your active character, if left out
        """
        await play_each(
            interaction, character, visibility, lambda t, c: add_gear(t, c, item, quantity)
        )

    @gear.command()
    async def remove(
        self,
        interaction: Interaction,
        item: OwnGear,
        quantity: Quantity | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take gear off a sheet.

        Args:
            item: Several go with commas between
            quantity: All of it, if left out
        """
        await play_as(
            interaction, character, visibility, lambda t, c: remove_gear(t, c, item, quantity)
        )

    @gear.command()
    async def give(
        self,
        interaction: Interaction,
        item: GearAtHand,
        to: TargetOption,
        quantity: Quantity | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Hand gear to another character.

        Args:
            item: Several go with commas between
            to: Who gets it
            quantity: All of it, if left out
        """

        async def rule(table: Table, giver: Character) -> None:
            await give_gear(table, giver, item, quantity, await targeted(table, to))

        await play_as(interaction, character, visibility, rule)

    @gear.command(name="list")
    async def list_(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
    ) -> None:
        """See your gear in private, with menus to use, wear, stash and give it."""
        await play_as(interaction, character, Visibility.PUBLIC, show_inventory)

    @gear.command()
    async def use(
        self,
        interaction: Interaction,
        item: UsableGear,
        quantity: Quantity | None = None,
        on: UsedOn | None = None,
        application: ApplicationOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take a drug, load rounds, coat a blade, or use anything up.

        Args:
            item: From your gear. A GM can use any drug or toxin on anyone
            quantity: One, if left out
            on: A character, or one of your weapons. Yourself, if left out
            application: How a dose gets in. The fastest way, if left out
        """
        usage = Usage(quantity, on, application)
        await play(interaction, lambda t: use_gear(t, character, item, usage, visibility))

    @gear.command()
    async def wear(
        self,
        interaction: Interaction,
        item: GearAtHand,
        off: bool = False,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Put on armor or other gear, so that it counts.

        Args:
            item: Several go with commas between
            off: Take it off instead
        """
        await play_as(
            interaction, character, visibility, lambda t, c: wear_gear(t, c, item, off=off)
        )

    @gear.command()
    async def stash(
        self,
        interaction: Interaction,
        item: GearToMove,
        quantity: Quantity | None = None,
        back: bool = False,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Leave gear somewhere. It stays yours, and counts for nothing meanwhile.

        Args:
            item: Several go with commas between
            quantity: All of it, if left out
            back: Fetch it instead
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: stash_gear(t, c, item, quantity, back=back),
        )

    @gear.command()
    async def shop(
        self,
        interaction: Interaction,
        item: GearForPoints | None = None,
        quantity: Quantity | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Spend a mission's Gear Points on packs, gear and ware, with a running bill.

        Args:
            item: To put on the bill, with commas between, as in: Soldier pack, Grin x10
            quantity: How many of that item. It rounds up to whole lots
        """
        await play_as(
            interaction, character, visibility, lambda t, c: shop_for_gear(t, c, item, quantity)
        )

    @gear.command()
    async def get(
        self,
        interaction: Interaction,
        item: GearToGet,
        modifier: ModifierOption = 0,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Get gear during a mission: by a favor, with Resources, or from a nanofabricator.

        Args:
            item: Several go with commas between, as in: Knife x2, Specs blueprint
            modifier: To any test that it takes
        """
        await play_as(
            interaction, character, visibility, lambda t, c: procure(t, c, item, modifier)
        )
