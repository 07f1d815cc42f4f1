"""A turn's Attack button: menus for who attacks, the weapon and the mode, and last the target."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Blank, Button, Choice, Event, Form, Menu, Option
from rules.core.engine.glances import glancing
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.core.gear.entries import WeaponEntry
from rules.table.combat.ammunition import arms_of, in_hand
from rules.table.combat.firing import MAX_TARGETS, Mode, modes_of
from rules.table.combat.last_attacks import LastAttack, has_acted, last_attack
from rules.table.combat.lineup import picked_ids, short_key, target_options
from rules.table.combat.turn_uses import is_free, strike, uses_for
from rules.table.combat.weapons import missiles, weapon_named, weapons_of
from rules.table.initiative.fight import Fight, fight_here
from rules.table.initiative.turn_card import TurnOffer, own_fighters
from rules.table.initiative.unfinished import fight_at, turn_word

_ALL = "all"
_LONGEST_DISTANCE = 5  # Digits.


class AttackPlanned(Tagged, Event):
    """An attack that lacks only its target. With no weapon, each uses the one in their hand."""

    who: tuple[Who, ...]
    weapon: str
    shots: int | None
    has_targets: bool


class AttackPanel(Panel):
    """An attack in that turn. A field that fits no option stands for what was last used."""

    turn: str
    who: str = _ALL
    weapon: str = ""
    mode: str = ""

    async def pose(self, table: Table) -> Posed:
        plan = await _plan(table, self)
        able, first, weapon = plan.able, plan.attackers[0], plan.weapon
        targets = tuple(await target_options(table, plan.fight, able))
        choices = [*self._menus(plan)]
        if targets:
            most = min(len(targets), plan.reaches if plan.reaches > 1 else len(plan.attackers))
            last = await last_attack(table, plan.fight, first.id)
            choices += Menu("target", "Attack…", targets, most=most), _form(targets, most, last)
        choices += (Button(m.key, m.label) for m in await uses_for(table, plan.fight, able))
        counts = weapon and weapon.ammo and not plan.attackers[1:]
        shots = (await arms_of(table, first)).shots(first, weapon) if weapon and counts else None
        who = tuple(attacker.who for attacker in plan.attackers)
        planned = AttackPlanned(who, weapon.name if weapon else "", shots, bool(targets))
        return Posed(planned, tuple(choices))

    async def answer(self, table: Table, answer: Answer) -> Panel | None:
        if answer.key in ("who", "weapon", "mode"):
            return replace(self, **{answer.key: answer.values[0]})
        plan = await _plan(table, self)
        if answer.key == "target":
            await _attack(table, plan, answer.values)
        elif answer.key == "modified":
            picked, distance, extras = answer.values
            await _attack(table, plan, tuple(picked.split()), _meters(distance), extras)
        else:
            uses = {m.key: m for m in await uses_for(table, plan.fight, plan.able)}
            await uses[answer.key].take(table)
            if not uses[answer.key].is_complex:
                return self
        return None if plan.attackers == plan.fresh or not plan.fresh else AttackPanel(self.turn)

    def _menus(self, plan: "_Plan") -> Iterator[Choice]:
        if plan.able[1:]:
            each = (Option(c.id, c.name, chosen=c.id == self.who) for c in plan.able)
            everyone = Option(_ALL, "All who have yet to attack", chosen=self.who == _ALL)
            yield Menu("who", "Who attacks", (everyone, *each)[:MENU_SIZE])
        weapons = (
            Option(short_key(name), weapon.name, weapon.damage or "", name == plan.typed)
            for name, weapon in plan.weapons.items()
        )
        if plan.weapons:
            yield Menu("weapon", "The weapons in their hands", tuple(weapons))
        if plan.weapon and len(modes := modes_of(plan.weapon)) > 1:
            options = (Option(m.value, m.label, chosen=m is (plan.mode or modes[0])) for m in modes)
            yield Menu("mode", "Firing mode", tuple(options))


@dataclass(frozen=True)
class _Plan:
    """A panel's fields, read against the fight as it stands."""

    fight: Fight
    able: list[Character]
    fresh: list[Character]  # Those of them who are free to attack, and have yet to.
    attackers: list[Character]
    weapons: dict[str, WeaponEntry]  # All that the attackers share, as each would be typed.
    typed: str
    mode: Mode | None

    @property
    def weapon(self) -> WeaponEntry | None:
        return self.weapons.get(self.typed)

    @property
    def reaches(self) -> int:
        """How many targets one attack takes."""
        if self.weapon and self.weapon.area:
            return MAX_TARGETS
        return self.mode.fire.targets if self.mode else 1


