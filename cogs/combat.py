"""/attack, /defend, /reload and /armor."""

from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as
from cogs.client.lists import MAX_LIST, SeveralOwn, next_in_list, next_phrase
from cogs.client.options import (
    ModifierOption,
    OneOf,
    OwnCharacter,
    Seen,
    SpendOption,
    Suggested,
    Suggestions,
    among,
    chosen_character,
)
from rules.cast.aliases import aliases
from rules.cast.finding import is_own, visible
from rules.characters.character import Character
from rules.combat.ammunition import arms_of, in_hand, reload, squad
from rules.combat.circumstances import attack_extras, defense_extras
from rules.combat.declaring import Order, attack
from rules.combat.firing import Mode
from rules.combat.kit import described
from rules.combat.protection import dress, removable
from rules.combat.stances import defend
from rules.combat.weapons import is_melee, missiles, weapon_named, weapons_of
from rules.engine.events import Visibility
from rules.engine.names import suggest
from rules.engine.table import Table
from rules.initiative.fight import fight_in
from rules.npcs.groups import group_names


async def _attacker(table: Table, options: Namespace) -> Character:
    """The first of them, where the command names a group."""
    return (await squad(table, options.character or None))[0]


async def _targets(table: Table, typed: str, _: Namespace) -> Suggestions:
    """Those in this channel's fight come first, and the actor's own come last."""
    fight = await fight_in(table, table.channels[0])
    fighting = fight.present if fight else {}
    known = sorted(await visible(table), key=lambda c: (c.id not in fighting, is_own(table, c)))
    names = [*await aliases(table), *(c.name for c in known), *await group_names(table)]
    return next_in_list(typed, names)


async def _weapons(table: Table, typed: str, options: Namespace) -> Suggestions:
    attacker = await _attacker(table, options)
    own, arms = weapons_of(attacker), await arms_of(table, attacker)
    labels = {name: described(w, arms.shots(w, table.catalog)) for name, w in own.items()}
    if any(letter.isdigit() for letter in typed):
        return [(typed, typed)]
    others = [w for w in table.catalog.weapons if w.name not in own and typed.strip()]
    labels |= {weapon.name: described(weapon) for weapon in others}
    for launcher in (w for w in (*own.values(), *others) if w.missile_size):
        del labels[launcher.name]
        labels |= {
            name: name for name in (f"{launcher.name} with {m}" for m in missiles(table.catalog))
        }
    fitting = sorted(suggest(typed, labels), key=lambda name: name not in own)
    return [(labels[name], name) for name in fitting]


async def _circumstances(table: Table, typed: str, options: Namespace) -> Suggestions:
    attacker = await _attacker(table, options)
    weapon = weapon_named(attacker, options.weapon or await in_hand(table, attacker))
    kinds = attack_extras(melee=is_melee(weapon))
    return next_phrase(typed, (e for kind in kinds for e in kind.examples if "<" not in e))


async def _defenses(_table: Table, typed: str, _: Namespace) -> Suggestions:
    return next_phrase(typed, (example for kind in defense_extras() for example in kind.examples))


def _armor(*, worn: bool) -> Suggested:
    async def suggester(table: Table, typed: str, options: Namespace) -> Suggestions:
        return among(typed, removable(await chosen_character(table, options), worn=worn))

    return Suggested(suggester)


def _mode_label(mode: Mode) -> str:
    fire = mode.fire
    uses = [
        fire.hit and f"+{fire.hit} to hit",
        fire.d10 and f"+{fire.d10}d10 damage",
        mode is not Mode.SUPPRESSION and fire.targets > 1 and f"{fire.targets} targets",
    ]
    label = ": ".join([fire.name, *(use for use in uses if use)])
    return f"{label} ({fire.shots} shots)" if fire.shots > 1 else label


Targets = Transform[str, Suggested(_targets, longest=MAX_LIST)]
Weapon = Transform[str, Suggested(_weapons)]
Circumstances = Transform[str, Suggested(_circumstances, longest=400)]
Defense = Transform[str, Suggested(_defenses, longest=400)]
Carried = Transform[str, _armor(worn=False)]
Worn = Transform[str, _armor(worn=True)]
ModeOption = Transform[
    Mode, OneOf({m.value: m for m in Mode}, {m.value: _mode_label(m) for m in Mode})
]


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
    ) -> None:
        """Attack, from the roll and the defense to the damage, armor and wounds.

        Args:
            target: Who. Several go with commas between; in a blast, as in: Hex, Guard 2 at 3 m
            weapon: The one last used, if left out. Or stats, as in 2d10+3 melee AP
            mode: A single shot, if left out
            distance: In metres. Close range (3 to 10), if left out
            extras: Such as: quick aim, minor cover, charge, called shot at armor
            defense: What helps or hinders the target, such as: no defense, superior position
            character: Who attacks, or a group of NPCs. Your active character, if left out
        """
        order = Order(target, weapon, mode, distance, extras, defense, modifier, spend)
        await play(interaction, lambda t: attack(t, character, order, visibility))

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
