"""Cards for the gear shop, and for getting gear during a mission."""

from collections import Counter

from cogs.embeds.bills import balance, bill_field, bill_lines, over_limit, priced, tone_of
from cogs.embeds.cards import Card, Field, Tone, cards_of, render
from cogs.embeds.rep import favor_line
from cogs.embeds.wording import dotted, number
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted, listed
from rules.identity.morphs.bill import REP_FOR_POINTS, Bill
from rules.table.missions.fabrication import BlueprintOffered
from rules.table.missions.gear_shop import GearBought, GearShopping
from rules.table.missions.procuring import FavorsCalledIn, GearSought


@render.register
def gear_shopping(event: GearShopping) -> Card:
    lines = [
        f"Not for sale here: {dotted(event.banned)}" if event.banned else "",
        f"“{event.search}”: {event.found or 'nothing'} found" if event.search else "",
        *over_limit(event.over_limit),
        "This bill is your saved loadout." * event.is_saved,
    ]
    fields = [bill_field(event.bill, _allowance(event.bill)), Field("Left out", event.left_out)]
    step, footer = "Gear shop", "Nothing is bought until you confirm."
    if event.at_funds:
        step, footer = "Raise or share GP", f"A favor needs rep {REP_FOR_POINTS}+."
    title = f"{event.who.name} · {step} · {balance(event.bill)}"
    return Card(title, lines, fields, tone_of(event.bill), footer)


@render.register
def gear_bought(event: GearBought) -> Card:
    bill = event.bill
    lines = [*bill_lines(bill, _allowance(bill)), *map(favor_line, event.favors)]
    title = f"{event.who.name} gears up for {bill.spent} of {bill.funds} GP"
    return Card(title, lines, tone=Tone.GOOD)


def _allowance(bill: Bill) -> str:
    return f"{bill.allowance} GP for the mission"


@render.register
def gear_sought(event: GearSought) -> Card:
    favors = (counted(n, f"{favor.label} favor") for favor, n in Counter(event.favors).items())
    price = sum(charge.points for charge in event.charges)
    over = ": over the limit, the GM's call" * (price > event.weekly_left)
    money = f"{price} GP, with {event.weekly_left} left this week{over}."
    is_restricted = any(charge.restricted for charge in event.charges)
    lines = [
        priced(event.charges),
        f"Takes **{spoken(event.time)}**, by the game clock.",
        "Whether restricted gear can be had, and how soon, is the GM's call." * is_restricted,
    ]
    fields = [
        Field("By favor", [f"One Rep Test, and {listed(favors)}."]),
        Field("With Resources", [event.unaffordable or money]),
        Field("By nanofabrication", _printing(event) if event.can_be_printed else ()),
    ]
    return Card(f"{event.who.name} looks for gear", lines, fields, Tone.WAITING)


def _printing(event: GearSought) -> list[str]:
    return [
        f"No blueprint for {listed(event.unprinted)}." if event.unprinted else "It takes no test.",
        f"Has: {dotted(event.fabbers)}" if event.fabbers else "⚠ It takes someone else's fabber.",
    ]


@render.register
def favors_called_in(event: FavorsCalledIn) -> list[Card]:
    used = Card("Favors used", list(map(favor_line, event.spent)))
    return [*cards_of(event.test), *[used] * bool(event.spent)]


@render.register
def blueprint_offered(event: BlueprintOffered) -> Card:
    tests = (f"{stage.target.title} at **{number(stage.target.value)}**" for stage in event.stages)
    lines = [", then ".join(tests), f"Takes **{spoken(event.stages[-1].timeframe)}**."]
    footer = "A Simulspace or a Private Server in your gear makes it 60 times as fast."
    return Card(f"{event.who.name} · {event.label}", lines, tone=Tone.WAITING, footer=footer)
