"""Cards for a character's sheet, and for the list of characters."""

from cogs.embeds.cards import Card, Field, render
from cogs.embeds.health import track_lines
from cogs.embeds.table import ongoing_line
from cogs.embeds.wording import dotted, in_rows, number, player_of, pool, signed
from rules.core.base.durations import spoken
from rules.core.characters.terms import ForkKind
from rules.play.health.stress import HARDENS_AT
from rules.play.roster.finding import NO_CHARACTER
from rules.play.sheets.membership import Cast
from rules.play.sheets.sheet import Infection, Origin, Rating, Sheet


@render.register
def sheet(event: Sheet) -> list[Card]:
    pages = [_overview(event), _skills(event), _ego(event), _morph(event)]
    if event.gear or event.notes:
        fields = [Field("Gear", [dotted(event.gear)]), Field("Notes", event.notes.splitlines())]
        pages.append(Card(f"{event.who.name} · Gear and notes", (), fields, tab="Gear"))
    return pages


def origin_line(origin: Origin) -> str:
    return f"{origin.kind.title()} fork of {origin.parent}, {spoken(origin.apart)} apart"


def _overview(event: Sheet) -> Card:
    sleeve, mind = event.sleeve, event.mind
    origins = [origin_line(origin) for origin in event.origins]
    if not origins and event.kind is not ForkKind.ALPHA:
        origins = [f"{event.kind.title()} fork"]
    heading = dotted(
        [
            f"{sleeve.model} ({sleeve.category})" if sleeve else "No morph",
            f"played by {event.owner.name}" if event.owner else "NPC",
            "in storage" if event.stored else "",
        ]
    )
    scores = [f"{aptitude.name} **{score}**" for aptitude, score in event.aptitudes.items()]
    initiative = _now(event.initiative, event.current_initiative)
    infection = f"Infection **{event.infection.rating}**" if event.infection else ""
    limits = f"TT {mind.threshold} · LUC {mind.capacity} · IR {mind.limit}"
    state = "**Lost**" if mind.is_gone else ""
    stress = [*track_lines("Stress", "Traumas", mind), limits, state]
    fields = [
        Field("Pools", in_rows(map(pool, event.pools), 2)),
        Field("Mind", ["No Lucidity: takes no stress"] if event.mindless else stress, inline=True),
    ]
    if sleeve:
        body = sleeve.health
        limits = f"WT {body.threshold or 'none'} · DUR {body.capacity} · DR {body.limit}"
        state = "**Dead**" if body.is_gone else "**Out of action**" if body.is_down else ""
        fields.append(
            Field("Body", [*track_lines("Damage", "Wounds", body), limits, state], inline=True)
        )
    fields.append(Field("Effects", map(ongoing_line, event.ongoing)))
    topics = dict.fromkeys(remark.heading for remark in event.remarks)
    fields += (Field(t, [r.text for r in event.remarks if r.heading == t]) for t in topics)
    fields.append(Field("Quirks", event.quirks))
    lines = [
        heading,
        *origins,
        *in_rows(scores),
        dotted([f"Initiative {initiative}", infection]),
    ]
    return Card(event.who.name, lines, fields, tab="Overview")


def _skills(event: Sheet) -> Card:
    know = [skill for skill in event.skills if skill.name.startswith("Know")]
    fields = [
        Field(
            "Active", [_rating(skill) for skill in event.skills if skill not in know], inline=True
        ),
        Field("Know", [_rating(skill).removeprefix("Know: ") for skill in know], inline=True),
        Field(
            "Aptitude checks",
            in_rows([_rating(check).replace(" Check", "") for check in event.checks]),
        ),
    ]
    modified = any(r.base != r.target for r in (*event.skills, *event.checks))
    footer = "After an arrow: with ware, traits, wounds and effects." if modified else ""
    return Card(f"{event.who.name} · Skills", (), fields, footer=footer, tab="Skills")


def _ego(event: Sheet) -> Card:
    rez = f"Rez debt **{-event.rez}**" if event.rez < 0 else f"Rez **{event.rez}**"
    losses = [
        f"{loss.of}: {loss.loss.name.lower()}, {signed(loss.loss.recall)} to recall"
        for loss in event.memory_losses
    ]
    fields = [
        Field("Rep", in_rows([f"{network} **{n}**" for network, n in event.rep.items()])),
        Field("Ego traits", [dotted(event.traits)]),
        Field("Psi", _psi(event.infection) if event.infection else ()),
        Field("Memory loss", losses),
        Field(
            "Hardening",
            [f"{kind.title()}: {n} of {HARDENS_AT}" for kind, n in event.hardening.items()],
        ),
        Field("Motivations", [dotted(event.motivations)]),
        Field("Languages", [dotted(event.languages)]),
    ]
    profile = dotted(f"{key.capitalize()}: {value}" for key, value in event.profile.items())
    return Card(
        f"{event.who.name} · Ego",
        [profile, f"Ego Flex **{event.ego_flex}** · {rez}"],
        fields,
        tab="Ego",
    )


def _psi(infection: Infection) -> list[str]:
    return [
        dotted(
            [f"Psi {infection.level}", infection.strain, f"Infection Rating **{infection.rating}**"]
        ),
        dotted(infection.sleights),
        "" if infection.works else "Dormant: psi needs the Psi trait and a biological brain.",
    ]


def _morph(event: Sheet) -> Card:
    title = f"{event.who.name} · Morph"
    if (sleeve := event.sleeve) is None:
        return Card(title, ["No morph. Give them one with /character set."], tab="Morph")
    fields = [Field("Ware", [dotted(sleeve.ware)]), Field("Morph traits", [dotted(sleeve.traits)])]
    return Card(
        title,
        [f"**{sleeve.model}** ({sleeve.category})", dotted(sleeve.movement)],
        fields,
        tab="Morph",
    )


def _rating(rating: Rating) -> str:
    specialization = f" ({rating.specialization})" if rating.specialization else ""
    return f"{rating.name}{specialization} {_now(rating.base, rating.target)}"


def _now(base: int, current: int) -> str:
    return f"**{base}**" if base == current else f"{base} → **{number(current)}**"


@render.register
def cast(event: Cast) -> Card:
    lines = [
        dotted(
            [
                f"**{line.who.name}**",
                player_of(line.who, line.owner),
                "in storage" if line.stored else "",
                "your active character" if line.active else "",
            ]
        )
        for line in event.lines
    ]
    return Card("Characters", lines or [NO_CHARACTER])
