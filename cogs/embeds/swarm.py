"""Cards for the Swarm."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.psi import ending_words
from cogs.embeds.wording import dotted, names, pool
from rules.core.base.refusal import counted, listed
from rules.identity.psi.active import Ending
from rules.identity.psi.swarm import Member, SwarmShown
from rules.identity.psi.swarm_power import SleightBorrowed
from rules.identity.psi.telepathy import Thought, ThoughtSent


@render.register
def swarm_shown(event: SwarmShown) -> Card:
    if event.made:
        title = f"Swarm: {names(event.made)} are linked"
    elif event.cause:
        drop = "drop" if event.broken[1:] else "drops"
        title = f"{names(event.broken)} {drop} out of the Swarm: {event.cause}"
    elif event.broken:
        title = f"Swarm link broken: {names(event.broken)}"
    elif len(event.members) == 1:
        title = f"{event.members[0].who.name} is linked to nobody"
    else:
        title = f"The Swarm: {counted(len(event.members), 'mind')} linked"
    secret = "Secret: known only to its players and the GMs." if event.secret else ""
    ended = Field("Ended", _endings(event.ended))
    footer = "Telepathy reaches everyone linked. Swarm Aid counts direct links, up to +3."
    return Card(title, [secret], [ended, *map(_member, event.members)], Tone.PSI, footer)


def _endings(ended: tuple[Ending, ...]) -> Iterator[str]:
    for who in dict.fromkeys(ending.who for ending in ended):
        yield f"{who.name}: {listed(ending_words(e) for e in ended if e.who == who)}"


def _member(member: Member) -> Field:
    aid = f"Swarm Aid **+{member.aid}**" if member.aid else ""
    lines = [
        f"Direct: {names(member.direct)}" if member.direct else "No links",
        f"Through others: {names(member.relayed)}" if member.relayed else "",
        dotted([aid, pool(member.flex)]) if member.flex else "",
        f"Borrowed: {listed(member.borrowed)}" if member.borrowed else "",
        f"In sync with {names(member.in_sync)}" if member.in_sync else "",
        f"Possessing {member.possessing.name}" if member.possessing else "",
    ]
    return Field(member.who.name, lines)


@render.register
def thought(event: Thought) -> Card:
    return Card(
        f"{event.sender.name} thinks to {names(event.receivers)}", [event.text], tone=Tone.PSI
    )


@render.register
def thought_sent(event: ThoughtSent) -> Card:
    line = "Those whom it reaches, and the GMs, can view it."
    return Card(f"{event.sender.name} sends a thought through the Swarm", [line], tone=Tone.QUIET)


@render.register
def sleight_borrowed(event: SleightBorrowed) -> Card:
    lines = [
        f"Spent a point: {pool(event.flex)}",
        "It is on now." if event.passive else "Use it with /psi use.",
        "The loan ends with the link.",
    ]
    title = f"{event.who.name} borrows {event.sleight} from {event.lender.name}"
    return Card(title, lines, tone=Tone.PSI)
