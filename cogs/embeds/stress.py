"""Cards for stress and traumas."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.health import healed_summary, track_lines
from cogs.embeds.wording import dotted, graded_lines, rolled, whose
from rules.core.base.refusal import counted, listed
from rules.play.health.stress import HARDENS_AT, Strain, StressHealed, StressTaken
from rules.play.health.stress_values import Dose
from rules.play.health.trauma import Reaction, TraumaFelt

_REACTIONS = {
    Reaction.STEADY: ("keeps steady", ""),
    Reaction.DISORIENTED: ("disoriented", "Loses a complex action."),
    Reaction.FIGHT: (
        "acute stress, fight",
        "Attacks the source of the stress, ignoring trauma penalties on those attacks.",
    ),
    Reaction.FLIGHT: ("acute stress, flight", "Flees from the source of the stress."),
    Reaction.DETACHMENT: (
        "acute stress, detachment",
        "Shuts down for about an hour. Provoke at −30 may end it sooner.",
    ),
}


def strain_summary(strain: Strain) -> str:
    """What stress did, in a few words for a title."""
    if strain.after.is_gone and strain.gained:
        return f"{strain.gained} stress, the ego is lost"
    parts = [f"{strain.gained or 'no'} stress"]
    if traumas := strain.after.injuries - strain.before.injuries:
        parts.append(counted(traumas, "trauma"))
    if strain.breakdown_hours:
        parts.append("a breakdown")
    return ", ".join(parts)


def strain_field(strain: Strain) -> Field:
    return Field(
        "Mind",
        [*track_lines("Stress", "Traumas", strain.after, strain.before), *_strain_notes(strain)],
    )


def is_plain(strain: Strain) -> bool:
    """Whether `strain_summary` and the new total tell all that came of it."""
    return not (
        strain.after.is_gone or strain.breakdown_hours or strain.triggered or strain.hardening
    )


def strain_tone(strain: Strain) -> Tone:
    if strain.traumas or (strain.gained and strain.after.is_down):
        return Tone.GRAVE
    return Tone.BAD if strain.gained else Tone.GOOD


def dose_line(dose: Dose) -> str:
    if dose.roll is None:
        return ""
    return f"SV {rolled(dose.roll)}" + (f", halved to {dose.points}" if dose.halved else "")


def _strain_notes(strain: Strain) -> Iterator[str]:
    if strain.traumas:
        yield f"Trauma Threshold {strain.after.threshold}."
        yield "Each trauma: −10 to tests, −1 Initiative."
    if strain.after.is_gone:
        yield f"**Insanity Rating {strain.after.limit} reached.**"
        yield "The ego is lost for good. Only a backup brings them back."
    if strain.breakdown_hours:
        yield f"**Lucidity reached.** Breakdown: 1d6 = {counted(strain.breakdown_hours, 'hour')}."
        yield (
            f"Gains {strain.disorder.label}."
            if strain.disorder
            else "No new disorder: they gained one less than a month ago."
        )
    if strain.triggered:
        yield f"This sets off {listed(trait.label for trait in strain.triggered)}."
    if strain.hardening == HARDENS_AT:
        yield f"**Hardened to {strain.kind}**: immune to it, but −10 to WIL Checks and Persuade."
    elif strain.hardening:
        yield f"Hardening to {strain.kind}: {strain.hardening} of {HARDENS_AT}."


@render.register
def stress_taken(event: StressTaken) -> Card:
    strain, value, test = event.strain, event.value, event.test
    cause = dotted(
        [
            value.source,
            value.kind.title() if value.kind else "",
            f"SV {value.notation}" if test else "",
        ]
    )
    if test:
        verdict = "passed" if test.grade.success else "failed"
        title = f"{whose(test.target)} {verdict}: {strain_summary(strain)}"
    else:
        title = f"{strain.who.name} takes {strain_summary(strain)}"
    lines = [*(graded_lines(test) if test else ()), dose_line(event.dose)]
    # A footer can hold these: they are the book's words and parsed dice.
    return Card(title, lines, [strain_field(strain)], strain_tone(strain), cause)


@render.register
def stress_healed(event: StressHealed) -> Card:
    healed = healed_summary("stress", "trauma", event.before, event.after)
    return Card(
        f"{event.who.name} heals {healed}",
        track_lines("Stress", "Traumas", event.after, event.before),
        tone=Tone.GOOD,
    )


@render.register
def trauma_felt(event: TraumaFelt) -> Card:
    outcome, meaning = _REACTIONS[event.reaction]
    lines = [
        *graded_lines(event.test),
        f"Response: 1d6 = {event.die}" if event.die else "",
        meaning,
    ]
    if event.die:
        lines.append("Recalling this later is a COG Check at −30.")
    tone = Tone.GOOD if event.reaction is Reaction.STEADY else Tone.GRAVE if event.die else Tone.BAD
    return Card(f"{whose(event.test.target)}: {outcome}", lines, tone=tone)
