"""Cards for merging forks: the forecast, the outcome, and the monthly test."""

from collections.abc import Iterable, Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.stress import dose_line, strain_field, strain_summary, strain_tone
from cogs.embeds.wording import (
    dotted,
    graded_lines,
    moved,
    names,
    number,
    percent,
    signed,
    target_lines,
)
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted, listed
from rules.core.characters.ego import Loss, Trait
from rules.identity.forks.frequent_merging import MonthlyTestDue, MonthReckoned
from rules.identity.forks.gains import Advancement, Baggage
from rules.identity.forks.merge_plan import MergeForecast, Separation
from rules.identity.forks.merge_table import Prospect, Terms, Toll
from rules.identity.forks.uniting import Merged
from rules.play.checks.check import Target, TestResult
from rules.play.health.stress import Strain
from rules.play.health.stress_values import Dose


def toll_summary(strain: Strain, loss: Loss) -> str:
    return f"{strain_summary(strain)}, {loss.name.lower() if loss else 'no'} memory loss"


def loss_line(loss: Loss, whose: str) -> str:
    if not loss:
        return "None"
    return (
        f"**{loss.name.title()}**, in the memories of {whose}: {signed(loss.recall)} to recall them"
    )


def toll_field(dose: Dose, strain: Strain, scar: Trait | None) -> Field:
    mind = strain_field(strain)
    gain = f"Gains **{scar.label}**, or another negative trait that the GM sets." if scar else ""
    return Field(mind.name, [dose_line(dose), *mind.lines, gain])


def surgeon_lines(target: Target, *, at_clinic: bool) -> list[str]:
    """The test that a forecast is for."""
    clinic = f"Surgeon: the clinic's default skill of {target.base.value}"
    return [
        f"Surgeon: {target.who.name}" if target.who else clinic if at_clinic else "",
        *target_lines(target),
    ]


def surgery_lines(test: TestResult) -> list[str]:
    surgeon = test.target.who
    return [f"Surgeon: {surgeon.name}" if surgeon else "", *graded_lines(test)]


def odds_line(outcome: str, percentage: int, costs: Iterable[str]) -> str:
    return f"{outcome.capitalize()} **{percentage}%**: {', '.join(filter(None, costs))}"


def costs_of(toll: Toll) -> list[str]:
    return [
        f"SV {toll.stress}" if toll.stress else "no stress",
        f"{toll.loss.name.lower()} loss" if toll.loss else "",
        "a negative trait" if toll.scars else "",
    ]


def prospect_lines(prospects: Iterable[Prospect]) -> Iterator[str]:
    for prospect in prospects:
        yield odds_line(prospect.grade.label, prospect.chance, costs_of(prospect.toll))


@render.register
def merge_forecast(event: MergeForecast) -> Card:
    separation, terms = event.separation, event.terms
    lines = _apart(separation, terms)
    if separation.synced:
        lines.append("That is since they last shared memories. Training is not shared that way.")
    elif separation.by_clock and not separation.seconds:
        lines.append("The clock has not moved since they parted. The apart option sets the time.")
    if event.estranged:
        lines.append("Over a year apart: the GM may treat them as different egos.")
    if event.prospects:
        lines += surgeon_lines(event.target, at_clinic=event.at_clinic)
    else:
        lines.append("Frequent merging: no test now, and one for the whole month later.")
    fields = [
        Field("Odds", [*prospect_lines(event.prospects), *_risks(event)]),
        Field("Comes across", _carried(event.carried) or ["Memories only"]),
        Field("Kept on a success", [_gains(event.kept), *_price(event)]),
        Field("Lost unless kept", [_gains(event.lost)]),
        Field("Lost in any case", [dotted(event.forfeited)]),
    ]
    footer = "The egos unite even on a failure."
    return Card(
        f"Forecast: {event.fork.name} into {event.into.name}", lines, fields, Tone.WAITING, footer
    )


