"""What a turn's buttons do, for one character or for each of a group."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.health.conditions import Ailment, can_stand_up, hindrance, suffers
from rules.play.health.marking import stand_up
from rules.play.roster.gathering import for_each
from rules.table.combat.ammunition import arms_of, in_hand, reload
from rules.table.combat.circumstances import Maneuver
from rules.table.combat.declaring import AttackOrder, attack
from rules.table.combat.last_attacks import LastAttack, has_acted, use_up_turn
from rules.table.combat.lineup import as_typed
from rules.table.combat.psi_panel import active_sleights, open_psi
from rules.table.combat.stances import defend, is_on_full_defense
from rules.table.combat.weapons import weapon_named
from rules.table.initiative.fight import Fight, fight_here
from rules.table.initiative.turn_card import go_on, own_fighters


@dataclass(frozen=True)
class TurnUse:
    """Something other than an attack that a turn can be used for."""

    key: str
    label: str
    applies: Callable[[Table, Character], Awaitable[bool]]
    rule: Callable[[Table, Character], Awaitable[None]]
    is_complex: bool = True  # It takes the place of an attack.
    is_physical: bool = True
    is_struggle: bool = False  # Being held does not prevent it.

    async def take(self, table: Table) -> None:
        """Have each of the actor's fighters take it, of those to whom it applies."""
        fight = await fight_here(table)
        takers = await self.takers(table, fight, await own_fighters(table, fight))
        if not takers:
            raise Refusal(f"{self.label} is of no use to anyone of yours now.")
        for taker in takers if self.is_physical else takers[:1]:
            await self.rule(table, await table.character(taker.id))
            if self.is_complex and self.is_physical:  # Psi only opens its panel.
                await use_up_turn(table, fight, taker.id)
        await go_on(table, fight)

    async def takers(self, table: Table, fight: Fight, able: list[Character]) -> list[Character]:
        with table.store.glancing():
            return [
                one
                for one in able
                if not (self.is_complex and await has_acted(table, fight, one.id))
                and (self.is_struggle or is_free(one, physical=self.is_physical))
                and await self.applies(table, one)
            ]


def is_free(character: Character, *, physical: bool = True) -> bool:
    """Whether no condition is known to prevent such an action. A hidden NPC's are not known."""
    return bool(character.ego.alias) or not hindrance(character, physical=physical)


async def _is_open_to_attack(_: Table, character: Character) -> bool:
    return bool(character.ego.alias) or not is_on_full_defense(character)


async def _has_room(table: Table, character: Character) -> bool:
    try:
        weapon = weapon_named(character, await in_hand(table, character))
    except Refusal:
        return False
    shots = (await arms_of(table, character)).shots(character, weapon)
    return bool(weapon.ammo) and shots < (weapon.ammo or 0) + weapon.chambered


async def _reload(table: Table, character: Character) -> None:
    await reload(table, character.id, None, Visibility.PUBLIC)


async def _is_prone(_: Table, character: Character) -> bool:
    return can_stand_up(character)


async def _stand_up(table: Table, character: Character) -> None:
    with table.addressing(replace(table.audience, unsent=True)):  # The tracker shows it.
        await stand_up(table, character)


def _wrestling(maneuver: Maneuver, ailment: Ailment) -> TurnUse:
    """A move in a hold, for those who have that condition."""

    async def applies(_: Table, character: Character) -> bool:
        held = suffers(character, ailment)
        return held is not None and not (held.secret or held.discreet)

    async def rule(table: Table, character: Character) -> None:
        await attack(table, character.id, AttackOrder(extras=maneuver), Visibility.PUBLIC)

    return TurnUse(
        maneuver.name.lower(),
        maneuver.capitalize(),
        applies,
        rule,
        is_complex=maneuver is not Maneuver.LET_GO,
        is_struggle=ailment is Ailment.GRAPPLED,
    )


async def _is_async(_: Table, character: Character) -> bool:
    return bool(active_sleights(character))


_FULL_DEFENSE = TurnUse("full", "Full defense", _is_open_to_attack, defend)
_USES = (
    _FULL_DEFENSE,
    TurnUse("reload", "Reload", _has_room, _reload),
    TurnUse("stand", "Stand up", _is_prone, _stand_up, is_complex=False),
    _wrestling(Maneuver.BREAK_FREE, Ailment.GRAPPLED),
    *(
        _wrestling(move, Ailment.GRAPPLING)
        for move in (Maneuver.CHOKE, Maneuver.CRUSH, Maneuver.THROW, Maneuver.LET_GO)
    ),
    TurnUse("psi", "Psi", _is_async, open_psi, is_physical=False),
)


async def uses_for(
    table: Table, fight: Fight, able: list[Character], *, in_public: bool = False
) -> list[TurnUse]:
    """Those that apply to any of them. In public, none is offered for a hidden NPC's sake."""
    open_ = [one for one in able if not (in_public and one.ego.alias)]
    is_mental = fight.current is not None and fight.current.mental
    return [
        use
        for use in _USES
        if not (is_mental and use.is_physical)
        and await use.takers(table, fight, able if use is _FULL_DEFENSE else open_)
    ]


async def strike(table: Table, fight: Fight, attacks: list[LastAttack]) -> None:
    """Make each attack. One that is refused, as for want of shots, does not stop the rest."""
    if not attacks:
        raise Refusal("Nobody of yours has an attack to repeat.")
    by_attacker = {planned.id: planned for planned in attacks}

    async def make(table: Table, ego_id: str | None) -> None:
        it = by_attacker[ego_id or ""]
        targets = ", ".join([as_typed(table, await table.ego(target)) for target in it.targets])
        order = AttackOrder(
            targets, it.weapon or None, it.mode, it.distance, it.extras, "", it.modifier
        )
        await attack(table, ego_id, order, Visibility.PUBLIC)

    await for_each(table, ", ".join(by_attacker), make)
    await go_on(table, fight)
