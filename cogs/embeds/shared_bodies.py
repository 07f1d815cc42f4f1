"""Cards for shared bodies."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.health import track_lines
from cogs.embeds.wording import dotted, number, pool
from rules.core.base.refusal import listed
from rules.core.characters.crew import FORE, Sharing
from rules.identity.group_minds.crew_status import BodyShown, CrewChange, Station
from rules.identity.group_minds.shared_bodies import Disembarked

_FOOTERS = {
    Sharing.CONTROLS: "Any ego may read from any function. /body assign passes one on.",
    Sharing.PERSONALITIES: "Only the one at the fore is open to psi. /body fore contests it.",
}


@render.register
def body_shown(event: BodyShown) -> Card:
    dead = event.health.is_gone
    lines = [
        f"{event.sharing} · {len(event.stations)} of {event.room} egos",
        "Nobody controls it now. /body leave takes an ego out." if dead else "",
    ]
    fields = [
        Field(_heading(station), [] if dead else _duties(station, event.sharing))
        for station in event.stations
    ]
    shared = [dotted(map(pool, event.pools)), *track_lines("Damage", "Wounds", event.health)]
    fields.append(Field("Shared by all", shared))
    if dead:
        return Card(_title(event), lines, fields, Tone.GRAVE)
    return Card(_title(event), lines, fields, footer=_FOOTERS[event.sharing])


def _title(event: BodyShown) -> str:
    everyone = listed(station.who.name for station in event.stations)
    if (news := event.news) is None:
        return f"In the {event.model}: {everyone}"
    return {
        CrewChange.BOARDED: f"{news.who.name} moves into the {event.model}",
        CrewChange.ASSIGNED: f"{news.who.name} takes {news.function}, to use from the next turn",
        CrewChange.CAME_FORWARD: f"{news.who.name} comes to the fore",
        CrewChange.PROMOTED: f"{news.who.name} is now the {event.model}'s primary",
        CrewChange.DIED: f"The {event.model} is dead, with {everyone} in it",
    }[news.move]


def _heading(station: Station) -> str:
    initiative = "" if station.initiative is None else f"Initiative {number(station.initiative)}"
    return dotted([station.who.name + (" (primary)" if station.primary else ""), initiative])


def _duties(station: Station, sharing: Sharing) -> list[str]:
    if sharing is Sharing.PERSONALITIES:
        return ["**At the fore**" if FORE in station.usable else "Mental and mesh actions only"]
    if not (station.usable or station.next_turn):
        return ["No function yet"]
    waiting = f"Next turn: **{dotted(station.next_turn)}**" if station.next_turn else ""
    return [dotted(station.usable), waiting]


@render.register
def disembarked(event: Disembarked) -> Card:
    lines = ["Its ware no longer has room for them." if event.crowded_out else ""]
    if event.released:
        lines.append(f"No longer holds: {listed(event.released)}.")
    if not event.in_play:
        lines.append("They have left play.")
    else:
        lines.append(f"Now in their {event.now_in}." if event.now_in else "Now without a morph.")
        lines.append(f"The {event.model}'s pools, damage and wounds are no longer theirs.")
    return Card(f"{event.who.name} is out of the shared {event.model}", lines, tone=Tone.QUIET)
