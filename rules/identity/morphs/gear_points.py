"""A character's Gear Points on this mission, which buy ware at the body bank and gear after."""

from msgspec.structs import replace

from rules.core.base.records import Document
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.ego import Ego
from rules.core.engine.events import Change, Notice
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import sharers
from rules.identity.morphs.bank import bank_of
from rules.identity.morphs.bill import Bill, Charge, resources_of


class GearAccount(Document):
    """What has gone in and out of one allowance. Its id is the ego's that its forks draw on."""

    mission: int = 0
    spent: int = 0
    raised: int = 0  # By favors.
    shared: int = 0  # What others gave, less what was given.
    as_morph_points: int = 0  # Of those that were scrounged.

    @property
    def caption(self) -> str:
        return "Gear Points"

    @property
    def net(self) -> int:
        return self.raised + self.shared - self.spent


async def gear_account(table: Table, ego: Ego) -> GearAccount:
    mission, holder = (await bank_of(table)).mission, (await sharers(table, ego) or [ego])[-1]
    account = await table.store.get(GearAccount, holder.id)
    return account if account and account.mission == mission else GearAccount(holder.id, mission)


async def gear_points_left(table: Table, character: Character) -> int:
    bank, account = await bank_of(table), await gear_account(table, character.ego)
    found = sum(charge.points for charge in scrounged(character, account))
    return bank.gear_allowance + resources_of(character, bank) + found + account.net


def scrounged(character: Character, account: GearAccount) -> tuple[Charge, ...]:
    """The point that counts as GP or as MP, unless it has been spent as MP."""
    points = character.bonus(Stat.SCROUNGED_POINTS) - account.as_morph_points
    return (Charge("Scrounging Talent", points),) * (points > 0)


async def scrounged_for_morphs(table: Table, character: Character) -> tuple[Charge, ...]:
    """As `scrounged`, unless gear has taken it."""
    found = scrounged(character, await gear_account(table, character.ego))
    return found if found and await gear_points_left(table, character) >= found[0].points else ()


async def charge_scrounged(table: Table, character: Character, bill: Bill) -> None:
    """Take it for a bill in MP that could not be paid without it."""
    for charge in await scrounged_for_morphs(table, character):
        if (needed := charge.points - bill.left) > 0:
            account = await gear_account(table, character.ego)
            table.store.put(replace(account, as_morph_points=account.as_morph_points + needed))


async def charge_gear_points(table: Table, ego: Ego, spent: int, raised: int = 0) -> None:
    account = await gear_account(table, ego)
    table.store.put(replace(account, spent=account.spent + spent, raised=account.raised + raised))


async def share_gear_points(table: Table, giver: Character, to: Character, points: int) -> None:
    if not (await bank_of(table)).sharing:
        raise Refusal("Gear Points can't be shared on this mission.")
    own, theirs = await gear_account(table, giver.ego), await gear_account(table, to.ego)
    if own.id == theirs.id:
        raise Refusal(f"{giver.name} and {to.name} draw on the same Gear Points.")
    if points > (left := await gear_points_left(table, giver)):
        raise Refusal(f"That is {points} GP, and {giver.name} has {left}.")
    table.store.put(replace(own, shared=own.shared - points))
    table.store.put(replace(theirs, shared=theirs.shared + points))
    change = Change(f"{giver.who.name}'s Gear Points", left, left - points)
    title = f"{giver.who.name} gives {points} GP to {to.who.name}"
    table.tell(Notice(title, changes=(change,), about=(giver.who, to.who)))
