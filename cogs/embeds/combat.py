"""Cards for attacks and armor."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.damage import injury_field, injury_summary, injury_tone
from cogs.embeds.rolls import side_field
from cogs.embeds.wording import (
    GM_CHOOSES,
    dotted,
    fitted,
    moved,
    names,
    number,
    roll_call,
    rolled,
    short_roll,
    signed,
    sum_of,
    whose,
)
from rules.core.base.arithmetic import half
from rules.core.base.people import Who
from rules.core.base.refusal import counted
from rules.core.characters.tracks import BodyState
from rules.core.gear.dv import Dv
from rules.identity.morphs.death import AFTER_DEATH
from rules.play.checks.check import TestResult
from rules.play.checks.grading import chance
from rules.table.combat.attack_panel import AttackPlanned
from rules.table.combat.attacks import AttackRolled, AttackVerdict, DefenseAsked, Struck, Wielded
from rules.table.combat.damage_values import Damage
from rules.table.combat.firing import Mode
from rules.table.combat.protection import Dressed


@render.register
def attack_planned(event: AttackPlanned) -> Card:
    shots = "" if event.shots is None else f"{counted(event.shots, 'shot')} left"
    advice = "Picking the target makes the attack."
    if not event.has_targets:
        advice = "Nobody else is in this fight. /attack takes any target."
    elif event.who[1:]:
        advice += " Several are shared out."
    verb = "attack" if event.who[1:] else "attacks"
    return Card(f"{roll_call(event.who)} {verb}", [dotted([event.weapon, shots]), advice])


@render.register
def attack_rolled(event: AttackRolled) -> list[Card]:
    result = event.result
    outcome = f"lands {event.scatter} m wide" if event.scatter else result.grade.label
    title = f"{event.by.who.name} attacks {names(event.targets)}".rstrip() + f": {outcome}"
    lines = [_attack_roll(event.by, result), *_flags(event.by, result)]
    return [
        Card(title, lines, tone=Tone.BAD if event.scatter else Tone.NEUTRAL),
        Card(title, [_weapon(event.by)], [side_field(result)], details=True),
    ]


@render.register
def defense_asked(event: DefenseAsked) -> list[Card]:
    target, attack = event.defense, event.result
    title = f"{event.by.who.name} attacks {event.at.name}: waiting for the defense"
    to_roll = "" if target.concealed else f"{target.base.name}, target **{number(target.value)}**"
    lines = [
        "" if event.is_shared else _attack_roll(event.by, attack),
        GM_CHOOSES if target.concealed else f"{to_roll}: {_needed(event)}",
        *(() if event.is_shared else _flags(event.by, attack)),
    ]
    fields = [side_field(attack), Field(f"{whose(target)}: to roll", [sum_of(target)])]
    return [
        Card(title, lines, tone=Tone.WAITING),
        Card(title, [_weapon(event.by)], fields, details=True),
    ]


def _needed(event: DefenseAsked) -> str:
    attack, target = event.result, event.defense.value
    if event.is_area:
        return f"a success ({chance(target)}%) halves the damage"
    if attack.target.concealed:
        return "needs to match the attack"
    if attack.grade.critical:
        return f"needs a critical of {attack.roll:02} or more"
    return "needs a critical" if attack.roll > target else f"needs {attack.roll:02} or more"


@render.register
def struck(event: Struck) -> list[Card]:
    attack, defense = event.result, event.defense
    rolls = [
        _attack_roll(event.by, attack) if attack else "",
        _defense_roll(event, defense) if defense else event.undefended,
    ]
    lines = [*fitted(rolls), *_harm(event), *_flags(event.by, attack), *event.notes]
    if event.deciding:
        title = f"{event.by.who.name} attacks {names(event.at)}: {event.verdict.label} so far"
        card = Card(title, [*lines, _waiting(event, event.deciding)], tone=Tone.WAITING)
    else:
        card = Card(_title(event), lines, tone=_tone(event))
    fields = [side_field(result) for result in (attack, defense) if result]
    fields.append(Field("Damage", _damage(event)))
    if event.injury and event.injury.points:
        fields.append(injury_field(event.injury))
    fumbled = attack is not None and attack.grade.is_critical_failure
    footer = "What a critical failure does is the GM's call." if fumbled else ""
    return [card, Card(card.title, [_weapon(event.by)], fields, card.tone, footer, details=True)]


def _attack_roll(by: Wielded, result: TestResult) -> str:
    mode = by.mode.fire.name.lower() if by.mode and by.mode is not Mode.SINGLE else ""
    return short_roll(", ".join(filter(None, [by.weapon, mode])) or "Attack", result)


def _defense_roll(event: Struck, defense: TestResult) -> str:
    if defense.target.concealed and defense.grade.success and event.verdict is AttackVerdict.HIT:
        return "Defense falls short"
    return short_roll(defense.target.base.name or "Defense", defense, can_fumble=False)


def _flags(by: Wielded, result: TestResult | None) -> list[str]:
    """What can't wait behind Details."""
    run_out = "The weapon is **empty**." if by.mode else "That was the **last one**."
    empty = [run_out] if result and by.shots_left == 0 else []
    return [*(result.target.remarks if result else ()), *empty]


