"""Cards for the Swarm."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import names, pool
from rules.engine.refusal import counted
from rules.psi.swarm import Member, SwarmShown


@render.register
def swarm_shown(event: SwarmShown) -> Card:
    if event.made:
        title = f"Swarm link: {names(event.made)} are linked"
    elif event.cause:
        title = f"{names(event.broken)} drops out of the Swarm: {event.cause}"
    elif event.broken:
        title = f"Swarm link broken: {names(event.broken)}"
    elif len(event.members) == 1:
        title = f"{event.members[0].who.name} is linked to nobody"
    else:
        title = f"The Swarm: {counted(len(event.members), 'mind')} linked"
    footer = "Telepathy reaches everyone linked. Swarm Aid counts direct links, up to +3."
    return Card(title, (), map(_member, event.members), Tone.PSI, footer)


def _member(member: Member) -> Field:
    aid = "No Swarm Aid" if member.aid is None else f"Swarm Aid **+{member.aid}** Flex"
    lines = [
        f"Direct: {names(member.direct)}" if member.direct else "No links",
        f"Through others: {names(member.relayed)}" if member.relayed else "",
        f"{aid} · {pool(member.flex)}",
    ]
    return Field(member.who.name, lines)
