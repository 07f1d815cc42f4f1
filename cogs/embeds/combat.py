"""Cards for attacks and armor."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.damage import injury_field, injury_summary, injury_tone
from cogs.embeds.rolls import side_field
from cogs.embeds.wording import (
    dotted,
    graded_lines,
    names,
    number,
    rolled,
    signed,
    sum_of,
    test_lines,
    whose,
)
from rules.core.base.people import Who
from rules.core.base.refusal import counted
from rules.core.gear.dv import Dv
from rules.play.checks.grading import chance
from rules.table.combat.attacks import AttackRolled, AttackVerdict, DefenseAsked, Struck, Wielded
from rules.table.combat.damage_values import Damage
from rules.table.combat.firing import Mode
from rules.table.combat.protection import Dressed

_STANDING = {
    AttackVerdict.HIT: "a hit",
    AttackVerdict.GRAZED: "half damage",
    AttackVerdict.DEFENDED: "a miss",
    AttackVerdict.MISSED: "a miss",
}


@render.register
def attack_rolled(event: AttackRolled) -> Card:
    result = event.result
    outcome = f"lands {event.scatter} m wide" if event.scatter else result.grade.label
    title = f"{event.by.who.name} attacks {names(event.targets)}".rstrip()
    lines = [_weapon(event.by), *(graded_lines if event.scatter else test_lines)(result)]
    return Card(f"{title}: {outcome}", lines, tone=Tone.BAD if event.scatter else Tone.NEUTRAL)


@render.register
def defense_asked(event: DefenseAsked) -> Card:
    target, attack = event.defense, event.result
    if event.is_area:
        need = "A success halves the damage."
    elif attack.target.concealed:
        need = "It takes a success at least as good as the attack."
    elif attack.grade.critical:
        need = f"It takes a critical success of {attack.roll:02} or more."
    elif attack.roll > target.value:
        need = "At this target, only a critical success will do."
    else:
        need = f"It takes a success of {attack.roll:02} or more, or a critical."
    odds = f"Target **{number(target.value)}**"
    odds += f" ({chance(target.value)}% chance)" if event.is_area else ""
    fields = [] if event.is_shared else [side_field(attack)]
    fields.append(Field(f"{whose(target)}: to roll", [odds, sum_of(target), need]))
    title = f"{event.by.who.name} attacks {event.at.name}: waiting for the defense"
    return Card(title, ["" if event.is_shared else _weapon(event.by)], fields, Tone.WAITING)


@render.register
def struck(event: Struck) -> Card:
    lines = [_weapon(event.by) if event.result else "", event.undefended]
    fields = [side_field(result) for result in (event.result, event.defense) if result]
    if event.deciding:
        title = f"{event.by.who.name} attacks {names(event.at)}: {_STANDING[event.verdict]} so far"
        lines.append(_waiting(event, event.deciding))
        return Card(title, lines, fields, Tone.WAITING, "Not settled yet")
    fields.append(Field("Damage", _damage(event)))
    if event.injury and event.injury.points:
        fields.append(injury_field(event.injury))
    is_hit = event.verdict in (AttackVerdict.HIT, AttackVerdict.GRAZED)
    tone = injury_tone(event.injury) if event.injury and event.injury.points else Tone.NEUTRAL
    fumbled = event.result is not None and event.result.grade.is_critical_failure
    footer = "What a critical failure does is the GM's call." if fumbled else ""
    return Card(
        _title(event), [*lines, *event.notes], fields, tone if is_hit else Tone.QUIET, footer
    )


def _waiting(event: Struck, deciding: Who) -> str:
    if deciding.alias:
        return "Waiting for the GM."
    is_ahead = deciding == event.by.who and event.verdict is not AttackVerdict.DEFENDED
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
    if event.injury:
        return f"{title}: {injury_summary(event.injury)}"
    return title if event.value is None else f"{title}: DV {event.value}"


def _weapon(by: Wielded) -> str:
    mode = by.mode.fire.name if by.mode and by.mode is not Mode.SINGLE else ""
    shots = "" if by.shots_left is None else f"{counted(by.shots_left, 'shot')} left"
    return dotted([by.weapon, mode, "**Empty**" if by.shots_left == 0 else shots])


def _damage(event: Struck) -> Iterator[str]:
    if event.damage:
        yield from _dice(event.damage)
    elif event.injury:
        yield "" if event.injury.armor else f"DV {event.value}"
    if event.injury and (armor := event.protection) and armor.rating:
        hit = event.injury
        yield f"Armor {armor.rating} is halved: {armor.halved_by}" if armor.halved_by else ""
        yield f"{hit.value} − {hit.armor} {armor.kind} armor = **{hit.points}**"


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
