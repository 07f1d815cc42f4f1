"""Cards for stress and damage."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import bar, dotted, graded_lines, moved, rolled, signed, whose
from rules.characters.terms import MorphKind
from rules.engine.refusal import counted, listed
from rules.health.damage import DamageHealed, DamageTaken, Injury, WoundFelt
from rules.health.stress import HARDENS_AT, Strain, StressHealed, StressTaken
from rules.health.stress_values import Dose
from rules.health.tracks import Track
from rules.health.trauma import Reaction, TraumaFelt
from rules.morphs.death import AFTER_DEATH
from rules.morphs.resleeving_tests import PENALTY, Integrated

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


def track_lines(points: str, injuries: str, after: Track, before: Track | None = None) -> list[str]:
    """A track with its bar, such as "Stress 4 → 10 of 30"."""
    before = before or after
    lines = [
        f"{points} {moved(before.points, after.points)} of {after.capacity}",
        bar(after.points, after.capacity),
    ]
    if after.injuries or before.injuries:
        ignored = after.injuries - after.felt
        note = f" ({ignored} ignored)" if ignored else ""
        lines.append(f"{injuries} {moved(before.injuries, after.injuries)}{note}")
    return lines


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


def injury_summary(injury: Injury) -> str:
    """What a hit did, in a few words for a title."""
    biological = injury.kind is MorphKind.BIO
    parts = [f"{injury.points or 'no'} damage"]
    if injury.wounds:
        parts.append(counted(injury.wounds, "wound"))
    if injury.after.is_gone:
        parts.append("dead" if biological else "destroyed")
    elif injury.after.is_down:
        parts.append("unconscious" if biological else "disabled")
    return ", ".join(parts)


def injury_tone(injury: Injury) -> Tone:
    if injury.wounds or injury.after.is_down:
        return Tone.GRAVE
    return Tone.BAD if injury.points else Tone.GOOD


def injury_field(injury: Injury) -> Field:
    after = injury.after
    lines = track_lines("Damage", "Wounds", after, injury.before)
    if injury.wounds:
        lines.append(f"Wound Threshold {after.threshold}.")
    if after.is_gone:
        lines.append(f"**Death Rating {after.limit} reached.**")
        lines.append(AFTER_DEATH if injury.is_played else "")
    elif after.is_down:
        lines.append(f"**Durability reached.** The Death Rating is {after.limit}.")
    if injury.bleeding:
        lines.append(
            f"**Bleeding**: {after.injuries} damage a turn, until a SOM Check or /heal stabilize."
        )
    return Field("Body", lines)


@render.register
def damage_taken(event: DamageTaken) -> Card:
    injury = event.injury
    armor = f"DV {injury.value}, less armor {injury.armor}" if injury.armor else ""
    dice = f"DV {rolled(event.roll)}" if event.roll else ""
    title = f"{injury.who.name} takes {injury_summary(injury)}"
    return Card(title, [dice, armor], [injury_field(injury)], injury_tone(injury))


@render.register
def damage_healed(event: DamageHealed) -> Card:
    healed = healed_summary("damage", "wound", event.before, event.after)
    return Card(f"{event.who.name} heals {healed}", healed_lines(event), tone=Tone.GOOD)


def healed_lines(event: DamageHealed) -> list[str]:
    lines = track_lines("Damage", "Wounds", event.after, event.before)
    return [*lines, "Conscious again." if event.woke else ""]


@render.register
def wound_felt(event: WoundFelt) -> Card:
    success = event.test.grade.success
    outcomes = (
        ("prone and unconscious", "prone, but conscious")
        if event.several
        else ("knocked prone", "stays up")
    )
    title = f"{whose(event.test.target)}: {outcomes[success]}"
    return Card(title, graded_lines(event.test), tone=Tone.GOOD if success else Tone.BAD)


@render.register
def integrated(event: Integrated) -> Card:
    penalty = f"{signed(PENALTY)} to everything for {counted(event.days, 'day')}"
    title = f"{whose(event.test.target)}: {penalty if event.days else 'at home in the morph'}"
    return Card(title, graded_lines(event.test), tone=Tone.BAD if event.days else Tone.GOOD)


def healed_summary(points: str, injury: str, before: Track, after: Track) -> str:
    parts = []
    if before.points > after.points:
        parts.append(f"{before.points - after.points} {points}")
    if before.injuries > after.injuries:
        parts.append(counted(before.injuries - after.injuries, injury))
    return listed(parts)
