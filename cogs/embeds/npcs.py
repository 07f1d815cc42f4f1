"""Cards for new NPCs, and how a group is named."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from cogs.embeds.cards import Card, Field, render
from cogs.embeds.wording import dotted
from rules.cast.sheet import Rating
from rules.characters.terms import Pool
from rules.engine.people import Who
from rules.engine.refusal import listed
from rules.npcs.groups import group_of
from rules.npcs.mustering import Mustered

_SHORTEST_RUN = 3


def roll_call(characters: Iterable[Who]) -> str:
    return listed(in_runs(characters))


def in_runs(characters: Iterable[Who]) -> list[str]:
    """Their names, with a range of numbers for a run of one group."""

    def run_of(entry: tuple[int, Who]) -> tuple[str, int]:
        at, who = entry
        group = group_of(who.name)
        return (group, int(who.name.removeprefix(group)) - at) if group != who.name else ("", at)

    said = []
    for _, run in groupby(enumerate(characters), run_of):
        names = [who.name for _, who in run]
        said += [f"{names[0]}–{names[-1].split()[-1]}"] if len(names) >= _SHORTEST_RUN else names
    return said


@render.register
def mustered(event: Mustered) -> Card:
    sheet, (first, *others) = event.sheet, event.members
    kind = "hidden NPC" if first.alias else "NPC"
    if others:
        title = f"{group_of(first.name)}: {len(event.members)} new {kind}s"
    else:
        title = f"{first.name}: a new {kind}"
    if first.alias:
        seen = f"Acts in public as “{first.alias}”, with no numbers, until /npc reveal."
    else:
        seen = "Players see the name and public rolls, but not the sheet."
    body, mind = sheet.sleeve and sheet.sleeve.health, sheet.mind
    stats = [
        f"{sheet.sleeve.model} ({sheet.sleeve.category})" if sheet.sleeve else "No morph",
        f"WT {body.threshold or 'none'} · DUR **{body.capacity}** · DR {body.limit}"
        if body
        else "",
        "No Lucidity: takes no stress"
        if event.mindless
        else f"TT {mind.threshold} · LUC **{mind.capacity}** · IR {mind.limit}",
        f"Initiative **{sheet.initiative}**",
        dotted(
            f"{gauge.pool.label} **{gauge.rating}**"
            + (", shared" if others and gauge.pool is Pool.THREAT else "")
            for gauge in sheet.pools
            if gauge.rating
        ),
    ]
    fields = [
        Field("Stats", stats),
        Field("Skills", [_skills(sheet.skills)]),
        Field("Gear", [dotted(sheet.gear)]),
        Field("Notes", event.notes),
    ]
    return Card(title, [roll_call(event.members) if others else "", seen], fields)


def _skills(skills: tuple[Rating, ...]) -> str:
    """The rating that most skills share, if there is one, is said once."""
    counts = Counter(skill.base for skill in skills)
    usual = next((rating for rating, n in counts.items() if 2 * n > len(skills) > 2), None)
    apart = [f"{skill.name} **{skill.base}**" for skill in skills if skill.base != usual]
    if usual is None:
        return dotted(apart)
    return dotted([*apart, f"{'other ' if apart else ''}common skills **{usual}**".capitalize()])
