"""The options that name a sample, a template or a model, or that change a sheet."""

from discord.app_commands import Namespace, Transform

from cogs.options.choices import typed_or
from cogs.options.kinds import Suggested, Suggestions, among, chosen_character, from_list
from cogs.options.rolls import is_own_wording
from data.sheets.samples import SAMPLES
from rules.core.base.names import suggest
from rules.core.characters.limits import MAX_NOTES
from rules.core.engine.table import Table
from rules.table import editing
from rules.table.editing.advice import advice_on


async def _samples(_table: Table, typed: str, _options: Namespace) -> Suggestions:
    return [(f"{name} · {SAMPLES[name]}", name) for name in suggest(typed, SAMPLES)]


async def _fields(table: Table, typed: str, options: Namespace) -> Suggestions:
    fields = editing.field_names(await chosen_character(table, options))
    return among(typed, fields, or_new=is_own_wording(typed) or bool(advice_on(typed)))


async def _values(table: Table, typed: str, options: Namespace) -> Suggestions:
    character = await chosen_character(table, options)
    return typed_or(typed, await editing.values_for(table, character, options.field or ""))


Sample = Transform[str, Suggested(_samples)]
Template = Transform[str, from_list(lambda table: table.catalog.templates.names)]
Model = Transform[str, from_list(lambda table: table.catalog.morphs.names)]
SheetField = Transform[str, Suggested(_fields)]
SheetValue = Transform[str, Suggested(_values, longest=MAX_NOTES)]