async def offer_targets(table: Table, offer: TurnOffer) -> None:
    """Put a menu on the turn's card that attacks with what is in hand, as it was last used."""
    targets = tuple(await target_options(table, offer.fight, offer.able, in_public=True))
    label, most = "Attack…", len(offer.able)
    if not any(one.ego.alias for one in offer.able):
        try:
            plan = await _read(table, AttackPanel(""), offer.fight, offer.able)
        except Refusal:
            return
        mode = f", {plan.mode.fire.name.lower()}" if plan.mode and plan.mode.fire.shots > 1 else ""
        label = f"Attack with {plan.weapon.name}{mode}…" if plan.weapon else label
        most = max(len(plan.attackers), plan.reaches)
    if targets:
        offer.add_menu(Menu("at", label, targets, most=min(most, len(targets))), _attack_at)


async def _attack_at(table: Table, picked: tuple[str, ...]) -> None:
    await _attack(
        table, await _plan(table, AttackPanel(turn_word(await fight_here(table)))), picked
    )


async def open_attack(table: Table) -> None:
    await show_panel(table, AttackPanel(turn_word(await fight_here(table))))


@glancing
async def _plan(table: Table, panel: AttackPanel) -> _Plan:
    fight = await fight_at(table, panel.turn)
    return await _read(table, panel, fight, await own_fighters(table, fight))


async def _read(table: Table, panel: AttackPanel, fight: Fight, able: list[Character]) -> _Plan:
    fresh = [one for one in able if is_free(one) and not await has_acted(table, fight, one.id)]
    attackers = [one for one in able if one.id == panel.who] or fresh or able
    first, *others = [await _weapons(table, one) for one in attackers]
    shared = [name for name in first if all(name in other for other in others)][:MENU_SIZE]
    held = {next(iter(own)) for own in (first, *others)}
    typed = next(
        (n for n in shared if short_key(n) == panel.weapon), "" if len(held) > 1 else held.pop()
    )
    last = await last_attack(table, fight, attackers[0].id)
    wanted = panel.mode or (last.mode if last and last.weapon == typed else None)
    mode = next((m for m in modes_of(first[typed]) if m == wanted), None) if typed else None
    return _Plan(fight, able, fresh, attackers, {name: first[name] for name in shared}, typed, mode)


async def _weapons(table: Table, character: Character) -> dict[str, WeaponEntry]:
    """What a character can attack with, the one in hand first. A launcher comes loaded."""
    own, kinds = weapons_of(character), missiles(table.catalog)
    loads = [name for name in own if name in kinds] or kinds
    names = [await in_hand(table, character), *own]
    names += (f"{name} with {load}" for name, w in own.items() if w.missile_size for load in loads)
    weapons = {}
    for name in names:
        with suppress(Refusal):  # The one last used may have gone.
            weapons[name] = weapon_named(character, name)
    if usable := {name: weapon for name, weapon in weapons.items() if not weapon.missile_size}:
        return usable
    raise Refusal(f"{character.name} has no weapon. /attack takes one that is typed.")


async def _attack(
    table: Table,
    plan: _Plan,
    picked: tuple[str, ...],
    distance: int | None = None,
    extras: str = "",
) -> None:
    """Attack. A group shares the targets out, unless one attack takes several."""
    targets = picked_ids(plan.fight, picked)
    shares = cycle([tuple(targets)] if plan.reaches > 1 else [(target,) for target in targets])
    attacks = [
        LastAttack(one.id, "", "", share, plan.typed, plan.mode, distance, extras)
        for one, share in zip(plan.attackers, shares, strict=False)
    ]
    await strike(table, plan.fight, attacks)


def _form(targets: tuple[Option, ...], most: int, last: LastAttack | None) -> Form:
    distance = "" if last is None or last.distance is None else str(last.distance)
    blanks = (
        Blank("target", "Target", required=True, options=targets, most=most),
        Blank("distance", "Distance", "In meters. Close range, if left out", distance),
        Blank("extras", "Extras", "Such as: quick aim, minor cover", last.extras if last else ""),
    )
    return Form("modified", "With range or cover…", blanks)


def _meters(typed: str) -> int | None:
    digits = typed.strip().lower().removesuffix("m").strip()
    if digits and not (digits.isdecimal() and len(digits) <= _LONGEST_DISTANCE):
        raise Refusal(f"“{typed}” is no distance. Give it in meters, such as 40.")
    return int(digits) if digits else None
