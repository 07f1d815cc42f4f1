"""The card for new NPCs."""

from collections import Counter

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import dotted, roll_call
from rules.core.characters.limits import MAX_LINE
from rules.core.characters.terms import Pool
from rules.play.npcs.mustering import Mustered
from rules.play.roster.groups import group_of
from rules.play.sheets.sheet import Rating
from rules.table.opposition.encounter_pages import EncounterShown
from rules.table.opposition.meeting import Briefing
from rules.table.opposition.pasting import BlockPreview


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


@render.register
def briefing(event: Briefing) -> Card:
    fields = [Field("Attacks", event.attacks), Field("Yours to run", event.rules)]
    return Card(f"Running {group_of(event.who.name)}", (), fields)


@render.register
def block_preview(event: BlockPreview) -> Card:
    lines = [dotted(f"{label} **{v}**" for label, v in line.items()) for line in event.understood]
    fields = [
        Field("Not given, so assumed", event.assumed),
        Field("Not understood, and left out", [words[:MAX_LINE] for words in event.unread]),
    ]
    return Card(
        f"{event.name}: is this right?", lines, fields, Tone.WAITING, "Nothing is saved yet"
    )


@render.register
def encounter_shown(event: EncounterShown) -> Card:
    fields = [
        Field(dotted([f"{foe.count} × {foe.name}", foe.level]), foe.attacks or ["Made anew"])
        for foe in event.foes
        if foe.count
    ]
    own = [foe.name for foe in event.foes if not foe.count]
    fields.append(Field("From the campaign", [dotted(own)]))
    if event.launched:
        return Card(f"{event.name} is launched", (), fields, Tone.GOOD)
    how = "Launch rolls them into this channel's fight, or starts one with the party."
    return Card(event.name, [how, "The new ones come in hidden." * event.hidden], fields)
