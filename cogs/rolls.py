"""/roll and /test."""

from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.client.lists import next_phrase
from cogs.client.options import (
    ModifierOption,
    OwnCharacter,
    Seen,
    SpendOption,
    Suggested,
    Suggestions,
    among,
    chosen_character,
)
from rules.cast.aliases import aliases
from rules.cast.finding import visible
from rules.characters.character import Character
from rules.checks.calling import make_test, read_test, testable
from rules.checks.extras import EXTRAS
from rules.dice import MAX_LENGTH
from rules.engine.events import Visibility
from rules.engine.names import fold, suggest
from rules.engine.refusal import Refusal
from rules.engine.table import Table
from rules.rolling import roll_dice
from rules.saved_rolls import reads_as_dice

_COMMON_DICE = ("d100", "1d6", "1d10", "2d10")


async def _roller(table: Table, options: Namespace) -> Character | None:
    try:
        return await chosen_character(table, options)
    except Refusal:
        return None


async def skill_suggestions(table: Table, typed: str, options: Namespace) -> Suggestions:
    if typed.strip().lstrip("+-−").isdecimal():
        return [(f"Target {typed.strip()}", typed.strip())]
    ratings = testable(await _roller(table, options), table)
    return [
        (name if ratings[name] is None else f"{name} · {ratings[name]}", name)
        for name in suggest(typed, ratings)
    ]


async def saved_suggestions(table: Table, typed: str, options: Namespace) -> Suggestions:
    roller = await _roller(table, options)
    saved = roller.ego.saved_rolls if roller else {}
    return [(f"{name} · {saved[name]}", name) for name in suggest(typed, saved)]


async def _dice(table: Table, typed: str, options: Namespace) -> Suggestions:
    saved = list(await saved_suggestions(table, typed, options))
    if not typed.strip():
        return [*saved, *among("", _COMMON_DICE)]
    # What is typed comes first unless it is part of a name, so that Enter never swaps it.
    is_partial = not reads_as_dice(typed) and any(fold(typed) in fold(n) for _, n in saved)
    return saved if is_partial else [*among("", [typed.strip()]), *saved]


async def _extras(table: Table, typed: str, options: Namespace) -> Suggestions:
    roller = await _roller(table, options)
    blanks = {
        "<character>": [c.name for c in await visible(table) if not roller or c.id != roller.id],
        "<field>": [s.partition(": ")[2] for s in roller.ego.skills if s.startswith("Know")]
        if roller
        else [],
        "<merged fork>": [loss.of for loss in roller.ego.memory_losses] if roller else [],
    }
    plain, filled = list[str](), list[str]()
    for example in (example for kind in EXTRAS for example in kind.examples):
        blank = next((blank for blank in blanks if blank in example), "")
        if blank:
            filled += (example.replace(blank, word) for word in blanks[blank])
        else:
            plain.append(example)
    return next_phrase(typed, plain + filled)


async def _opponents(table: Table, typed: str, _: Namespace) -> Suggestions:
    name, colon, skill = typed.partition(":")
    if typed.strip().isdecimal():
        return [(f"A target of {typed.strip()}", typed.strip())]
    if colon:
        return among("", (f"{name}: {s}" for s in suggest(skill, testable(None, table))))
    known = dict.fromkeys([*await aliases(table), *(c.name for c in await visible(table))])
    return [(f"{n} (add “: skill” for another skill)", n) for n in suggest(name, known)]


SkillOption = Transform[str, Suggested(skill_suggestions)]
DiceOption = Transform[str, Suggested(_dice, longest=MAX_LENGTH)]
ExtrasOption = Transform[str, Suggested(_extras, longest=400)]
Opponent = Transform[str, Suggested(_opponents)]


class Rolls(commands.Cog):
    """Dice, with and without the rules."""

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.allowed_installs(guilds=True, users=True)
    async def roll(
        self,
        interaction: Interaction,
        dice: DiceOption,
        label: Range[str, 1, 100] = "",
        visibility: Seen = Visibility.PUBLIC,
        character: OwnCharacter | None = None,
    ) -> None:
        """Roll any dice, or a saved roll.

        Args:
            dice: Such as 2d10+3, d100, 4d6kh3, 3#1d6 to roll it three times, or a saved roll
            label: What the roll is for
            character: Whose roll it is. A saved roll is your active character's, if left out
        """
        await play(
            interaction, lambda t: roll_dice(t, dice, label, visibility, character), anywhere=True
        )

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.allowed_installs(guilds=True, users=True)
    async def test(
        self,
        interaction: Interaction,
        skill: SkillOption,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        extras: ExtrasOption = "",
        against: Opponent | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Make a d100 test. Wounds, traumas, traits and ware count by themselves.

        Args:
            skill: A skill, an aptitude such as WIL, a rep network, or a target number
            extras: Such as: 2 helpers, Know: Chemistry, rush 25%, take 1 minute, cover -10
            against: Make it opposed: a number, or a character and skill, as in Hex: Kinesics
        """

        async def rule(table: Table) -> None:
            draft = await read_test(
                table,
                skill,
                modifier=modifier,
                character=character,
                visibility=visibility,
                spend=spend,
                extras=extras,
                against=against,
            )
            await make_test(table, draft)

        await play(interaction, rule, anywhere=True)
