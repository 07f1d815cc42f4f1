"""Cards for damage and wounds."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.conditions import check_card
from cogs.embeds.health import healed_summary, track_lines
from cogs.embeds.wording import dotted, rolled
from rules.core.base.refusal import counted
from rules.core.characters.terms import MorphKind
from rules.identity.morphs.death import AFTER_DEATH
from rules.play.health.damage import DamageHealed, DamageTaken, HarmFelt, Injury, WoundFelt


def injury_summary(injury: Injury, *, wounds: bool = True) -> str:
    """What a hit did, in a few words for a title."""
    biological = injury.kind is MorphKind.BIO
    parts = [f"{injury.points or 'no'} damage"]
    if wounds and injury.wounds:
        parts.append(counted(injury.wounds, "wound"))
    if injury.is_veiled:
        parts += [injury.after.health] * injury.after.is_down
    elif injury.after.is_gone:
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
    if injury.is_veiled:
        return Field("Body", [] if after.is_down else [after.health.capitalize()])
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
def harm_felt(event: HarmFelt) -> list[Card]:
    injury = event.injury
    title = f"{injury.who.name}, from {event.cause}: {injury_summary(injury)}"
    dice = f"DV {rolled(event.roll)}" if event.roll else ""
    scaled = (
        f"{injury.value} for that body" if event.roll and event.roll.total != injury.value else ""
    )
    working = dotted([dice, scaled, f"less armor {injury.armor}" if injury.armor else ""])
    return harm_cards(title, injury, [working])


def harm_cards(title: str, injury: Injury, working: list[str]) -> list[Card]:
    """Damage as a line of its cause's card, unless it puts them down. The working is in Details."""
    after, body = injury.after, injury_field(injury)
    details = Card(title, working, [body], injury_tone(injury), details=True)
    if after.is_down:
        return [Card(title, [], [body], details.tone), details]
    state = after.health if injury.is_veiled else f"{after.points} of {after.capacity}"
    rider = f"{title} ({state or 'unhurt'})"
    return [Card(title, [state.capitalize()], tone=details.tone, rider=rider), details]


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
    return check_card(event.test, outcomes[success])
