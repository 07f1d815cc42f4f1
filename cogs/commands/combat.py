"""/attack, /defend, /reload and /armor."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as
from cogs.options.combat import Carried, Circumstances, Defense, ModeOption, Targets, Weapon, Worn
from cogs.options.kinds import ModifierOption, OwnCharacter, Seen, SpendOption
from cogs.options.lists import SeveralOwn
from rules.core.engine.events import Visibility
from rules.table.combat.ammunition import reload
from rules.table.combat.declaring import AttackOrder, attack
from rules.table.combat.protection import dress
from rules.table.combat.stances import defend
from rules.table.story.speech import MAX_NARRATION, narrating


class Combat(commands.Cog):
    """Attack and defense."""

    armor = app_commands.Group(name="armor", description="Put armor on, or take it off")

    @app_commands.command()
    async def attack(
        self,
        interaction: Interaction,
        target: Targets = "",
        weapon: Weapon | None = None,
        mode: ModeOption | None = None,
        distance: Range[int, 0, 99_999] | None = None,
        extras: Circumstances = "",
        defense: Defense = "",
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
        narration: Range[str, 1, MAX_NARRATION] = "",
    ) -> None:
        """Attack, from the roll and the defense to the damage, armor and wounds.

        Args:
            target: Who. Several go with commas between; in a blast, as in: Hex, Guard 2 at 3 m
            weapon: The one last used, if left out. Or stats, as in 2d10+3 melee AP
            mode: A single shot, if left out
            distance: In meters. Close range (3 to 10), if left out
            extras: Such as: quick aim, minor cover, charge, called shot at armor
            defense: What helps or hinders the target, such as: no defense, superior position
            character: Who attacks, or a group of NPCs. Your active character, if left out
            narration: A line on how it looks, shown above the result
        """
        order = AttackOrder(target, weapon, mode, distance, extras, defense, modifier, spend)
        await play(
            interaction, narrating(narration, lambda t: attack(t, character, order, visibility))
        )

    @app_commands.command()
    async def defend(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Go on full defense: +30 against attacks until your next turn."""
        await play_as(interaction, character, visibility, defend)

    @app_commands.command()
    async def reload(
        self,
        interaction: Interaction,
        weapon: Weapon | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Put in a fresh magazine or battery.

        Args:
            weapon: The one last used, if left out
            character: Who reloads, or a group of NPCs. Your active character, if left out
        """
        await play(interaction, lambda t: reload(t, character, weapon, visibility))

    @armor.command()
    async def wear(
        self,
        interaction: Interaction,
        armor: Carried,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Put on armor that you carry. Each layer past the first is -20 to physical actions.

        Args:
            armor: From your gear
        """
        await play_as(interaction, character, visibility, lambda t, c: dress(t, c, armor, on=True))

    @armor.command()
    async def remove(
        self,
        interaction: Interaction,
        armor: Worn,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take armor off. It stays in your gear.

        Args:
            armor: What you are wearing
        """
        await play_as(interaction, character, visibility, lambda t, c: dress(t, c, armor, on=False))
