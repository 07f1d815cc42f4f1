"""Cards for the infection, its influence, and an async's status."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.psi import effect_line
from cogs.embeds.table import ongoing_line
from cogs.embeds.wording import bar, dotted, graded_lines, moved, signed, whose
from rules.core.base.durations import spoken
from rules.core.characters.character import CHI_DOUBLES_AT
from rules.core.characters.limits import MAX_INFECTION
from rules.identity.psi.infection import InfectionFell, InfectionRose, InfectionTest, Spared
from rules.identity.psi.influence import FRENZY, THWARTED, Influenced, Outburst
from rules.identity.psi.pushes import FREE_PUSH_AT
from rules.identity.psi.sleights import labelled
from rules.identity.psi.status import Known, PsiShown, Running
from rules.identity.psi.strains import Urge
from rules.identity.psi.takeover import Interfered

_SPARED = {
    Spared.MOXIE: ("no test", "Moxie pays to skip the Infection Test."),
    Spared.DORMANT: ("still dormant", "No influence effects until the next recharge."),
}
_THRESHOLDS = {
    CHI_DOUBLES_AT: "psi-chi effects are {}doubled",
    FREE_PUSH_AT: "psi-gamma is {}pushed for free",
}


def _rating(before: int, after: int) -> list[str]:
    gauge = [f"Infection Rating {moved(before, after)}", bar(after, MAX_INFECTION)]
    return [*gauge, *_crossed(before, after)]


def _crossed(before: int, after: int) -> Iterator[str]:
    for threshold, gift in _THRESHOLDS.items():
        if before < threshold <= after:
            yield f"**{threshold} reached**: {gift.format('')}."
        elif after < threshold <= before:
            yield f"Below {threshold}: {gift.format('no longer ')}."


@render.register
def infection_rose(event: InfectionRose) -> list[Card]:
    """One line of the sleight's card, where there is one."""
    name, rise = event.who.name, f"Infection {moved(event.before, event.after)}"
    if test := event.test:
        verdict, meaning = _outcome(test)
        title, rise = (
            f"{name} · Infection Test: {verdict}",
            f"{rise} ({test.roll:02}/{event.after})",
        )
        rolled = f"Rolled **{test.roll:02}** against **{event.after}**: {test.grade.label}"
        working = [rolled, meaning, "The virus makes this roll, so its success is bad."]
        tone = Tone.BAD if test.grade.success else Tone.GOOD
    else:
        verdict, meaning = _SPARED[event.spared or Spared.MOXIE]
        title, working, tone = f"{name} · Infection: {verdict}", [meaning], Tone.QUIET
    crossed = list(_crossed(event.before, event.after))
    rider = "\n".join([f"{name} · {rise}: {verdict}", *crossed])
    return [
        Card(title, [rise, *crossed], tone=tone, rider=rider),
        Card(title, [*_rating(event.before, event.after), *working], tone=tone, details=True),
    ]


def _outcome(test: InfectionTest) -> tuple[str, str]:
    grade = test.grade
    if grade.is_critical_success:
        return "the virus takes over", ""
    if grade.is_critical_failure:
        return "the virus goes dormant", _SPARED[Spared.DORMANT][1]
    if not grade.success:
        return "the virus stays quiet", ""
    more = f" + {grade.superiors} = {test.die + grade.superiors}" if grade.superiors else ""
    return "the virus stirs", f"Influence: 1d6 [{test.die}]{more}"


@render.register
def infection_fell(event: InfectionFell) -> Card:
    lines = _rating(event.before, event.after)
    if event.held:
        lines.append("A recharge does not lower it while an influence effect is at work.")
        return Card(f"{event.who.name}'s infection holds", lines, tone=Tone.BAD)
    return Card(f"{event.who.name}'s infection eases", lines, tone=Tone.GOOD)


@render.register
def influenced(event: Influenced) -> Card:
    kind, time = event.influence.kind, spoken(event.lasts)
    if kind is Urge.MOTIVATION:
        lines = [f"For **{time}**.", "Fulfilling it heals 1d6 stress. Left unmet, it is SV 1d6."]
    elif kind is Urge.FRENZY:
        lines = [f"Bloodshed within **{time}** sets it off, unless a WIL Check holds it back."]
    elif kind is Urge.HALLUCINATION:
        lines = [f"It comes within **{time}**, when the GM says. An INT Check sees through it."]
    elif event.level:
        penalty = signed(THWARTED * event.level)
        lines = [
            f"Level **{event.level}**, for **{time}**.",
            f"While kept from it: {penalty}, with the extra “thwarted”.",
        ]
    else:
        lines = [f"For **{time}**."]
    return Card(f"{event.who.name} · {event.influence.label}", lines, tone=Tone.PSI)


@render.register
def outburst(event: Outburst) -> Card:
    success = event.test.grade.success
    outcomes = ("it breaks out", "held back")
    if event.kind is Urge.HALLUCINATION:
        outcomes = ("taken for real", "seen through")
    rage = f"For {spoken(event.lasts)}: {effect_line(labelled(FRENZY))}" if event.lasts else ""
    title = f"{whose(event.test.target)}: {outcomes[success]}"
    return Card(title, [*graded_lines(event.test), rage], tone=Tone.GOOD if success else Tone.BAD)


@render.register
def interfered(event: Interfered) -> Card:
    verdict = "the virus wins" if event.lost else "shaken off"
    cost = "**The coming test is a critical failure**, and no pool can change it."
    return Card(
        f"{whose(event.test.target)}: {verdict}",
        [*graded_lines(event.test), cost if event.lost else ""],
        [Field(whose(event.virus.target), graded_lines(event.virus))],
        Tone.GRAVE if event.lost else Tone.GOOD,
    )


@render.register
def psi_shown(event: PsiShown) -> Card:
    lines = [
        f"Infection Rating **{event.rating}** (base {event.base})",
        bar(event.rating, MAX_INFECTION),
        "Psi-chi effects are doubled." if event.rating >= CHI_DOUBLES_AT else "",
        f"Free push: {event.free_push.label}" if event.free_push else "",
        f"Mental armor {event.armor}" if event.armor else "",
    ]
    fields = [
        Field("Running", map(_running, event.running)),
        Field("Influence at work", map(ongoing_line, event.influences)),
        Field("Sleights", map(_known, event.sleights)),
        Field("Influence table", _table(event)),
    ]
    title = dotted([event.who.name, f"Psi {event.level}", event.strain])
    return Card(title, lines, fields, Tone.PSI)


def _running(running: Running) -> str:
    left = f"{spoken(running.left)} left" if running.left else ""
    return dotted([running.label, "sustained" if running.sustained else left])


def _known(known: Known) -> str:
    return dotted(
        [
            f"**{known.name}**",
            known.level,
            f"Infection +{known.infection_mod}" if known.infection_mod else "",
            "borrowed" if known.borrowed else "",
            f"⚠ {known.obstacle}" if known.obstacle else "",
        ]
    )


def _table(event: PsiShown) -> Iterator[str]:
    rows = event.table.table if event.table else ()
    for face, influence in enumerate(rows, 1):
        yield f"**{face}{'+' if face == len(rows) else ''}** {influence.label}"
