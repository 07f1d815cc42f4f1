"""Cards for a fight: the tracker, and the calls that go with it."""

from collections.abc import Sequence
from itertools import groupby

from cogs.embeds.cards import Card, Tone, cards_of, render
from cogs.embeds.wording import dotted, in_runs, number, roll_call, signed, term
from rules.core.base.durations import TURN, spoken
from rules.core.base.people import Who
from rules.core.base.refusal import counted
from rules.core.characters.tracks import Track
from rules.table.initiative.ambush import AmbushLaid
from rules.table.initiative.fight import AMBUSH_ROUND, Slot
from rules.table.initiative.joining import Entrant, JoinedFight, LeftFight
from rules.table.initiative.order import ALERTED
from rules.table.initiative.rungs import OrderShown, Rung, TurnStatus
from rules.table.initiative.tracker import FightOver
from rules.table.initiative.turn_card import TurnBegun
from rules.table.initiative.unfinished import StillOpen

_MARKS = {TurnStatus.OVER: "✓", TurnStatus.NOW: "▶", TurnStatus.COMING: "○", TurnStatus.IDLE: "–"}
_SLOTS = {Slot.AMBUSH: "free action", Slot.FIRST: "first", Slot.EXTRA: "extra action"}
_ALLOWS = {
    Slot.AMBUSH: "One free action. The surprised can't defend.",
    Slot.FIRST: "Acting first this round.",
    Slot.EXTRA: "One complex action, or two quick ones.",
}
_NAMED_IN_A_TITLE = 3


@render.register
def order_shown(event: OrderShown) -> Card:
    lines = [_rung(rung) for rung in event.rungs]
    if not event.begun:
        advice = "Press **Join** to roll 1d6 + Initiative. The GM begins when all are in."
        return Card("Initiative: who is in?", [*lines, advice], tone=Tone.WAITING)
    acting = [who for rung in event.rungs if rung.progress is TurnStatus.NOW for who in rung.who]
    title = f"Initiative · {_round(event.round)}: {_few(acting) or 'nobody'} to act"
    legend = "Damage/Durability" + " · ⏳ is being waited on" * any(r.awaited for r in event.rungs)
    return Card(title, lines, footer=legend)


def _rung(rung: Rung) -> str:
    count = "?" if rung.count is None else number(rung.count)
    who = f"**{roll_call(rung.who)}**" if rung.progress is TurnStatus.NOW else roll_call(rung.who)
    slot = [_SLOTS.get(rung.slot, ""), "mental or mesh" if rung.mental else ""]
    notes = ", ".join(filter(None, [*slot, *rung.notes, *rung.bearing.conditions]))
    health = ", ".join(_health(track, rung) for track in rung.damage) or rung.bearing.state
    place = f"{_MARKS[rung.progress]} `{count:>2}` {who}" + " ⏳" * rung.awaited
    return dotted([place, health, notes and f"*{notes}*"])


def _health(track: Track, rung: Rung) -> str:
    wounds = counted(track.injuries, "wound") if track.injuries else ""
    fate = "dead" if track.is_gone else "down" if track.is_down else ""
    said = fate if fate and rung.is_npc else wounds
    return f"{track.points}/{track.capacity}" + f" ({said})" * bool(said)


@render.register
def turn_begun(event: TurnBegun) -> Card:
    if not event.who:
        return Card(f"{_round(event.round)}: nobody can act", tone=Tone.QUIET)
    what = _SLOTS[event.slot] if event.slot in (Slot.AMBUSH, Slot.EXTRA) else "turn"
    lines = [
        f"Delaying: {roll_call(event.delayed)}. **Act now** on the tracker takes the held action."
        if event.delayed
        else "",
        "Taking the held action, and keeping this place." if event.cut_in else "",
        _ALLOWS.get(event.slot, ""),
        "Mental and mesh actions only." if event.mental else "",
        *event.hindrances,
        f"Next: {_few(event.then)}" if event.then else "",
    ]
    whose = f"the {what} of {_few(event.who)}" if event.who[1:] else f"{_few(event.who)}'s {what}"
    return Card(f"{_round(event.round)}: {whose}", lines)


@render.register
def still_open(event: StillOpen) -> Card:
    lines = [f"⏳ {cards_of(question)[0].title}" for question in event.questions]
    if not lines:
        return Card("Nothing is open any more", tone=Tone.QUIET)
    return Card(f"Still open as the {event.ending} ends", lines, tone=Tone.WAITING)


@render.register
def joined_fight(event: JoinedFight) -> Card:
    first, *others = event.entrants
    if not others:
        on = f" on {_count(first)}" if first.parts else ""
        return Card(f"{first.who.name} joins the fight{on}", [_working(first)])
    lines = []
    for _, alike in groupby(event.entrants, lambda entrant: entrant.parts):
        entrants = list(alike)
        who, one = roll_call(entrant.who for entrant in entrants), entrants[0]
        lines.append(f"{who} on **{_count(one)}**: {_working(one)}" if one.parts else who)
    return Card(f"{len(event.entrants)} join the fight", lines)


def _count(entrant: Entrant) -> str:
    return number(sum(part.value for part in entrant.parts))


def _working(entrant: Entrant) -> str:
    if not entrant.parts:
        return ""
    die, *rest = entrant.parts
    thrown = f"{die.name} = {die.value}" + ("" if entrant.roll else " (rolled earlier)")
    return dotted([thrown, *map(term, rest)])


@render.register
def left_fight(event: LeftFight) -> Card:
    leave = "leave" if event.who[1:] else "leaves"
    return Card(f"{_few(event.who)} {leave} the fight", tone=Tone.QUIET)


@render.register
def ambush_laid(event: AmbushLaid) -> Card:
    if not event.attackers:
        title = "There is no ambush" if event.sprung else "Who lies in ambush?"
        return Card(title, tone=Tone.QUIET)
    lines = [
        f"**Noticed it** ({signed(ALERTED)} initiative): {roll_call(event.alerted)}"
        if event.alerted
        else "",
        f"**Surprised** (no defense against one free action): {roll_call(event.surprised)}"
        if event.surprised
        else "",
    ]
    by = _few(event.attackers)
    if event.sprung:
        return Card(f"Ambush by {by}", lines, tone=Tone.BAD)
    return Card(f"Ambush by {by}?", lines, tone=Tone.WAITING, footer="Nobody else sees this yet.")


@render.register
def fight_over(event: FightOver) -> Card:
    lasted = f"It took {counted(event.rounds, 'round')}: {spoken(event.rounds * TURN)}."
    return Card("The fight is over", [lasted if event.rounds else ""], tone=Tone.QUIET)


def _round(round_: int) -> str:
    return "Ambush" if round_ == AMBUSH_ROUND else f"Round {round_}"


def _few(who: Sequence[Who]) -> str:
    if len(in_runs(who)) <= _NAMED_IN_A_TITLE:
        return roll_call(who)
    return f"{who[0].name} and {len(who) - 1} others"
