"""Cards for systems, intrusions, audits and the one-roll hack."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, cards_of, render
from cogs.embeds.rolls import tone_of
from cogs.embeds.wording import (
    bar,
    dotted,
    graded_lines,
    names,
    number,
    percent,
    rolled,
    sum_of,
    term,
    whose,
)
from rules.core.base.durations import spoken
from rules.core.base.people import Who
from rules.core.base.refusal import counted
from rules.play.checks.check import TestResult, Use
from rules.table.mesh.audits import Audited
from rules.table.mesh.consolidated import QuickHacked
from rules.table.mesh.playing import MoveMade
from rules.table.mesh.records import Backdoor, Finding, Step
from rules.table.mesh.scorchers import Scorched
from rules.table.mesh.setting_up import SystemShown, Visitor
from rules.table.mesh.showing import Defenses, HackerStanding, IntrusionShown, SystemState
from rules.table.mesh.terms import Alert, Anonymity, Vantage

_ALERTS = {Alert.NONE: "no alert", Alert.PASSIVE: "passive alert", Alert.ACTIVE: "active alert"}
_TONES = {Alert.NONE: Tone.GOOD, Alert.PASSIVE: Tone.WAITING, Alert.ACTIVE: Tone.BAD}


@render.register
def intrusion_shown(event: IntrusionShown) -> list[Card]:
    system, standing = event.system, event.standing
    lines = [*(_standing(standing, system) if standing else _watch(event)), *_state(system)]
    lines.append("Waiting on the other side's roll." * event.is_waiting)
    steps = [_step(step, in_full=step is _latest(event.steps)) for step in event.steps]
    fields = [
        Field("Chances", _chances(standing, is_truth=event.is_truth) if standing else ()),
        Field("In effect", _in_effect(event.in_effect)),
        Field("Defenses", _defenses(event.defenses) if event.defenses else ()),
        Field("Latest", [line for step in steps for line in step]),
    ]
    is_outside = standing is not None and standing.status is None
    tone = Tone.QUIET if is_outside or event.is_over else _TONES[system.alert]
    card = Card(_title(event), lines, fields, tone, "The truth: for the GMs" * event.is_truth)
    undecided = cards_of(event.undecided) if event.undecided else ()
    return [card, *(each for each in undecided if not each.details)]


@render.register
def move_made(event: MoveMade) -> Card:
    step = event.step
    what = f"{step.move}: {_outcome(step)}" if step.move else ""
    title = dotted([f"{event.hacker.name} on {event.system.label}", what])
    return Card(title, list(_step(step, in_full=True))[bool(step.move) :])


@render.register
def system_shown(event: SystemShown) -> Card:
    state = event.system
    lines = [
        *_defenses(event.defenses),
        *_state(state),
        dotted(["Hidden from the players" * event.hidden, "Wounds can glitch" * event.glitches]),
    ]
    fields = [
        Field("In effect", _in_effect(event.in_effect)),
        Field("Hackers", map(_visitor, event.visitors)),
    ]
    return Card(f"{state.name.label}: {_ALERTS[state.alert]}", lines, fields)


@render.register
def audited(event: Audited) -> Card:
    success = event.test.grade.success
    found = [
        "Known exploits are patched, stray accounts closed and any tampering undone.",
        f"Removed {counted(event.backdoors, 'backdoor')}." * bool(event.backdoors),
        f"The logs point to {names(event.culprits)}." * bool(event.culprits),
    ]
    return Card(
        f"Audit of {event.system.label}: {'done' if success else 'it finds nothing'}",
        [*graded_lines(event.test), *(found if success else ()), f"Takes {spoken(event.time)}"],
        tone=tone_of(event.test.grade),
    )


@render.register
def quick_hacked(event: QuickHacked) -> Card:
    haul, who = event.haul, event.test.target.who
    outcome = "the first objective only" if event.missed else "every objective"
    if not event.achieved:
        outcome = "it fails, and is traced" if haul.is_traced else "it fails"
    lines = [
        *graded_lines(event.test),
        *(f"✓ {objective}" for objective in event.achieved),
        *(f"✗ {objective}" for objective in event.missed),
        "It leaves a backdoor too." * haul.has_backdoor,
        f"{'Takes' if event.achieved else 'Time lost:'} {spoken(event.time)}",
    ]
    title = f"{who.name if who else 'Someone'} hacks {event.system.label}: {outcome}"
    return Card(title, lines, tone=tone_of(event.test.grade))


@render.register
def scorched(event: Scorched) -> Card:
    grade = event.test.grade
    title = f"{whose(event.test.target)}: {'holds out' if grade.success else 'overcome'}"
    return Card(title, [*graded_lines(event.test), dotted(event.suffers)], tone=tone_of(grade))


def _title(event: IntrusionShown) -> str:
    system, standing = event.system.name.label, event.standing
    if standing is None or event.hacker is None:
        return f"{system}: {_ALERTS[event.system.alert]}"
    if standing.status is not None:
        return f"{event.hacker.name} is in {system}: {standing.status.name.lower()}"
    if standing.is_locked_out:
        return f"{event.hacker.name} is locked out of {system}"
    return f"{event.hacker.name} is {'out of' if event.is_over else 'outside'} {system}"


def _standing(standing: HackerStanding, system: SystemState) -> Iterator[str]:
    privileges, prepared = standing.privileges, standing.prepared
    yield dotted(
        [
            "" if privileges is None else f"**{privileges.name.title()}** privileges",
            f"**{_ALERTS[system.alert].capitalize()}**",
            f"{spoken(standing.spent)} spent" * bool(standing.spent),
        ]
    )
    holds = [
        *standing.holds,
        _backdoor(standing.backdoor),
        counted(standing.helpers, "helper") * bool(standing.helpers),
        standing.anonymity * (standing.anonymity is not Anonymity.NONE),
    ]
    yield f"Has {', '.join(filter(None, holds))}" * any(holds)
    yield f"Unknown to them: {', '.join(standing.unknown_to_them)}" * bool(standing.unknown_to_them)
    spend = prepared.spend and ("a point for +20" if prepared.spend.use is Use.BOOST else "a point")
    coming = dotted([*map(term, prepared.modifiers), spend or ""])
    yield f"Next test: {coming}" * bool(coming)


def _watch(event: IntrusionShown) -> Iterator[str]:
    if event.is_spotted:
        yield "An intruder is **spotted**."
    elif event.system.alert:
        yield "Something is amiss, and no intruder is pinpointed."
    if event.hacker:
        yield f"Traced to **{event.hacker.name}**."


def _state(system: SystemState) -> Iterator[str]:
    if not system.is_online:
        yield "It is **offline**."
    elif system.shuts_down_in is not None:
        yield f"It **shuts down** in {spoken(system.shuts_down_in)}."
    for each in system.battered:
        wounds = counted(each.wounds, "wound") * bool(each.wounds)
        damage = f"{each.software.capitalize()}: {each.points} of {each.durability}"
        yield dotted([damage, "crashed" if each.points >= each.durability else wounds])
        yield bar(each.points, each.durability)


def _chances(standing: HackerStanding, *, is_truth: bool) -> Iterator[str]:
    for each in standing.prospects:
        quietly = f", {percent(each.share(each.unnoticed))} unnoticed" * bool(each.unnoticed)
        chance = percent(each.share(each.gets_in))
        yield f"{each.method.capitalize()} at {number(each.target)}: **{chance}** in{quietly}"
    if standing.prospects and not is_truth:
        unharmed = ", before any wounds, traumas or conditions" * standing.as_if_unharmed
        yield f"Against the usual firewall for such a device{unharmed}."


def _in_effect(labels: tuple[str, ...]) -> list[str]:
    return [label[0].upper() + label[1:] for label in labels]


def _defenses(defenses: Defenses) -> Iterator[str]:
    armor = f"armor {defenses.armor}" * bool(defenses.armor)
    yield dotted([defenses.device.title(), f"Firewall {defenses.firewall}", armor])
    if defender := defenses.defender:
        name = defender.name if isinstance(defender, Who) else defender
        infosec = f"Infosec {defenses.infosec}" * bool(defenses.infosec)
        yield dotted([f"Defender: {name}", infosec, defenses.posture or defenses.tactic])
    else:
        yield "No defender"
    yield f"Automatic: {', '.join(defenses.automatic)}" * bool(defenses.automatic)
    yield f"Launched: {', '.join(defenses.launched)}" * bool(defenses.launched)


def _visitor(visitor: Visitor) -> str:
    ways = ["in now" * visitor.is_inside, "an exploit" * visitor.has_exploit]
    return f"**{visitor.who.name}**: {dotted([*ways, _backdoor(visitor.backdoor)])}"


def _backdoor(backdoor: Backdoor | None) -> str:
    if backdoor is None:
        return ""
    return f"a backdoor ({backdoor.privileges.name.lower()}, {backdoor.status.name.lower()})"


def _latest(steps: tuple[Step, ...]) -> Step | None:
    """The step whose targets are given term by term: the hacker's last roll, or else anyone's."""
    rolled_ = [step for step in steps if step.move and (step.hacker or step.system)]
    return max(reversed(rolled_), key=lambda step: step.by is Vantage.HACKER, default=None)


def _outcome(step: Step) -> str:
    return "done" if step.won else "fails"


def _step(step: Step, *, in_full: bool) -> Iterator[str]:
    if step.move:
        side = "Defense · " * (step.by is Vantage.DEFENDER)
        yield f"{'✓' if step.won else '✗'} {side}**{step.move}**: {_outcome(step)}"
    own, other = step.hacker, step.system
    if step.by is Vantage.DEFENDER:
        own, other = other, own
    if own and step.move:
        yield _roll(own)
        yield sum_of(own.target) * (in_full and bool(own.target.modifiers or own.target.remarks))
    if other:
        yield f"{whose(other.target)}: {_roll(other)}"
    yield from (
        f"{'⚠ ' * (not step.move and at == 0)}{_finding(finding)}"
        for at, finding in enumerate(step.findings)
    )
    if own and not step.move:
        yield f"The hacker's roll: {_roll(own)}"


def _roll(result: TestResult) -> str:
    if result.target.concealed:
        return result.grade.label
    flip = f"{result.rolled:02} flipped to " * (result.rolled != result.roll)
    spent = f" (1 {result.spent.pool.label})" if result.spent else ""
    dice = f"{flip}{result.roll:02} against {number(result.target.value)}"
    return f"{dice}, {result.grade.label}{spent}"


def _finding(finding: Finding) -> str:
    return f"{finding.text} ({rolled(finding.roll)})" if finding.roll else finding.text