def _harm(event: Struck) -> Iterator[str]:
    hit, stopped = event.injury, _stopped(event)
    value = f"DV {event.value}" + (f" − {stopped} armor" if stopped else "")
    wounds = toll.wounds if (toll := hit or event.toll) else 0
    parts = [value if hit or stopped else "", f"**{counted(wounds, 'wound')}**" if wounds else ""]
    if hit and hit.points:
        parts.append(f"Damage {moved(hit.before.points, hit.after.points)} of {hit.after.capacity}")
    if event.toll and event.toll.health is not BodyState.DOWN:
        parts.append(event.toll.health.capitalize())
    yield from fitted(parts)
    if hit and hit.bleeding:
        yield f"**Bleeding**: {hit.after.injuries} a turn, until stabilized."
    if hit and hit.after.is_gone and hit.is_played:
        yield AFTER_DEATH


def _stopped(event: Struck) -> int:
    armor = event.protection
    return 0 if armor is None else half(armor.rating) if armor.halved_by else armor.rating


def _tone(event: Struck) -> Tone:
    if event.verdict not in (AttackVerdict.HIT, AttackVerdict.GRAZED):
        return Tone.QUIET
    if event.injury and event.injury.points:
        return injury_tone(event.injury)
    if event.toll and event.toll.points != 0:
        return Tone.GRAVE if event.toll.wounds or event.toll.health is BodyState.DOWN else Tone.BAD
    return Tone.NEUTRAL


def _waiting(event: Struck, deciding: Who) -> str:
    if deciding.alias:
        return GM_CHOOSES
    is_ahead = deciding == event.by.who and event.verdict is AttackVerdict.HIT
    choice = "spend a point to hit harder" if is_ahead else "spend a point"
    return f"**{deciding.name}** may {choice}, or accept."


def _title(event: Struck) -> str:
    attacker, targets = event.by.who.name, names(event.at)
    if event.verdict is AttackVerdict.MISSED:
        return f"{attacker} misses {targets}".rstrip()
    if event.verdict is AttackVerdict.DEFENDED:
        return f"{targets} fends off {attacker}"
    verb = "grazes" if event.verdict is AttackVerdict.GRAZED else "hits"
    title = f"{attacker} {verb} {targets}" if targets else "If it is not defended"
    outcome = (
        injury_summary(event.injury, wounds=False)
        if event.injury
        else ", ".join(filter(None, _seen(event)))
    )
    return f"{title}: {outcome}" if outcome else title


def _seen(event: Struck) -> Iterator[str]:
    """What a hit did, for those who are not told the target's numbers."""
    toll = event.toll
    if toll and toll.points is not None:
        yield f"{toll.points or 'no'} damage"
    elif event.value is not None:
        yield f"DV {event.value}"
    if toll and toll.health is BodyState.DOWN:
        yield toll.health


def _damage(event: Struck) -> Iterator[str]:
    if event.damage:
        yield from _dice(event.damage)
    elif event.value is not None:
        yield f"DV {event.value}"
    if (armor := event.protection) and armor.rating and event.value is not None:
        stopped = _stopped(event)
        yield f"Armor {armor.rating} is halved: {armor.halved_by}" if armor.halved_by else ""
        yield f"{event.value} − {stopped} {armor.kind} armor = **{max(0, event.value - stopped)}**"
    if armor and armor.at_most is not None:
        yield f"Takes the minimum damage: **{armor.at_most}** at most"


def _weapon(by: Wielded) -> str:
    mode = by.mode.fire.name if by.mode and by.mode is not Mode.SINGLE else ""
    shots = "" if by.shots_left is None else f"{counted(by.shots_left, 'shot')} left"
    return dotted([by.weapon, mode, "**Empty**" if by.shots_left == 0 else shots])


def _dice(damage: Damage) -> Iterator[str]:
    first, *more = damage.parts
    if more or first.name:
        yield dotted([f"{first.name or 'Weapon'} {first}", *map(_part, more)])
    yield f"DV {rolled(damage.roll)}"
    yield from (f"{scaling.name}: {scaling.value}" for scaling in damage.scalings)


def _part(part: Dv) -> str:
    dice = str(part).replace("-", "−")
    return f"{part.name} {'' if dice.startswith('−') else '+'}{dice}"


@render.register
def dressed(event: Dressed) -> Card:
    lines = [f"{piece.name} {piece.energy}/{piece.kinetic}" for piece in event.worn]
    if event.hindrance:
        lines.append(f"**Layers: {signed(event.hindrance)} to physical actions.**")
    if event.slowed:
        lines.append("Too heavy to move in." if event.immobile else "Movement is halved.")
    rating = f"{event.rating.energy} energy, {event.rating.kinetic} kinetic"
    return Card(f"{event.who.name}'s armor: {rating}", lines)
