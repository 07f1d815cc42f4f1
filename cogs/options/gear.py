"""The options of /gear."""

from collections.abc import Callable

from discord.app_commands import Namespace, Transform

from cogs.options.choices import members
from cogs.options.kinds import Suggested, Suggestions, among, chosen_character
from cogs.options.lists import next_in_list
from rules.core.base.lists import MAX_LIST, as_item, last_item
from rules.core.base.names import match, unquoted
from rules.core.engine.table import Table
from rules.core.gear.items import Item
from rules.core.gear.substances import ANY_APPLICATION, Application
from rules.play.roster.aliases import aliases
from rules.play.roster.finding import active_ego, typed_names, visible
from rules.table.combat.weapons import weapon_of
from rules.table.gear.keeping import names_on_offer

_SHOWN = 24


async def _new(table: Table, typed: str, _: Namespace) -> Suggestions:
    """The catalog's names and, last, what is typed as gear of one's own."""
    done, last = last_item(typed)
    names = names_on_offer(table.catalog)
    if any(letter in '("“' or letter.isdigit() for letter in last) and not match(last, names):
        return [(typed, typed)]
    found = list(next_in_list(typed, names))[:_SHOWN]
    if not last or match(last, names):
        return found
    own = ", ".join([*done, f'"{unquoted(last)}"'])
    return [*found, (own, own)]


def _owned(wanted: Callable[[Item, Namespace], bool]) -> Suggested:
    async def suggester(table: Table, typed: str, options: Namespace) -> Suggestions:
        gear = (await chosen_character(table, options)).ego.gear
        return next_in_list(typed, (as_item(item.label) for item in gear if wanted(item, options)))

    return Suggested(suggester, longest=MAX_LIST)


async def _own_gear(table: Table, options: Namespace) -> list[Item]:
    """What the character has at hand. A GM may be acting as nobody."""
    if table.is_gm and not (options.character or await active_ego(table)):
        return []
    return [item for item in (await chosen_character(table, options)).ego.gear if item.is_at_hand]


async def _usable(table: Table, typed: str, options: Namespace) -> Suggestions:
    gear = sorted(await _own_gear(table, options), key=lambda item: item.unit is None)
    doses = (e.name for e in table.catalog.gear if e.substance and table.is_gm)
    names = [*(item.label for item in gear), *(() if options.character else doses)]
    return among(typed, dict.fromkeys(names))


async def _targets(table: Table, typed: str, options: Namespace) -> Suggestions:
    weapons = (i.label for i in await _own_gear(table, options) if weapon_of(i, table.catalog))
    return among(typed, [*weapons, *await aliases(table), *typed_names(await visible(table))])


NewGear = Transform[str, Suggested(_new, longest=MAX_LIST)]
OwnGear = Transform[str, _owned(lambda _item, _options: True)]
GearAtHand = Transform[str, _owned(lambda item, _: item.is_at_hand)]
GearToMove = Transform[str, _owned(lambda item, options: item.is_at_hand != bool(options.back))]
UsableGear = Transform[str, Suggested(_usable)]
UsedOn = Transform[str, Suggested(_targets)]
ApplicationOption = Transform[Application, members(ANY_APPLICATION)]
