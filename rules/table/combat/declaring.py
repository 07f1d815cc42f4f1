"""An attack as a player calls it: from typed words to the rolls that it takes."""

import re

from msgspec.structs import replace

from rules.core.base.lists import items_in
from rules.core.base.names import fold
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.character import Character, Tier
from rules.core.characters.crew import FORE, MOVEMENT
from rules.core.characters.effects import Stat
from rules.core.characters.terms import MorphKind
from rules.core.engine.events import Visibility
from rules.core.engine.glances import glancing
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.table import Table
from rules.core.gear.dv import Dv, read_dv
from rules.core.gear.entries import WeaponEntry
from rules.identity.group_minds.crews import holds_of
from rules.play.checks.check import Check, Modifier, Spend, Use, situational
from rules.play.health.conditions import Ailment, hindrance, is_helpless, suffers
from rules.play.health.damage import in_person
from rules.play.items.fittings import titled
from rules.play.roster.aliases import meet, met_as, target_ids
from rules.play.roster.finding import is_name
from rules.table.combat.ammunition import arms_of, draw, in_hand, shoot, squad, use_one
from rules.table.combat.attacks import Attack, Called, Guard, TargetBody, Wielded
from rules.table.combat.breakage import require_unbroken
from rules.table.combat.circumstances import (
    MAX_EXTRA_WEAPONS,
    SIZES,
    AttackDraft,
    Maneuver,
    is_wrestling,
    read_circumstances,
)
from rules.table.combat.firing import MAX_TARGETS, Mode, Shot, mode_for
from rules.table.combat.guarding import read_guard
from rules.table.combat.last_attacks import LastAttack
from rules.table.combat.maneuvers import carry_out
from rules.table.combat.monsters import leaves_no_defense
from rules.table.combat.positions import attack_edges, reach_over
from rules.table.combat.rounds import apply_fittings
from rules.table.combat.stances import drop_stances, exposed
from rules.table.combat.swings import Swing
from rules.table.combat.weapons import (
    NATURAL,
    UNARMED,
    extra_pairs_of_limbs,
    is_bare_handed,
    is_blast,
    is_melee,
    weapon_named,
)
from rules.table.initiative.fight import fight_in

PER_EXTRA_TARGET = -20
_PLACED = re.compile(r"(.+?) (?:at )?([0-9]{1,4}) ?m", re.IGNORECASE)
_HEFT = {"large": 1, "very large": 2}


class AttackOrder(Record):
    """An attack as it was typed."""

    target: str = ""
    weapon: str | None = None
    mode: Mode | None = None
    distance: int | None = None
    extras: str = ""
    defense: str = ""
    modifier: int = 0
    spend: Spend | None = None


async def attack(table: Table, who: str | None, order: AttackOrder, visibility: Visibility) -> None:
    """Attack as a character, or as each member of a group who is able to."""
    attackers = await _attackers(table, who, visibility)
    marks, guard = await _marks(table, order.target), await read_guard(table, order.defense)
    egos = [await table.ego(ego_id) for ego_id in (*attackers, *(m.who.id for m in marks))]
    table.set_visibility(visibility, *egos)
    for ego in egos[len(attackers) :]:
        if ego.owner and not table.controls(ego) and (guard.none or guard.armor or guard.modifiers):
            raise Refusal(f"{ego.name}'s defense is for their own player, or a GM, to describe.")
    for ego in egos if table.audience.is_public else ():
        await meet(table, ego.id)
    marks = [replace(mark, who=(await table.ego(mark.who.id)).who) for mark in marks]
    for ego_id in attackers:
        await drop_stances(table, ego_id)
        draft = await _draft(table, await table.character(ego_id), order)
        if draft.maneuver is not Maneuver.LET_GO:
            await _remember(table, draft, order, marks)
        await carry_out(table, draft, await _swings(table, draft, marks, guard))


async def _remember(
    table: Table, draft: AttackDraft, order: AttackOrder, marks: list[TargetBody]
) -> None:
    fight, attacker = await fight_in(table, table.channels[0]), draft.roller
    if fight and attacker.id in fight.present and table.audience.is_public:
        await table.store.get(LastAttack, attacker.id)
        weapon, targets = order.weapon or await in_hand(table, attacker), (m.who.id for m in marks)
        how = weapon, order.mode, order.distance, order.extras, order.modifier
        table.store.put(LastAttack(attacker.id, fight.board_id, fight.stamp, tuple(targets), *how))


async def _attackers(table: Table, typed: str | None, visibility: Visibility) -> list[str]:
    """Those who can attack.

    What they left lying is settled first, since a wound check may put one of them out.
    """
    found = [member.id for member in await squad(table, typed)]
    for ego_id in found if visibility is not Visibility.BLIND else ():
        await settle_open_rolls(table, ego_id)
    group = [await table.character(ego_id) for ego_id in found]
    able = [member for member in group if len(group) == 1 or not is_helpless(member)]
    if not able:
        raise Refusal("None of them is in a state to attack.")
    return [member.id for member in able]


