"""Cards for a player's panel, the GM's screen, and the pages by subject that they share."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.party import status_lines, wait_line
from cogs.embeds.wording import dotted, in_runs, names, pool
from rules.core.base.durations import DAY, HOUR, clock_face, spoken
from rules.core.base.refusal import counted
from rules.table.panels.directory import DepartmentShown
from rules.table.panels.me import MeShown
from rules.table.panels.screen import ScreenShown
from rules.table.party.status import Status

_NPCS_NAMED = 12
_EFFECTS_NAMED = 3


@render.register
def me_shown(event: MeShown) -> Card:
    status = event.status
    lines = [
        *status_lines(status),
        dotted([_backup(event.backup_age), f"Rez **{event.rez}**" if event.rez else ""]),
        f"Forks out: {names(event.forks)}" if event.forks else "",
        f"**{counted(event.waits, 'question')}** waiting" if event.waits else "",
    ]
    is_gone = any(track and track.is_gone for track in (status.body, status.mind))
    tone = Tone.GRAVE if is_gone else Tone.WAITING if event.waits else Tone.NEUTRAL
    return Card(dotted([status.who.name, status.model or "no morph"]), lines, tone=tone)


@render.register
def screen_shown(event: ScreenShown) -> Card:
    waits = [*map(wait_line, event.waits), *_more(event.more_waits)]
    party = [*map(_in_brief, event.party), *_more(event.more_members)]
    npcs = in_runs(event.npcs)
    fields = [
        Field("Clock", [clock_face(event.now)]),
        Field("Waiting", waits),
        Field("Party", party or ["Nobody yet. Each player starts with `/me`."]),
        Field("NPCs", [dotted([*npcs[:_NPCS_NAMED], *_more(len(npcs[_NPCS_NAMED:]))])]),
    ]
    return Card("GM screen", (), fields)


@render.register
def department_shown(event: DepartmentShown) -> Card:
    fields = [Field(heading, [dotted(aims)]) for heading, aims in event.sections.items()]
    return Card(dotted([event.whose, event.name]), (), fields, Tone.QUIET)


def _backup(age: int | None) -> str:
    if age is None:
        return "No backup"
    rounded = age - age % (DAY if age >= DAY else HOUR)
    return f"Backup {spoken(rounded)} old" if rounded else "Fresh backup"


def _in_brief(status: Status) -> str:
    body, mind = status.body, status.mind
    parts = [f"**{status.who.name}**"]
    if body and body.is_gone:
        parts.append("**dead**")
    elif body:
        parts += [f"Damage {body.points}/{body.capacity}"] * bool(body.points)
        parts += [counted(body.injuries, "wound")] * bool(body.injuries)
    elif not status.model:
        parts.append("no morph")
    if mind:
        parts += [f"Stress {mind.points}/{mind.capacity}"] * bool(mind.points)
        parts += [counted(mind.injuries, "trauma")] * bool(mind.injuries)
    parts += (pool(gauge) for gauge in status.pools if gauge.left < gauge.rating)
    parts += (effect.name for effect in status.ongoing[:_EFFECTS_NAMED])
    return dotted(parts if parts[1:] else [*parts, "fresh"])


def _more(count: int) -> list[str]:
    return [f"and {count} more"] if count else []
