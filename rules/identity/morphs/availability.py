"""Whether a morph is on hand."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.records import Record
from rules.core.characters.catalog import MorphEntry
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import BankAccount, account_of
from rules.identity.morphs.bank import BodyBank, bank_of
from rules.identity.morphs.bill import Pledge
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import roll_check
from rules.play.rep.favors import Favor, FavorSpent, is_used_up, spend_favor

FAVOR_BONUS = {Favor.MINOR: 10, Favor.MODERATE: 20, Favor.MAJOR: 30}


class StockStatus(StrEnum):
    """What one character knows of one model's stock."""

    IN_STOCK = auto()
    UNROLLED = auto()
    SOLD_OUT = auto()  # The roll failed.
    NOT_STOCKED = auto()
    UNLISTED = auto()  # It has no Availability.


class Search(Record):
    """An Availability Test."""

    model: str
    test: TestResult


class StringsPulled(Record):
    """A Rep Test for a morph's Availability, and the bonus that it won."""

    test: TestResult
    bonus: int
    spent: FavorSpent | None


def supply_of(model: MorphEntry, bank: BodyBank, account: BankAccount) -> StockStatus:
    if model.name in account.granted:
        return StockStatus.IN_STOCK
    if (stocked := bank.stocks(model)) is not None:
        return StockStatus.IN_STOCK if stocked else StockStatus.NOT_STOCKED
    if model.name in account.found:
        return StockStatus.IN_STOCK
    if model.name in account.sold_out:
        return StockStatus.SOLD_OUT
    return StockStatus.UNLISTED if model.availability is None else StockStatus.UNROLLED


def availability_check(
    model: MorphEntry, bank: BodyBank, account: BankAccount, buyer: Character
) -> Check:
    """The test for a morph's being in stock.

    It is the bank's roll, so none of the buyer's wounds or pool points bear on it.
    """
    rating = "Availability here" if bank.is_home_to(model) else "Availability"
    modifiers = (
        Modifier("Local supply", bank.modifier),
        Modifier("Favor", account.favors.get(model.name, 0)),
        *(Modifier(s.name, s.effects[Stat.AVAILABILITY]) for s in buyer.having(Stat.AVAILABILITY)),
    )
    return Check(None, rating, bank.availability(model) or 0, modifiers=modifiers)


async def search(table: Table, ego_id: str, model: MorphEntry) -> Search:
    account = await account_of(table, ego_id)
    check = availability_check(model, await bank_of(table), account, await table.character(ego_id))
    test = await roll_check(table, check)
    if test.grade.success:
        table.store.put(replace(account, found=(*account.found, model.name)))
    else:
        table.store.put(replace(account, sold_out=(*account.sold_out, model.name)))
    return Search(model.name, test)


async def put_in_stock(table: Table, ego_id: str, model: MorphEntry) -> None:
    account = await account_of(table, ego_id)
    table.store.put(replace(account, granted=(*account.granted, model.name)))


async def pull_strings(
    table: Table, ego_id: str, model: str, pledge: Pledge, test: TestResult
) -> StringsPulled:
    """Apply a settled Rep Test. Win or lose, it is the one try for that model."""
    spent = None
    if is_used_up(test.grade):
        spent = await spend_favor(table, ego_id, pledge.network, pledge.favor)
    bonus = FAVOR_BONUS[pledge.favor] if test.grade.success else 0
    account = await account_of(table, ego_id)
    table.store.put(replace(account, favors=account.favors | {model: bonus}))
    return StringsPulled(test, bonus, spent)