@glancing
async def _marks(table: Table, typed: str) -> list[TargetBody]:
    """Read names, aliases and groups, each perhaps with its distance from a blast."""

    async def is_known(name: str) -> bool:
        return await met_as(table, name) is not None or await is_name(table, name)

    marks: dict[str, TargetBody] = {}
    for item in [typed] if await is_known(typed) else items_in(typed):
        placed = None if await is_known(item) else _PLACED.fullmatch(item.strip())
        name, meters = (placed[1], int(placed[2])) if placed else (item.strip(), 0)
        for ego_id in await target_ids(table, name):
            target = await in_person(table, ego_id)
            morph_id = target.sleeve.morph.id
            marks.setdefault(morph_id, TargetBody(target.who, morph_id, meters))
    solid = [
        m
        for m in marks.values()
        if (await in_person(table, m.who.id)).sleeve.kind is not MorphKind.INFO
    ]
    if marks and not solid:
        raise Refusal("An infomorph has no body to hit. Attack whatever it runs on.")
    return solid


async def _draft(table: Table, attacker: Character, order: AttackOrder) -> AttackDraft:
    is_bare = order.weapon is None and is_wrestling(order.extras)
    weapon = (
        weapon_named(attacker, UNARMED) if is_bare else await draw(table, attacker, order.weapon)
    )
    require_unbroken(attacker, weapon)
    if weapon.missile_size:
        raise Refusal(f"Say what it fires, as in “{weapon.name} with Frag”.")
    draft = AttackDraft(
        table,
        Check(
            attacker.id,
            weapon.skill or "",
            weapon.rating,
            label="Attack",
            modifiers=situational(order.modifier),
            function=await _function(table, attacker, weapon),
        ),
        attacker,
        order.spend,
        shot=Shot(weapon, order.distance),
        mode=mode_for(weapon, order.mode),
    )
    await read_circumstances(draft, order.extras)
    if "grapple" in weapon.traits:
        draft.called = Called.GRAPPLE
    if draft.mode is Mode.SUPPRESSION:
        if draft.check.modifiers or draft.dice:
            raise Refusal("Only range and wounds count for suppression. Leave out the rest.")
        draft.check = replace(draft.check, wounds_only=True)
    (_close_in if is_melee(weapon) else _take_aim)(draft)
    is_unwieldy = "two_handed" in weapon.traits and SIZES[attacker.sleeve.size] < 0
    if is_unwieldy and not (draft.is_fitted or draft.mode is Mode.SUPPRESSION):
        draft.add("Weapon too large", -20)
    if suffers(attacker, Ailment.BLINDED) and not draft.is_located:
        draft.may_miss = True
    _flag_the_attacker(draft)
    await _flag_the_turn(table, draft)
    return draft


def _take_aim(draft: AttackDraft) -> None:
    shot = draft.shot
    draft.add(shot.modifier.name, shot.modifier.value)
    draft.dice += shot.damage
    if fire := draft.mode and draft.mode.fire:
        draft.add(fire.name, fire.hit)
        draft.dice.append(Dv(d10=fire.d10, name=fire.name))
    if shot.is_too_near:
        draft.remark("⚠ Too near: a seeker's safety has to be overridden.")


def _close_in(draft: AttackDraft) -> None:
    attacker, weapon = draft.roller, draft.shot.weapon
    pairs = extra_pairs_of_limbs(attacker.sleeve) if is_bare_handed(weapon) else 0
    more = min(MAX_EXTRA_WEAPONS, draft.extra_weapons + pairs)
    draft.dice.append(Dv(d6=more, name="Extra weapons" if draft.extra_weapons else "Extra limbs"))
    draft.dice.append(Dv(d10=_HEFT.get(_size_behind(draft), 0), name="Size"))
    draft.dice += (
        Dv(
            source.effects.get(Stat.MELEE_DAMAGE_D10, 0),
            source.effects.get(Stat.MELEE_DAMAGE_D6, 0),
            name="Bonus" if source.secret else source.name,
        )
        for source in attacker.sources
        if weapon.rating is None or source.tier is Tier.TEMPORARY
    )


def _size_behind(draft: AttackDraft) -> str:
    """The size that changes an attack's damage. A natural attack's is printed with it counted."""
    weapon = draft.shot.weapon
    return draft.roller.sleeve.size if is_melee(weapon) and weapon.category != NATURAL else ""


