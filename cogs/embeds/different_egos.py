"""Cards for merging two different egos."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.merging import odds_line, surgeon_lines, surgery_lines
from cogs.embeds.rep import favor_line
from cogs.embeds.stress import dose_line, strain_field, strain_summary
from cogs.embeds.wording import changed, dotted, graded_lines, signed, whose
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted
from rules.identity.forks.blending import EgoPart, Line
from rules.identity.forks.composites import SETTLING_IN, EgosBlended, EgosShattered
from rules.identity.forks.different_egos import TIMEFRAME, EgoMergeForecast, SurgeonSought

_ORIGINALS = "Both originals are in storage: /fork activate wakes a copy."
_WAITING = "What the composite does not keep of their Rez, gear and morphs waits with them."
_TABS = {
    "Skills": (EgoPart.SKILL,),
    "Traits": (EgoPart.TRAIT, EgoPart.MOTIVATION, EgoPart.LANGUAGE, EgoPart.SLEIGHT),
}


@render.register
def ego_merge_forecast(event: EgoMergeForecast) -> Card:
    odds = []
    for prospect in event.prospects:
        grade, stress = prospect.grade, prospect.toll.stress
        if grade.success:
            picks = counted(grade.superiors, "pick") if grade.superiors else ""
            cost = f"SV {stress}" if stress else "no stress"
            odds.append(odds_line(grade.label, prospect.chance, (cost, picks)))
    failing = sum(prospect.chance for prospect in event.prospects if not prospect.grade.success)
    odds.append(odds_line("failure", failing, ["a shattered gamma NPC"]))
    success = [
        f"It keeps {event.first.name}'s name, player, morph, rep and Rez.",
        "Every other stat is rolled for.",
        f"It gains a Mental Disorder, and is at {signed(SETTLING_IN)} for a week.",
    ]
    search = "A g-rep test and a Major favor. A GM's Merge waives both."
    fields = [
        Field("Odds", odds),
        Field("On a success", success),
        Field("Finding a surgeon", [] if event.willing else [search]),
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
        f"Both originals stay in storage. {_WAITING}",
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
        "Their Rez, gear and morphs wait with the originals.",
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
    cards = [_outcome(event)]
    for tab, parts in _TABS.items():
        fields = [
            Field(part, [_line(line) for line in event.lines if line.part is part])
            for part in parts
        ]
        cards.append(
            Card(f"{event.first.name} · {tab}", [_key(event)], fields, cards[0].tone, tab=tab)
        )
    return cards


def _outcome(event: EgosBlended) -> Card:
    strain = event.strain
    stress = [
        dose_line(event.dose),
        f"Halved to {event.stress}" if event.stress != event.dose.points else "",
    ]
    rated = [line for line in event.lines if line.part in (EgoPart.APTITUDE, EgoPart.FLEX)]
    disorders = [
        f"Gains {line.name}."
        for line in event.lines
        if line.result and not line.best and line.negative
    ]
    fields = [
        Field("Aptitudes and Flex", [_key(event), *map(_line, rated)], inline=True),
        Field("Derived", map(changed, event.derived), inline=True),
        Field("Memories", [_line(line) for line in event.lines if line.part is EgoPart.MEMORY]),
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
            "Each pick restores one loss, removes one flaw, or halves the stress.",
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


def _key(event: EgosBlended) -> str:
    return f"*{event.first.name} | {event.second.name} → result · die*"


def _line(line: Line) -> str:
    how = "picked" if line.picked else "" if line.die is None else f"d6 = {line.die}"
    if line.part is EgoPart.MEMORY:
        return dotted([f"**{line.result}%** of {line.name}'s", how if line.picked else ""])
    if line.part is EgoPart.FLEX:
        return dotted([f"{line.name} {line.first} | {line.second} → **{line.result}**", how])
    if not line.best:
        return dotted([f"{line.name} → **{'gained' if line.result else 'removed'}**", how])
    unrated = line.part in _TABS["Traits"] and line.best == 1
    first, second = ("–" if not n else "✓" if unrated else n for n in (line.first, line.second))
    result = "lost" if not line.result else "kept" if unrated else line.result
    return dotted([f"{line.name} {first} | {second} → **{result}**", how])