@render.register
def merged(event: Merged) -> Card:
    strain, test = event.strain, event.test
    lines = [
        *(surgery_lines(test) if test else ["No test."]),
        *_apart(event.separation, event.terms),
    ]
    if event.test_due_in is not None:
        lines.append(f"The monthly Merging Test falls due in {spoken(event.test_due_in)}.")
    whose = f"1d6 = {event.die} chose whose." if event.die else ""
    before, after = event.rez
    rez = f"Rez {moved(number(before), number(after))}" + (
        ": a debt, which new Rez pays first" if after < 0 else ""
    )
    came = [*_carried(event.carried), _gains(event.kept), rez if before != after else ""]
    fields = [
        Field("Memory loss", [loss_line(event.loss, names(event.memories)), whose]),
        toll_field(event.dose, strain, event.scar),
        Field("Came across", came if any(came) else ["Memories only"]),
        Field(
            "Left behind",
            [
                _gains(event.lost),
                dotted(event.forfeited),
                f"Their {event.morph}, now in storage" if event.morph else "",
            ],
        ),
    ]
    title = f"{event.fork.name} merges into {event.into.name}: {toll_summary(strain, event.loss)}"
    tone = strain_tone(strain)
    return Card(title, lines, fields, Tone.BAD if event.loss and tone is Tone.GOOD else tone)


@render.register
def monthly_test_due(event: MonthlyTestDue) -> Card:
    month = event.month
    lines = [
        f"For merging {listed(month.forks)}.",
        f"Longest apart: **{spoken(month.longest)}** ({event.terms.row.span})",
        *surgeon_lines(event.target, at_clinic=month.surgery.at_clinic),
    ]
    odds = Field("Odds", prospect_lines(event.prospects))
    return Card(
        f"{event.who.name} · Monthly Merging Test: waiting for the roll",
        lines,
        [odds],
        Tone.WAITING,
    )


@render.register
def month_reckoned(event: MonthReckoned) -> Card:
    strain = event.strain
    fields = [
        Field(
            "Memory loss",
            [loss_line(event.loss, f"{listed(event.month.forks)}, spread among them")],
        ),
        toll_field(event.dose, strain, event.scar),
    ]
    title = f"{strain.who.name} · Monthly Merging Test: {toll_summary(strain, event.loss)}"
    return Card(title, surgery_lines(event.test), fields, strain_tone(strain))


def _apart(separation: Separation, terms: Terms) -> list[str]:
    lines = [f"Time apart: **{spoken(separation.seconds)}** ({terms.row.span})"]
    if separation.ages:
        one, other = separation.ages
        ages = f"{spoken(one)} + {spoken(other)} + {spoken(abs(one - other))} between them"
        lines.append(f"Non-primary forks: {ages}")
    return [*lines, f"Counted in: {listed(terms.traits)}" if terms.traits else ""]


def _risks(event: MergeForecast) -> Iterator[str]:
    if event.prospects and event.mind.threshold:
        yield f"Chance of a trauma: **{percent(event.chance_of_trauma)}**"
        if risk := event.chance_of_breakdown:
            yield f"Chance of a breakdown: **{percent(risk)}**"


def _carried(carried: Baggage) -> list[str]:
    parts = [
        f"{carried.stress} stress" if carried.stress else "",
        counted(carried.traumas, "trauma") if carried.traumas else "",
        *(trait.label for trait in carried.traits),
        f"{number(carried.rez)} Rez" if carried.rez else "",
        *(f"{c.skill} training ({counted(c.points, 'point')} to come)" for c in carried.training),
    ]
    return [dotted(parts)] if any(parts) else []


def _gains(gains: Iterable[Advancement]) -> str:
    return dotted(f"{gain.label} ({gain.cp} CP)" for gain in gains)


def _price(event: MergeForecast) -> Iterator[str]:
    if cp := event.terms.cp:
        before = event.rez + event.carried.rez
        debt = ", a debt" if before < cp else ""
        yield f"**{cp} CP**: {signed(-10 * cp)} to the test, and {cp} more stress either way"
        yield f"Rez {moved(number(before), number(before - cp))}{debt}"
