"""Cards for the body bank, and for each step of an acquisition."""

from cogs.embeds.bills import balance, bill_field, bill_lines, over_limit, tone_of
from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.losses import lost_field
from cogs.embeds.morphs import STILLS_PSI, allowance_of, forecast_lines, spec_lines, stock_lines
from cogs.embeds.rep import favor_line
from cogs.embeds.wording import dotted, graded_lines, number, signed, sum_of
from rules.core.base.refusal import listed
from rules.core.characters.terms import Network
from rules.identity.morphs.acquiring import MorphsAcquired
from rules.identity.morphs.availability import Search, StockStatus, StringsPulled
from rules.identity.morphs.bank import BankShown
from rules.identity.morphs.basket import FLEX_COST, MAX_FROM_TRAITS
from rules.identity.morphs.bill import REP_FOR_POINTS
from rules.identity.morphs.shopping import Enquiry, ShopPage, Shopping
from rules.play.checks.grading import chance

_REPEAT = "⚠ Not their first acquisition of this mission: the GM's call."
_UNAVAILABLE = {
    StockStatus.SOLD_OUT: "It was rolled for, and can't be again until the next acquisition.",
    StockStatus.NOT_STOCKED: "This body bank never has it.",
    StockStatus.UNLISTED: "It has no Availability, so it is the GM's to grant.",
}
_STOCK_MATTERS = (ShopPage.ENQUIRY, ShopPage.WARE, ShopPage.TRAITS)
_HINTS = {
    ShopPage.MORPHS: "Know its name? Type it into /morph acquire.",
    ShopPage.WARE: "Know its name? Type it into the ware option of /morph acquire.",
    ShopPage.TRAITS: "For a trait with a detail, use the trait option of /morph acquire.",
    ShopPage.FUNDS: (
        f"A favor needs rep {REP_FOR_POINTS}+. Traits give {MAX_FROM_TRAITS} MP at most."
    ),
}


@render.register
def bank_shown(event: BankShown) -> Card:
    bank = event.bank
    networks = "any network" if bank.networks == tuple(Network) else listed(bank.networks, "or")
    gear = "" if bank.gear_points is None else f", and **{bank.gear_points}** Gear Points"
    lines = [
        f"**{bank.points}** Morph Points each{gear}",
        f"Availability **{signed(bank.modifier)}**" if bank.modifier else "",
        "Resources counts" if bank.resources else "Resources does not count",
        f"Favors from {networks}" if bank.networks else "No favors count",
        f"Every morph comes with **{bank.trait.label}**" if bank.trait else "",
    ]
    fields = [
        Field("Commoner here", [dotted(event.locals) or "No morph"] if bank.places else ()),
        Field("Always in stock", [dotted(bank.always)]),
        Field("Never in stock", [dotted(bank.never)]),
        Field("Not for Gear Points", [dotted(bank.banned)]),
    ]
    title = "The body bank is open" if event.opened else "The body bank"
    footer = "/morph acquire picks a morph."
    return Card(dotted([title, ", ".join(bank.places)]), lines, fields, footer=footer)


@render.register
def shopping(event: Shopping) -> Card:
    lines = [
        *(_search(event.search) if event.search else ()),
        *(_pulled(event.pulled) if event.pulled else ()),
        *(_enquiry(event.enquiry) if event.enquiry else ()),
        *over_limit(event.over_limit),
        _REPEAT if event.due.repeat else "",
        f"Set aside, for a morph that takes it: {listed(event.aside)}" if event.aside else "",
    ]
    fields = []
    if (morph := event.morph) and event.aisle is not ShopPage.MORPHS:
        is_new = event.aisle is ShopPage.BILL and not (event.search or morph.added)
        stock = stock_lines(morph) if is_new or event.aisle in _STOCK_MATTERS else []
        added = f"Added: {dotted(morph.added)}" if morph.added else ""
        psi = STILLS_PSI * (event.stills_psi and not (event.move and event.move.stills_psi))
        fields.append(
            Field(f"{morph.model} ({morph.category})", [*spec_lines(morph), *stock, added, psi])
        )
    fields.append(bill_field(event.bill, allowance_of(event.due)))
    if move := event.move:
        fields.append(Field(f"Resleeving into the {move.model}", forecast_lines(move)))
        fields.append(lost_field(move.lost))
    title = f"{event.who.name} · {_step(event)} · {balance(event.bill)}"
    return Card(title, lines, fields, tone_of(event.bill), _footer(event))


def _step(event: Shopping) -> str:
    if search := event.search:
        return f"{search.model} {'in stock' if search.test.grade.success else 'unavailable'}"
    if event.enquiry and event.morph:
        unrolled = event.enquiry.supply is StockStatus.UNROLLED
        return f"{event.morph.model} {'in stock?' if unrolled else 'unavailable'}"
    return {
        ShopPage.MORPHS: "Pick a morph",
        ShopPage.WARE: "Add ware",
        ShopPage.TRAITS: "Add traits",
        ShopPage.FUNDS: "Raise MP",
    }.get(event.aisle, "The bill")


def _footer(event: Shopping) -> str:
    if event.aisle is not ShopPage.BILL:
        return _HINTS.get(event.aisle, "The roll, and any favor spent on it, is final.")
    spare = f" Spare MP is lost: {FLEX_COST} MP buy 1 Flex." * (event.bill.left >= FLEX_COST)
    return f"Nothing is bought until you confirm.{spare}"


def _search(search: Search) -> list[str]:
    test = search.test
    rolled = f"Rolled **{test.roll:02}** against **{number(test.target.value)}**"
    return [rolled, sum_of(test.target) if test.target.modifiers else ""]


def _pulled(pulled: StringsPulled) -> list[str]:
    outcome = f"{signed(pulled.bonus)} to Availability" if pulled.bonus else "no bonus"
    price = favor_line(pulled.spent) if pulled.spent else "No favor is used up."
    return [f"**{pulled.test.target.title}: {outcome}**", *graded_lines(pulled.test), price]


def _enquiry(enquiry: Enquiry) -> list[str]:
    if enquiry.supply is not StockStatus.UNROLLED:
        return [_UNAVAILABLE[enquiry.supply]]
    target = enquiry.target
    odds = f"Roll against **{number(target.value)}** ({chance(target.value)}% chance)"
    return [odds, sum_of(target) if target.modifiers else ""]


@render.register
def morphs_acquired(event: MorphsAcquired) -> Card:
    bill = event.bill
    lines = [
        *bill_lines(bill, allowance_of(event.due)),
        *map(favor_line, event.favors),
        f"In storage: {listed(event.stored)}" if event.stored else "",
        _REPEAT if event.due.repeat else "",
    ]
    title = f"{event.who.name} gets the {listed(event.models)} for {bill.spent} of {bill.funds} MP"
    return Card(title, lines, tone=Tone.GOOD)
