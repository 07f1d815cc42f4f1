"""Cards for morphs: resleeving, what a character has, and the work of the shop."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.losses import lost_field
from cogs.embeds.wording import (
    changed,
    dotted,
    graded_lines,
    in_rows,
    number,
    pool,
    signed,
    sum_of,
    whose,
)
from rules.core.base.arithmetic import divide
from rules.core.base.durations import DAY, MONTH, WEEK, spoken
from rules.core.base.refusal import counted
from rules.identity.morphs.allowance import Grounds, MorphPoints
from rules.identity.morphs.holdings import MorphsListed
from rules.identity.morphs.jobs import JobStarted, StageShown
from rules.identity.morphs.making import MakingOffered
from rules.identity.morphs.modifying import ModificationOffered
from rules.identity.morphs.resleeving import Fate, Resleeved, ResleevePlan, ResleevingOffered
from rules.identity.morphs.resleeving_tests import PENALTY, Integrated
from rules.identity.morphs.specs import Specs
from rules.play.checks.grading import chance

STILLS_PSI = "⚠ Psi will not work in this morph: it needs a biological brain."
_GOES_HOME = "⚠ This morph is at home: waking in it ends the egocast."
_FATES = {
    Fate.STORED: "is in storage",
    Fate.LEFT: "is left behind",
    Fate.DEAD: "is dead",
    Fate.SHARED: "stays with its other egos",
}


def health_line(morph: Specs) -> str:
    threshold = morph.wound_threshold or "none"
    return f"DUR **{morph.durability}** · WT {threshold} · DR {morph.death_rating}"


def spec_lines(morph: Specs) -> list[str]:
    pools = dotted(f"{kind.label} **{points}**" for kind, points in morph.pools.items())
    return [health_line(morph), pools or "No pools", _harm(morph)]


def stock_lines(morph: Specs) -> list[str]:
    armor = morph.frame_armor
    frame = f"Frame armor {armor.energy}/{armor.kinetic}" if armor else ""
    return [dotted([*morph.movement, frame]), dotted(morph.stock)]


def forecast_lines(move: ResleevePlan) -> list[str]:
    tests, waking = move.tests, move.waking
    integration = "no test" if tests.integration is None else _odds(tests.integration)
    return [
        waking.label,
        f"Integration: {integration}",
        f"Stress: {_odds(tests.stress)}, SV {waking.stress.notation}",
        STILLS_PSI * move.stills_psi,
        _GOES_HOME * move.goes_home,
    ]


def allowance_of(due: MorphPoints) -> str:
    grounds = {
        Grounds.MISSION: "for the mission",
        Grounds.DEATH: "after a death",
        Grounds.REPLACEMENT: f"for the lost {due.replaces and due.replaces.model}",
        Grounds.RULING: "set by the GM",
    }
    return f"{due.points} MP {grounds[due.grounds]}"


def _span(seconds: int) -> str:
    """Word a time in the one unit that a recipe counts in, and otherwise to the nearest day."""
    for size, unit in ((MONTH, "month"), (WEEK, "week")):
        if seconds % size == 0:
            return counted(seconds // size, unit)
    return counted(divide(seconds, DAY), "day")


def _odds(target: int) -> str:
    return f"**{number(target)}** ({chance(target)}%)"


def _harm(morph: Specs) -> str:
    if morph.is_dead:
        return "**Dead**"
    damage = f"Damage **{morph.damage}**" if morph.damage else ""
    return dotted([damage, counted(morph.wounds, "wound") if morph.wounds else ""])


@render.register
def resleeving_offered(event: ResleevingOffered) -> Card:
    morph = event.morph
    return Card(
        f"Resleeve {event.who.name} into the {morph.model}?",
        [*spec_lines(morph), dotted(morph.added)],
        [lost_field(event.move.lost), Field("Resleeving", forecast_lines(event.move))],
        Tone.WAITING,
        "Only ego Flex can be spent on these tests.",
    )


@render.register
def resleeved(event: Resleeved) -> Card:
    lines = [
        event.woke,
        health_line(event.morph),
        *in_rows((pool(gauge) for gauge in event.pools if gauge.rating), 2),
        _harm(event.morph),
        dotted(event.morph.added),
        f"The old {event.old} {_FATES[event.fate]}." if event.fate else "",
        "Psi is dormant: it needs a biological brain." if event.psi_dormant else "",
    ]
    reverted = Field("As the backup has it", [changed(change) for change in event.reverted])
    title = f"{event.who.name} wakes in the {event.morph.model}"
    return Card(title, lines, [reverted], Tone.GOOD)


@render.register
def integrated(event: Integrated) -> Card:
    penalty = f"{signed(PENALTY)} to everything for {counted(event.days, 'day')}"
    title = f"{whose(event.test.target)}: {penalty if event.days else 'at home in the morph'}"
    return Card(title, graded_lines(event.test), tone=Tone.BAD if event.days else Tone.GOOD)


@render.register
def morphs_listed(event: MorphsListed) -> Card:
    held = [(event.worn, "worn")] if event.worn else []
    held += ((morph, "stored") for morph in event.stored)
    fields = [Field(f"{m.model} ({where})", [*spec_lines(m), dotted(m.added)]) for m, where in held]
    fields.append(Field("Under way", [f"{j.label}: {spoken(j.left)} to go" for j in event.jobs]))
    due = f"Next acquisition: {allowance_of(event.due)}"
    return Card(f"{event.who.name}'s morphs", [due], fields)


@render.register
def modification_offered(event: ModificationOffered) -> Card:
    lines = [
        f"{event.complexity.title()} complexity: **{spoken(event.stage.timeframe)}**",
        "" if event.removes else "The ware itself is acquired separately.",
        "⚠ **Restricted ware:** only a black-market shop will fit it." if event.restricted else "",
    ]
    fields = [
        Field("Do it yourself", [*_stage(event.stage), f"Needs {event.gear}."]),
        Field("Or hire a service", ["For rep or Resources. It has the gear, and takes no test."]),
    ]
    return Card(f"{event.who.name} · {event.label}?", lines, fields, Tone.WAITING)


@render.register
def making_offered(event: MakingOffered) -> Card:
    longest = max(stage.timeframe for stage in event.stages)
    lines = [
        f"Takes **{_span(longest)}**" + (", with both tests run at once" * (len(event.stages) > 1)),
        f"Needs {event.gear}.",
        f"No blueprints: **{event.slowdown} times** as long."
        if event.slowdown > 1
        else "Needs the blueprints or genetics.",
    ]
    fields = [
        Field(
            f"{stage.target.title} · {_span(stage.timeframe)}",
            [
                *_stage(stage),
                f"Full attention for {_span(divide(stage.timeframe * event.attention, 100))}"
                f" ({event.attention}%)",
            ],
        )
        for stage in event.stages
    ]
    footer = "Accelerated VR shortens none of this."
    return Card(f"{event.who.name} · {event.label}?", lines, fields, Tone.WAITING, footer)


def _stage(stage: StageShown) -> list[str]:
    target = stage.target
    worker = target.who.name if target.who else ""
    return [f"{worker} rolls against {_odds(target.value)}", sum_of(target)]


@render.register
def job_started(event: JobStarted) -> Card:
    return Card(
        f"{event.who.name} · {event.label}: under way",
        [f"Done in **{spoken(event.left)}**, by the game clock."],
        tone=Tone.GOOD,
    )
