"""Cards for the GM's pages on the party and the NPCs, and for the GM's effects."""

from itertools import groupby

from cogs.embeds.cards import Card, Field, cards_of, render
from cogs.embeds.sheets import origin_line
from cogs.embeds.table import ongoing_line
from cogs.embeds.wording import dotted, names, pool, roll_call, signed
from rules.core.base.durations import clock_face, spoken
from rules.core.base.refusal import counted
from rules.core.characters.tracks import Track
from rules.play.checks.check import GM_MODIFIER
from rules.play.roster.groups import group_of
from rules.play.sheets.gm_effects import Imposed
from rules.table.party.status import NpcsShown, PartyShown, Status, Wait


@render.register
def party_shown(event: PartyShown) -> Card:
    waits = [wait_line(wait) for wait in event.waits]
    if event.more_waits:
        waits.append(f"And {event.more_waits} older.")
    fields = [
        *(_field([member]) for member in event.members),
        Field("In storage", [dotted(who.name for who in event.stored)]),
        Field("Waiting", waits),
    ]
    return Card(
        f"The party · {clock_face(event.now)}",
        [] if event.members else ["No player has a character yet."],
        fields,
        footer="/pending has the buttons for what is waiting." if waits else "",
    )


@render.register
def npcs_shown(event: NpcsShown) -> Card:
    lines = [] if event.npcs else ["None yet. /npc create makes one."]
    alike = groupby(event.npcs, lambda npc: (group_of(npc.who.name), npc.model, status_lines(npc)))
    return Card("NPCs", lines, [_field(list(npcs)) for _, npcs in alike])


@render.register
def imposed(event: Imposed) -> Card:
    effect = event.ongoing
    if effect.left:
        lasts = f"For {spoken(effect.left)}."
    else:
        lasts = "Until the next recharge." if effect.ends_at_recharge else "Until the GM ends it."
    lines = [
        *(f"**{signed(modifier.value)}** to {modifier.name}" for modifier in effect.effects),
        lasts,
        f"It is secret: a test shows it only as “{GM_MODIFIER}”." if event.secret else "",
        "Anything else that it does starts when it is revealed." if event.dormant else "",
        "Reveal, or `/gm reveal`, puts it on their sheet." if event.secret else "",
    ]
    return Card(f"{roll_call(event.bearers)}: {effect.name}", lines)


def _field(alike: list[Status]) -> Field:
    first = alike[0]
    player = first.owner.name if first.owner else ""
    who = roll_call(status.who for status in alike)
    return Field(dotted([who, first.model or "no morph", player]), status_lines(first))


def status_lines(status: Status) -> list[str]:
    who = status.who
    hidden = f"{'In view' if status.met else 'Hidden'} as “{who.alias}”" if who.alias else ""
    return [
        hidden,
        _track(status.body, "Damage", "wound", "out of action", "dead"),
        _track(status.mind, "Stress", "trauma", "at Lucidity", "lost"),
        dotted(map(pool, status.pools)),
        f"Infection **{status.infection}**" if status.infection else "",
        *map(ongoing_line, status.ongoing),
        *(dotted([origin_line(o), "secret" * o.secret]) for o in status.origins),
        *(
            f"{heading}: {dotted(remark.text for remark in remarks)}"
            for heading, remarks in groupby(status.remarks, lambda remark: remark.heading)
        ),
        f"Swarm: linked to {names(status.swarm_links)}" if status.swarm_links else "",
    ]


def _track(track: Track | None, points: str, injury: str, down: str, gone: str) -> str:
    if track is None:
        return ""
    state = gone if track.is_gone else down if track.is_down else ""
    return dotted(
        [
            f"{points} **{track.points}** of {track.capacity}",
            f"**{counted(track.injuries, injury)}**" if track.injuries else "",
            f"**{state}**" if state else "",
        ]
    )


def wait_line(wait: Wait) -> str:
    whom = wait.player.name if wait.player else "GM"
    what = cards_of(wait.question)[0].title.removesuffix(": waiting for the roll")
    return dotted([f"**{whom}**: {what}", "secret" * wait.secret])
