"""Kinds of option that commands share, with their choices and their autocomplete."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Generic, TypeVar

from discord import Attachment, HTTPException, app_commands
from discord.app_commands import Choice, Namespace, Range, Transform

from cogs.client.bot import Ep2Bot, Interaction
from cogs.client.invocation import Invocation
from cogs.options.labels import Suggestions as Suggestions
from cogs.options.labels import may_be_label, shown, value_of
from rules.core.base.names import fold, suggest
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import IN_PLAY, KEPT, State
from rules.core.characters.terms import Pool
from rules.core.engine.events import Visibility
from rules.core.engine.secrets import Access
from rules.core.engine.table import Table
from rules.play.checks.check import Spend, Use
from rules.play.roster.aliases import aliases
from rules.play.roster.alis import MUSE
from rules.play.roster.finding import acting, full_name, visible
from rules.play.roster.gathering import ids_in

T = TypeVar("T")
MAX_CHOICES = 25
_AMOUNT = re.compile(r"(?:\d*d)?\d+")

Suggester = Callable[[Table, str, Namespace], Awaitable[Suggestions]]


class Suggested(app_commands.Transformer[Ep2Bot]):
    """Free text with autocomplete. The suggester gets what is typed, and the other options.

    A command gets a suggestion's value, even when Discord sends its label.
    """

    def __init__(self, suggester: Suggester, longest: int = 200) -> None:
        self._suggester = suggester
        self._longest = longest

    @property
    def max_value(self) -> int:
        return self._longest

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        async def read(table: Table) -> str:
            return await self.value_of(table, value, await _others(table, interaction, value))

        if not may_be_label(value):
            return value
        return await interaction.client.runner.read_option(interaction, read)

    async def autocomplete(  # type: ignore[override]
        self, interaction: Interaction, value: str, /
    ) -> list[Choice[str]]:
        async def choices(table: Table) -> list[Choice[str]]:
            found = await self._suggest(table, await _others(table, interaction, value), value)
            return [
                Choice(name=label, value=sent) for label, sent in islice(shown(found), MAX_CHOICES)
            ]

        return await interaction.client.runner.look(interaction, choices)

    async def value_of(self, table: Table, text: str, options: Namespace) -> str:
        return await value_of(text, partial(self._suggest, table, options))

    async def _suggest(self, table: Table, options: Namespace, typed: str) -> Suggestions:
        with suppress(Refusal):
            return await self._suggester(table, typed, options)
        return []


async def _others(table: Table, interaction: Interaction, own: str) -> Namespace:
    """A command's options, with values for labels in all but the one that holds `own`."""
    options, invocation = Namespace(interaction, {}, []), Invocation.of(interaction)
    sent = vars(options)
    sent.update(vars(invocation.options))
    # `character`, on which the other options' suggestions depend, is among the last.
    for name, kind in reversed(invocation.transformers.items()):
        text = sent.get(name, own)
        if isinstance(kind, Suggested) and text != own and may_be_label(text):
            sent[name] = await kind.value_of(table, text, options)
    return options


class OneOf(app_commands.Transformer[Ep2Bot], Generic[T]):
    """Fixed choices. Each key is what Discord sends; `labels` are what it shows, if different."""

    def __init__(self, meanings: Mapping[str, T], labels: Mapping[str, str] | None = None) -> None:
        self._meanings = meanings
        self._labels = labels or {}

    @property
    def choices(self) -> list[Choice[int | float | str]]:
        return [
            Choice(name=self._labels.get(key, str(key)), value=str(key)) for key in self._meanings
        ]

    async def transform(self, interaction: Interaction, value: str, /) -> T:
        return self._meanings[value]


async def download(file: Attachment, most_bytes: int) -> bytes:
    if file.size > most_bytes:
        raise Refusal(f"That file is over the limit of {most_bytes // 2**20} MiB.")
    try:
        return await file.read()
    except HTTPException:
        raise Refusal("Discord would not hand over that file. Attach it again.") from None


def among(typed: str, names: Iterable[str], *, or_new: bool = False) -> Suggestions:
    """The names that fit what is typed, each sent as it is shown."""
    return [(name, name) for name in suggest(typed, names, or_new=or_new)]


def exact_first(typed: str, suggestions: Suggestions) -> Suggestions:
    """For suggestions from several lists. Enter takes the first, so a name typed in full leads."""
    return sorted(suggestions, key=lambda suggestion: fold(suggestion[1]) != fold(typed))


