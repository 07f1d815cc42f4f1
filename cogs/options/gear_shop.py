"""The options of /gear shop and /gear get."""

from discord.app_commands import Namespace, Transform

from cogs.options.kinds import Suggested, Suggestions
from cogs.options.lists import next_in_list
from rules.core.base.lists import MAX_LIST, last_item
from rules.core.engine.table import Table
from rules.identity.morphs.bank import bank_of
from rules.table.missions.merchandise import Merchandise, on_sale, sold_by
from rules.table.missions.orders import Blueprint


def _suggestions(typed: str, stock: list[Merchandise], packs: list[str]) -> Suggestions:
    """The names, or those of blueprints once that word is begun. A count is kept as typed."""
    last = last_item(typed)[1].lower()
    if any(letter.isdigit() for letter in last):
        return [(typed, typed)]
    if " blue" in last or " multi" in last:
        printable = (goods.name for goods in stock if goods.can_be_printed)
        return next_in_list(typed, (f"{name} {kind}" for name in printable for kind in Blueprint))
    return next_in_list(typed, [*packs, *(goods.name for goods in stock)])


async def _for_points(table: Table, typed: str, _: Namespace) -> Suggestions:
    stock = sold_by(await bank_of(table), table.catalog)
    return _suggestions(typed, stock, [f"{pack.name} pack" for pack in table.catalog.gear_packs])


async def _in_the_field(table: Table, typed: str, _: Namespace) -> Suggestions:
    return _suggestions(typed, [g for g in on_sale(table.catalog).values() if not g.is_ware], [])


GearForPoints = Transform[str, Suggested(_for_points, longest=MAX_LIST)]
GearToGet = Transform[str, Suggested(_in_the_field, longest=MAX_LIST)]
