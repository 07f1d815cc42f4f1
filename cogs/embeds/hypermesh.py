"""Cards for the hypermesh."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import dotted, names, pool
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted, listed
from rules.identity.group_minds.borrowing import NPC_SKILL, LoansShown
from rules.identity.group_minds.hypermesh import LinkChanged
from rules.identity.group_minds.mesh_status import MeshShown, Mind, Peer
from rules.identity.group_minds.meshes import Presence

_VERBS = {
    Presence.LINKED: "joins",
    Presence.AWAY: "leaves",
    Presence.CUT_OFF: "is cut off from",
    Presence.DEAD: "drops out of",
}
_BORROWING = "Borrow a skill for 1 Insight with the spend option of /test or /attack."


@render.register
def link_changed(event: LinkChanged) -> Card:
    title = f"{event.who.name} {_VERBS[event.presence]} the hypermesh {event.mesh}"
    if event.presence is Presence.LINKED:
        return Card(title, _gains(event), tone=Tone.GOOD, footer=_BORROWING)
    return Card(title, _losses(event), tone=Tone.BAD if event.dependent else Tone.QUIET)


def _gains(event: LinkChanged) -> Iterator[str]:
    yield f"Linked with {_peers(event.others)}." if event.others else ""
    yield f"+1 while linked: {pool(event.after, event.before)}"
    if event.forks:
        yield f"In sync with {_peers(event.forks)}: no divergence."
    if event.relieved:
        yield "Withdrawal and its −10 end."
    if event.solitary:
        yield "**Dependent**: alone in it, they are as good as cut off until another mind links."


def _losses(event: LinkChanged) -> Iterator[str]:
    yield f"Cause: {event.cause}." if event.cause else ""
    yield f"The +1 ends: {pool(event.after, event.before)}"
    yield "No more shared skills or personality bleed."
    if event.forks:
        yield f"Out of sync with {_peers(event.forks)}: divergence runs from now."
    if event.dependent and event.presence is not Presence.DEAD:
        yield "**Dependent**: −10 to all actions after 2 hours, and a WIL Check after a day."


@render.register
def mesh_shown(event: MeshShown) -> Card:
    linked = sum(mind.presence is Presence.LINKED for mind in event.minds)
    title = f"Hypermesh {event.name}: {counted(linked, 'mind') if linked else 'nobody'} linked"
    lines = [
        "Secret: known to the GMs and its members." if event.secret else "",
        _barred(event.barred),
    ]
    fields = [Field(mind.who.name, _mind(mind)) for mind in event.minds]
    footer = "While linked: +1 Insight, shared skills and no lies. −30 to identify one by Kinesics."
    return Card(title, lines, fields, footer=footer)


def _mind(mind: Mind) -> list[str]:
    linked = mind.presence is Presence.LINKED
    lasted = f" for {spoken(mind.lasted)}" if mind.lasted else ""
    return [
        dotted([f"{mind.presence.capitalize()}{lasted}", "dependent" if mind.dependent else ""]),
        "**Withdrawal**: −10 to all actions" if mind.in_withdrawal else "",
        f"SAV Check again in {spoken(mind.check_in)}" if mind.check_in else "",
        f"In sync with {_peers(mind.in_sync)}" if mind.in_sync else "",
        f"NPC: lends any skill at {NPC_SKILL}" if mind.is_npc and linked else "",
    ]


@render.register
def loans_shown(event: LoansShown) -> Card:
    lines = [f"{loan.skill} **{loan.total}** from {loan.lender}" for loan in event.loans]
    if event.any_skill:
        lines.append(f"Any {'other ' if lines else ''}skill at **{NPC_SKILL}**")
    return Card(
        f"What {event.who.name} can borrow in {event.mesh}",
        [*(lines or ["Nothing: nobody linked is better at any skill."]), _barred(event.barred)],
        [Field("To spend", [pool(event.insight)])],
        footer=_BORROWING,
    )


def _peers(peers: tuple[Peer, ...]) -> str:
    return names(peer.who for peer in peers)


def _barred(skills: tuple[str, ...]) -> str:
    return f"Not shared: {listed(skills)}" if skills else ""