async def _swings(
    table: Table, draft: AttackDraft, marks: list[TargetBody], guard: Guard
) -> tuple[Swing, ...]:
    """One roll for each target in melee, and otherwise one for them all."""
    _require_room(draft, marks)
    await apply_fittings(draft, marks)
    attacker, weapon, mode = draft.roller, draft.shot.weapon, draft.mode
    left = (
        await shoot(table, attacker, weapon, mode.fire)
        if mode
        else use_one(table, attacker, weapon)
    )
    if draft.is_aggressive:
        table.save(exposed(await table.character(attacker.id), table.now))
    dice: tuple[Dv, ...] = ()
    if weapon.damage and not draft.is_touch:
        dice = (read_dv(weapon.damage), *(d for d in draft.dice if d.d10 or d.d6 or d.flat))
    by = Wielded(attacker.who, titled(weapon.name, weapon.fitted), mode, left)
    rolls = [marks]
    if is_melee(weapon) and len(marks) > 1:
        if draft.spend and draft.spend.use is Use.BORROW:
            raise Refusal("A borrowed skill serves one roll, and each target in melee takes one.")
        rolls = [[mark] for mark in marks]
        draft.add(counted(len(marks), "target"), PER_EXTRA_TARGET * (len(marks) - 1))
    whole = Attack(
        by,
        weapon,
        (),
        dice,
        guard,
        _size_behind(draft),
        draft.called,
        draft.may_miss,
        len(rolls) > 1,
    )
    return tuple([await _aimed(table, draft, replace(whole, marks=tuple(m))) for m in rolls])


def _require_room(draft: AttackDraft, marks: list[TargetBody]) -> None:
    weapon = draft.shot.weapon
    if not is_blast(weapon):
        if any(mark.morph_id == draft.roller.sleeve.morph.id for mark in marks):
            raise Refusal(f"{draft.roller.name} can't attack their own body. Use /damage take.")
        if any(mark.meters for mark in marks):
            raise Refusal("Meters after a name are for a blast. Use the distance option.")
    spread = draft.mode.fire.targets if draft.mode else 1
    room = MAX_TARGETS if is_melee(weapon) else max(spread, draft.shot.targets)
    if len(marks) > room:
        advice = " A spread mode takes more." if room < 3 and len(weapon.modes) > 1 else ""
        raise Refusal(f"That attack reaches {counted(room, 'target')}, not {len(marks)}.{advice}")


async def _aimed(table: Table, draft: AttackDraft, attack: Attack) -> Swing:
    """An attack's test, with what its targets add. Of several, the largest one's size counts."""
    if draft.mode is Mode.SUPPRESSION:
        return Swing(draft.check, attack)
    targets = [await in_person(table, mark.who.id) for mark in attack.marks]
    size, secret = draft.target_size, False
    if targets and not (size or is_blast(draft.shot.weapon)):
        size = max((target.sleeve.size for target in targets), key=SIZES.__getitem__)
        secret = any(mark.who.alias for mark in attack.marks)
    sized = [Modifier(f"{size.capitalize()} target", SIZES[size], secret)] if size else []
    reach = await reach_over(table, draft, targets)
    if await leaves_no_defense(table, draft.roller, attack):
        attack = replace(attack, guard=replace(attack.guard, none=True))
    modifiers = (*draft.check.modifiers, *sized, *attack_edges(draft, targets, reach))
    return Swing(replace(draft.check, modifiers=modifiers), replace(attack, reach=reach))


async def _function(table: Table, attacker: Character, weapon: WeaponEntry) -> str:
    """The function of a shared body that a weapon needs. One in the hand goes with Movement."""
    names = {fold(weapon.name), fold(weapon.mode_of or weapon.name)}
    for hold in await holds_of(table, attacker) or ():
        listed = table.catalog.weapons.get(hold.function)
        if hold.function == FORE or fold(listed.name if listed else hold.function) in names:
            return hold.function
    return MOVEMENT


def _flag_the_attacker(draft: AttackDraft) -> None:
    """Warn of an attacker who should not act.

    The GM has the last word on who may attack, and when, so these are flags and no refusals.
    """
    attacker = draft.roller
    if attacker.sleeve.kind is MorphKind.INFO:
        draft.remark("⚠ An infomorph has no body to attack with.")
    elif is_helpless(attacker) and not attacker.is_down:
        draft.remark("⚠ In no state to attack.")
    elif why := hindrance(attacker, physical=True):
        draft.remark(f"⚠ {why}")


async def _flag_the_turn(table: Table, draft: AttackDraft) -> None:
    attacker, fight = draft.roller, await fight_in(table, table.channels[0])
    if not (fight and fight.current and attacker.id in fight.present):
        return
    if attacker.id not in fight.current.egos:
        draft.remark("⚠ Out of turn.")
    elif fight.current.mental:
        draft.remark("⚠ This turn allows only mental and mesh actions.")
    weapon, arms = draft.shot.weapon, await arms_of(table, attacker)
    if weapon.modes == ("SS",) and arms.last_shot == (weapon.name, table.campaign.now):
        draft.remark("⚠ A single-shot weapon fires once a turn.")
