"""The tables that articles show, drawn from the data that the rules run on."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rules.core.base.durations import HOUR, MONTH, spoken
from rules.core.base.refusal import counted, listed
from rules.core.characters.ego import Loss
from rules.core.characters.terms import POOLS, Aptitude, StressKind
from rules.identity.forks.merge_table import ROWS
from rules.identity.forks.psychosurgery import Surgery
from rules.identity.morphs.availability import FAVOR_BONUS
from rules.identity.morphs.bill import FAVOR_POINTS
from rules.identity.morphs.making import RECIPES, RecipeStep
from rules.identity.morphs.modifying import TIMEFRAMES, TRADES
from rules.identity.morphs.ware import WARE_COSTS
from rules.identity.psi import ranges
from rules.identity.psi.pushes import Push
from rules.identity.psi.strains import STRAINS, SubStrain
from rules.play.checks.grading import ROLLS, grade
from rules.play.health.minds import CALM_NEEDED, Burden
from rules.play.health.rates import IMPLANTED, NATURAL, TREATMENTS, Rate
from rules.play.health.stress_values import SOURCES
from rules.play.health.treatment import THERAPY_HOURS
from rules.play.npcs.guides import GUIDES
from rules.play.pools.uses import USES
from rules.play.rep.favors import LIMITED, Favor
from rules.table.combat.circumstances import COVER, SIZES
from rules.table.combat.firing import Fire, Mode
from rules.table.reference.articles import Grid, signed


def grids() -> dict[str, Grid]:
    """Every table, by its title."""
    families = (_tests, _health, _combat, _rep, _forks, _morphs, _psi, _npcs)
    return {grid.title: grid for family in families for grid in family()}


def _grid(title: str, columns: str, rows: Iterable[Iterable[object]]) -> Grid:
    cells = tuple(tuple(map(str, row)) for row in rows)
    return Grid(title, tuple(columns.split(" | ")), cells)


def _tests() -> Iterator[Grid]:
    plain = (roll for roll in ROLLS if not grade(roll, roll).critical)
    bands = [list(band) for _, band in groupby(plain, lambda roll: grade(roll, roll))]
    yield _grid(
        "Rolls that are not doubles",
        "Roll | Made | Missed",
        (
            (f"{low:02}–{high}", grade(low, high).label, grade(low, 0).label)
            for low, *_, high in bands
        ),
    )
    yield _grid(
        "Aptitudes",
        "Aptitude | Pool",
        ((f"{a.full_name} ({a.name})", a.pool.label) for a in Aptitude),
    )
    yield _grid(
        "What else a point buys",
        "Pool | Uses",
        ((p.label, ", ".join(u.name for u in USES.values() if u.pool is p)) for p in POOLS),
    )


def _health() -> Iterator[Grid]:
    for kind in StressKind:
        by_value: dict[str, list[str]] = {}
        for value in (value for value in SOURCES.values() if value.kind is kind):
            by_value.setdefault(value.notation, []).append(value.source)
        rows = ((notation, "; ".join(sources)) for notation, sources in by_value.items())
        yield _grid(kind.capitalize(), "SV | Sources", rows)
    rates = (*reversed(NATURAL), *IMPLANTED, *TREATMENTS.values())
    yield _grid("Healing rates", "Source | Heals | Wound", map(_rate, rates))
    yield _grid(
        "Healing a mind",
        "Heals | Therapy | Calm",
        ((b.cure, f"{THERAPY_HOURS[b]} h", f"{CALM_NEEDED[b] // MONTH} mo") for b in Burden),
    )


def _rate(rate: Rate) -> tuple[str, ...]:
    return (
        f"{rate.name}, for {spoken(rate.lasts)}" if rate.lasts else rate.name,
        f"{rate.dice}d10/{spoken(rate.damage_every).removeprefix('1 ')}",
        spoken(rate.wound_every) if rate.wound_every else "never",
    )


def _combat() -> Iterator[Grid]:
    for title, columns, modifiers in (
        ("Size of the target", "Size | Modifier", SIZES),
        ("The target's cover", "Cover | Modifier", COVER),
    ):
        yield _grid(title, columns, ((n.capitalize(), signed(m)) for n, m in modifiers.items()))
    uses: dict[str, list[str]] = {}
    for fire in (mode.fire for mode in Mode):
        name = f"{fire.name} ({'/'.join(fire.printed)}, {counted(fire.shots, 'shot')})"
        uses.setdefault(name, []).append(_gain(fire))
    yield _grid("Modes", "Mode | Gives", ((name, listed(use, "or")) for name, use in uses.items()))


def _gain(fire: Fire) -> str:
    if fire.hit:
        return f"{signed(fire.hit)} to hit"
    if fire.d10:
        return f"+{fire.d10}d10 DV"
    return "a whole zone" if fire is Mode.SUPPRESSION.fire else counted(fire.targets, "target")


def _rep() -> Iterator[Grid]:
    def limits(favor: Favor) -> tuple[object, ...]:
        period = "a story arc" if favor is Favor.MAJOR else "a week"
        limited = (f"{favor.limit} {period}", favor.burn, f"{favor.timeframe // HOUR} h")
        return limited if favor in LIMITED else ("none", "", "")

    yield _grid(
        "Favors",
        "Favor | Modifier | Limit | Burn | Takes",
        ((favor.label, signed(favor.modifier), *limits(favor)) for favor in Favor),
    )


def _forks() -> Iterator[Grid]:
    yield _grid(
        "Time apart",
        "Time apart | Test | SV | Loss",
        (
            (
                row.span.capitalize(),
                signed(row.modifier),
                f"{row.failure}/{row.success or '0'}",
                row.loss.name.lower(),
            )
            for row in ROWS
        ),
    )
    yield _grid(
        "To recall what was lost",
        "Loss | COG Check",
        ((loss.name.title(), signed(loss.recall)) for loss in Loss if loss),
    )
    conditions = Surgery().menu()
    rows = ((option.label, option.detail) for option in conditions.options)
    yield _grid(conditions.label, "Condition | Effect", rows)


def _morphs() -> Iterator[Grid]:
    yield _grid(
        "Favors for Morph Points",
        "Favor | Gives",
        ((favor.label, f"{points} MP") for favor, points in FAVOR_POINTS.items()),
    )
    yield _grid(
        "Favors for Availability",
        "Favor | Bonus",
        ((favor.label, signed(bonus)) for favor, bonus in FAVOR_BONUS.items()),
    )
    yield _grid(
        "Ware by complexity",
        "Complexity | MP or GP | Installing",
        ((c.title(), WARE_COSTS[c], f"{time // HOUR} h") for c, time in TIMEFRAMES.items()),
    )
    yield _grid(
        "Who can modify a morph",
        "Morph | Takes",
        ((kind.label.title(), f"{t.skill}, and {t.gear}") for kind, t in TRADES.items()),
    )
    yield _grid(
        "Making a morph",
        "Morph | Tests | Needs",
        ((make.title(), listed(map(_step, r.steps)), r.gear) for make, r in RECIPES.items()),
    )


def _step(step: RecipeStep) -> str:
    return f"{step.skill} (MP + {step.extra} {'months' if step.unit == MONTH else 'weeks'})"


def _psi() -> Iterator[Grid]:
    point_blank, close = ranges.Band.POINT_BLANK, ranges.Band.CLOSE
    meters = {point_blank: ranges.POINT_BLANK_METERS, close: ranges.CLOSE_METERS}
    modifiers = {
        **{f"{b}, {meters[b]} m" if b in meters else b: n for b, n in ranges.BANDS.items()},
        f"Each further {ranges.STEP_METERS} m": ranges.STEP_PENALTY,
        "Cyberbrain": ranges.CYBERBRAIN,
        **{creature.value: n for creature, n in ranges.CREATURES.items()},
    }
    rows = ((name, signed(value)) for name, value in modifiers.items())
    yield _grid("Range and target", "Circumstance | Modifier", rows)
    yield _grid("Pushes", "Push | Effect", ((push.title(), push.label) for push in Push))
    for strain in STRAINS:
        yield _grid(f"{strain.name} influence", "d6 | Effect", _influences(strain))
        onset = strain.onset
        starts = {"Sleight": onset.gifts, "Trait": [trait.label for trait in onset.scars]}
        rows = ((what, listed(choices, "or")) for what, choices in starts.items())
        yield _grid(f"A new {strain.name} async", "Gains | One of", rows)


def _influences(strain: SubStrain) -> Iterator[tuple[str, str]]:
    for total, influence in enumerate(strain.table, 1):
        yield f"{total}{'+' * (total == len(strain.table))}", influence.label
    if strain.others:
        yield "GM's choice", ", ".join(other.detail for other in strain.others)


def _npcs() -> Iterator[Grid]:
    yield _grid(
        "Guides to an opponent",
        "Opponent | The book advises",
        ((guide.name.capitalize(), guide.ranges) for guide in GUIDES.values()),
    )