def from_list(names: Callable[[Table], Iterable[str]]) -> Suggested:
    async def suggester(table: Table, typed: str, _: Namespace) -> Suggestions:
        return among(typed, names(table))

    return Suggested(suggester)


async def chosen_character(table: Table, options: Namespace) -> Character:
    """The character that the command, as filled in so far, would act as: of several, the first."""
    first, *_ = await ids_in(table, options.character) if options.character else [None]
    return await acting(table, first)


def characters(least: Access, states: Collection[State] = IN_PLAY) -> Suggested:
    return Suggested(_characters(least, states))


def _characters(least: Access, states: Collection[State]) -> Suggester:
    async def suggester(table: Table, typed: str, _: Namespace) -> Suggestions:
        known = await visible(table, states, least)
        order = {
            name: at for at, name in enumerate(suggest(typed, dict.fromkeys(c.name for c in known)))
        }
        fitting = sorted((c for c in known if c.name in order), key=lambda c: order[c.name])
        namesakes = Counter(fold(c.name) for c in fitting)
        return [
            (full_name(c), c.id) if namesakes[fold(c.name)] > 1 else (c.name, c.name)
            for c in fitting[:MAX_CHOICES]
        ]

    return suggester


def muse_for(typed: str) -> list[str]:
    """The muse as a suggestion, only for someone who starts to type the word."""
    return [MUSE] if typed and MUSE.startswith(fold(typed)) else []


def _or_muse(listing: Suggester) -> Suggested:
    async def suggester(table: Table, typed: str, options: Namespace) -> Suggestions:
        muse = among(typed, muse_for(typed))
        return exact_first(typed, dict.fromkeys([*await listing(table, typed, options), *muse]))

    return Suggested(suggester)


async def _targets(table: Table, typed: str, options: Namespace) -> Suggestions:
    named = await _characters(Access.NAME, IN_PLAY)(table, typed, options)
    return exact_first(typed, [*among(typed, await aliases(table)), *named])


def lengths_of_time(units: Sequence[str], usual: Sequence[str]) -> Suggested:
    """Offers the `usual` ones, or a number or dice with each of the `units`."""

    async def suggester(_: Table, typed: str, __: Namespace) -> Suggestions:
        typed = typed.strip()
        if _AMOUNT.fullmatch(typed):
            return among("", (f"{typed} {unit}{'' if typed == '1' else 's'}" for unit in units))
        return among("", [span for span in usual if fold(typed) in fold(span)] or [typed])

    return Suggested(suggester)


_SPENDS = {
    "boost": ("+20 to the target", Spend(Use.BOOST)),
    "ignore": ("Ignore all modifiers", Spend(Use.IGNORE)),
    "boost-flex": ("+20 to the target, with Flex", Spend(Use.BOOST, Pool.FLEX)),
    "ignore-flex": ("Ignore all modifiers, with Flex", Spend(Use.IGNORE, Pool.FLEX)),
    "borrow": ("Borrow the best skill in your hypermesh (Insight)", Spend(Use.BORROW)),
}
_VISIBILITIES = (Visibility.PUBLIC, Visibility.PRIVATE, Visibility.BLIND)

OwnCharacter = Transform[str, _or_muse(_characters(Access.CONTROL, IN_PLAY))]
OwnOrStored = Transform[str, _or_muse(_characters(Access.CONTROL, KEPT))]
AnyCharacter = Transform[str, characters(Access.NAME)]
TargetOption = Transform[str, Suggested(_targets)]
Duration = Transform[
    str,
    lengths_of_time(
        ("minute", "hour", "day", "week", "month", "turn"),
        ("10 minutes", "1 hour", "4 hours", "1 day", "1 week"),
    ),
]
RealTime = Transform[
    str, lengths_of_time(("hour", "day", "minute"), ("12 hours", "24 hours", "2 days", "off"))
]
Name = Range[str, 1, 200]
SkillNumber = Range[int, 0, 200]
ModifierOption = Range[int, -200, 200]
Seen = Transform[Visibility, OneOf({v.value: v for v in _VISIBILITIES})]
SpendOption = Transform[
    Spend,
    OneOf(
        {k: spend for k, (_, spend) in _SPENDS.items()},
        {k: label for k, (label, _) in _SPENDS.items()},
    ),
]
