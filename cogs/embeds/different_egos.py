"""Cards for merging two different egos."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.health import dose_line, strain_field, strain_summary
from cogs.embeds.merging import surgeon_lines, surgery_lines
from cogs.embeds.rep import favor_line
from cogs.embeds.wording import changed, graded_lines, signed, whose
from rules.durations import spoken
from rules.engine.refusal import counted
from rules.forks.blending import Line, Part
from rules.forks.composites import SETTLING_IN, EgosBlended, EgosShattered
from rules.forks.different_egos import TIMEFRAME, EgoMergeForecast, SurgeonSought

_ORIGINALS = "Both originals are in storage: /fork activate wakes a copy."
_TABS = {
    "Stats": (Part.APTITUDE, Part.FLEX, Part.MEMORY),
    "Skills": (Part.SKILL,),
    "Traits": (Part.TRAIT, Part.MOTIVATION, Part.LANGUAGE, Part.SLEIGHT),
}


@render.register
def ego_merge_forecast(event: EgoMergeForecast) -> Card:
    odds = []
    for prospect in event.prospects:
        grade, stress = prospect.grade, prospect.toll.stress
        if grade.success:
            picks = f", {counted(grade.superiors, 'pick')}" if grade.superiors else ""
            cost = f"SV {stress}" if stress else "no stress"
            odds.append(f"**{prospect.chance}%** {grade.label}: {cost}{picks}")
    failing = sum(prospect.chance for prospect in event.prospects if not prospect.grade.success)
    odds.append(f"**{failing}%** failure: a shattered gamma fork, the GM's NPC")
    success = [
        f"It keeps {event.first.name}'s name, player, morph, rep and Rez.",
        "Every other stat is rolled for.",
        f"It gains a Mental Disorder, and is at {signed(SETTLING_IN)} for a week.",
    ]
    search = (
        "A g-rep test and a Major favor find a surgeon who will do it. A GM's Merge waives both."
    )
    fields = [
        Field("Odds", odds),
        Field("On a success", success),
        Field("First", [] if event.willing else [search]),
    ]
    lines = [
        f"Two different egos. It takes at least {spoken(TIMEFRAME)}.",
        *surgeon_lines(event.target, at_clinic=event.at_clinic),
    ]
    return Card(
        f"Forecast: {event.first.name} with {event.second.name}",
        lines,
        fields,
        Tone.WAITING,
        "Both originals stay in storage.",
    )


@render.register
def surgeon_sought(event: SurgeonSought) -> Card:
    found = event.test.grade.success
    lines = [
        *graded_lines(event.test),
        favor_line(event.favor) if event.favor else "No favor is spent.",
    ]
    title = (
        f"{whose(event.test.target)}: {'a surgeon is found' if found else 'no surgeon will do it'}"
    )
    return Card(title, lines, tone=Tone.GOOD if found else Tone.BAD)


@render.register
def egos_shattered(event: EgosShattered) -> Card:
    lines = [
        *surgery_lines(event.test),
        "What is left is a gamma fork NPC, for the GM to edit with /character set.",
    ]
    return Card(
        f"{event.first.name} and {event.second.name} merge: the ego is shattered",
        lines,
        (),
        Tone.GRAVE,
        _ORIGINALS,
    )


@render.register
def egos_blended(event: EgosBlended) -> list[Card]:
    key = f"{event.first.name} | {event.second.name} → **result** (die)"
    cards = [_outcome(event)]
    for tab, parts in _TABS.items():
        fields = [
            Field(part, [_line(line) for line in event.lines if line.part is part])
            for part in parts
        ]
        cards.append(Card(f"{event.first.name} · {tab}", [key], fields, cards[0].tone, tab=tab))
    return cards


def _outcome(event: EgosBlended) -> Card:
    strain = event.strain
    stress = [
        dose_line(event.dose),
        f"Halved to {event.stress}" if event.stress != event.dose.points else "",
    ]
    disorders = [
        f"Gains {line.name}."
        for line in event.lines
        if line.result and not line.best and line.negative
    ]
    fields = [
        Field(
            "Aptitudes",
            [_line(line) for line in event.lines if line.part is Part.APTITUDE],
            inline=True,
        ),
        Field("Derived", map(changed, event.derived), inline=True),
        Field("Memories", [_line(line) for line in event.lines if line.part is Part.MEMORY]),
        Field("Mind", [*stress, *(strain_field(strain).lines if strain else ()), *disorders]),
    ]
    lines = [
        *surgery_lines(event.test),
        "Psi is lost, and with it every sleight and the Infection Rating."
        if event.psi_lost
        else "",
        f"{signed(SETTLING_IN)} to all tests for a week.",
    ]
    pair = f"{event.first.name} and {event.second.name} merge"
    if strain is None:
        return Card(
            f"{pair}: {counted(event.picks, 'pick')} to make",
            lines,
            fields,
            Tone.WAITING,
            "Not settled yet",
            tab="Outcome",
        )
    return Card(
        f"{pair}: a composite, {strain_summary(strain)}",
        lines,
        fields,
        Tone.GOOD,
        _ORIGINALS,
        tab="Outcome",
    )


def _line(line: Line) -> str:
    how = "pick" if line.picked else "" if line.die is None else str(line.die)
    if line.part is Part.MEMORY:
        return f"**{line.result}%** of {line.name}'s" + (" (pick)" if line.picked else "")
    first, second, result = (
        _value(line, value) for value in (line.first, line.second, line.result)
    )
    return f"{line.name} {first} | {second} → **{result}**" + (f" ({how})" if how else "")


def _value(line: Line, value: int) -> str:
    if line.part is Part.FLEX:
        return str(value)
    unrated = line.part in _TABS["Traits"] and max(line.best, line.result) == 1
    return "–" if not value else "yes" if unrated else str(value)
