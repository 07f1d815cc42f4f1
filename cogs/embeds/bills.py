"""A running bill in words, be it the body bank's or the gear shop's."""

from collections.abc import Iterable

from cogs.embeds.cards import Field, Tone
from cogs.embeds.wording import dotted, signed
from rules.core.base.refusal import counted
from rules.identity.morphs.bill import Bill, Charge, Pledge


def balance(bill: Bill) -> str:
    return f"{abs(bill.left)} {bill.unit} {'left' if bill.left >= 0 else 'short'}"


def tone_of(bill: Bill) -> Tone:
    return Tone.BAD if bill.left < 0 else Tone.WAITING


def over_limit(pledges: Iterable[Pledge]) -> list[str]:
    return [f"⚠ {pledge.label}: over the limit, the GM's call." for pledge in pledges]


def bill_field(bill: Bill, allowance: str) -> Field:
    heading = f"Bill: {bill.spent} of {bill.funds} {bill.unit}" if bill.costs else "To spend"
    return Field(heading, bill_lines(bill, allowance))


def bill_lines(bill: Bill, allowance: str) -> list[str]:
    funds = dotted([allowance, *(f"{item.name} {signed(item.points)}" for item in bill.boosts)])
    geared = f"For {counted(bill.gear_points, 'Gear Point')}: {priced(bill.geared)}"
    return [
        priced(bill.costs),
        f"From {funds}" if bill.costs else funds,
        geared * bool(bill.geared),
    ]


def priced(items: Iterable[Charge]) -> str:
    return dotted(
        f"{item.name}{' (⚠ restricted)' * item.restricted} **{item.points}**" for item in items
    )
