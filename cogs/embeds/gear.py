"""Cards for gear, drugs and toxins."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.table import ongoing_line
from cogs.embeds.wording import dotted, graded_lines, whose
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted, listed
from rules.play.drugs.addiction import HabitTested
from rules.play.drugs.doses import Dosage, DoseFelt, DoseFoiled, DoseTaken, SeverityTested
from rules.play.drugs.exposure import TURN_ONSET
from rules.table.gear.inventory import InventoryShown
from rules.table.gear.keeping import GearHandled, Handling

_HEADINGS = ("Weapons", "Worn", "Carried", "Digital", "Stashed")


@render.register
def gear_handled(event: GearHandled) -> Card:
    is_one = len(event.items) == 1
    what = event.items[0] if is_one else counted(len(event.items), "item")
    title = f"{event.who.name} {event.handling.replace('_', ' ')} {what}"
    if event.other:
        title += f" {'on' if event.handling is Handling.USES else 'to'} {event.other.name}"
    return Card(title, ["" if is_one else dotted(event.items), *event.notes])


@render.register
def inventory_shown(event: InventoryShown) -> Card:
    title = f"{event.who.name}'s gear"
    if event.asking:
        return Card(title, [f"**{event.asking}**"], tone=Tone.WAITING)
    fields = []
    for heading in _HEADINGS:
        items = [item for item in event.items if item.heading == heading]
        lines = [f"**{item.label}** {item.detail}" for item in items if item.detail]
        fields.append(Field(heading, [*lines, dotted(i.label for i in items if not i.detail)]))
    energy, kinetic = event.armor.energy, event.armor.kinetic
    armor = f"Armor: {energy} energy, {kinetic} kinetic" if energy or kinetic else ""
    return Card(title, [armor, "" if event.items else "Nothing yet. /gear add adds some."], fields)


@render.register
def dose_taken(event: DoseTaken) -> Card:
    when = (
        "at the end of the next round"
        if event.onset == TURN_ONSET
        else f"after {spoken(event.onset)}"
    )
    title = f"{event.who.name} is dosed with {event.dose.name}: it sets in {when}"
    return Card(title, [_taken(event.dose)], tone=Tone.WAITING)


@render.register
def dose_felt(event: DoseFelt) -> Card:
    dose = event.dose
    state = "is poisoned with" if event.is_toxin else "is on" if event.ongoing else "takes"
    lines = [
        *(graded_lines(event.test) if event.test else ()),
        event.summary,
        f"**Halved by {dose.halved_by}.**" if dose.halved_by else "",
        ongoing_line(event.ongoing) if event.ongoing and dose.halved_by else "",
        f"It ends {listed(event.cured)}." if event.cured else "",
        _taken(dose),
    ]
    lasts = f" for {spoken(event.ongoing.left)}" if event.ongoing and event.ongoing.left else ""
    tone = Tone.BAD if event.is_toxin else Tone.GOOD
    return Card(f"{event.who.name} {state} {dose.name}{lasts}", lines, tone=tone)


@render.register
def dose_foiled(event: DoseFoiled) -> Card:
    lines = [*(graded_lines(event.test) if event.test else ()), event.why, _taken(event.dose)]
    return Card(f"{event.dose.name} does nothing to {event.who.name}", lines, tone=Tone.QUIET)


@render.register
def severity_tested(event: SeverityTested) -> Card:
    success, ongoing = event.test.grade.success, event.ongoing
    outcome = ongoing.name.lower() if ongoing else "holds up" if success else "gives way"
    lines = [*graded_lines(event.test), ongoing_line(ongoing) if ongoing else ""]
    tone = Tone.GOOD if success else Tone.GRAVE
    return Card(f"{whose(event.test.target)}: {outcome}", lines, tone=tone)


@render.register
def habit_tested(event: HabitTested) -> Card:
    title, lines = whose(event.test.target), graded_lines(event.test)
    if event.trait is None:
        return Card(f"{title}: no worse", lines, tone=Tone.GOOD)
    lines += [
        f"The {'morph' if event.physical else 'ego'} gains **{event.trait.label}**.",
        f"{spoken(event.needed_every)} with no dose brings withdrawal.",
    ]
    return Card(f"{title}: hooked", lines, tone=Tone.BAD)


def _taken(dose: Dosage) -> str:
    left = "" if dose.left is None else f"{counted(dose.left, 'dose')} left"
    return dotted([dose.way.title(), left])
