"""Who is linked to whom, in a swarm or a hypermesh."""

from collections import Counter

from cogs.pictures.drawing import Picture
from rules.core.base.refusal import counted, listed
from rules.identity.group_minds.mesh_status import MeshShown
from rules.identity.group_minds.meshes import Presence
from rules.identity.psi.swarm import SwarmShown


def of_swarm(swarm: SwarmShown) -> Picture:
    members = swarm.members
    place = {member.who: at for at, member in enumerate(members)}
    pairs = ((at, place.get(other, -1)) for at, m in enumerate(members) for other in m.direct)
    links = sorted({(at, other) for at, other in pairs if at < other})
    minds = [
        {"name": member.who.name, "note": f"Aid +{member.aid}" * bool(member.aid), "on": True}
        for member in members
    ]
    tally = f"{counted(len(members), 'mind')} · {counted(len(links), 'direct link')}"
    told = "; ".join(f"{members[a].who.name} with {members[b].who.name}" for a, b in links)
    facts = {"title": "The Swarm", "tally": tally, "minds": minds, "links": links, "hub": False}
    return Picture("links", facts, f"The Swarm as a web: {tally}. {told}".strip())


def of_mesh(mesh: MeshShown) -> Picture:
    minds = [
        {
            "name": mind.who.name,
            "note": "dependent" * mind.dependent if linked else mind.presence,
            "on": linked,
        }
        for mind in mesh.minds
        for linked in [mind.presence is Presence.LINKED]
    ]
    counts = Counter(mind.presence for mind in mesh.minds)
    tally = " · ".join(f"{counts[state]} {state}" for state in Presence if counts[state])
    told = listed(f"{mind.who.name} ({mind.presence})" for mind in mesh.minds)
    facts = {"title": mesh.name, "tally": tally, "minds": minds, "links": [], "hub": True}
    return Picture("links", facts, f"The hypermesh {mesh.name} as a wheel: {tally}. {told}.")
