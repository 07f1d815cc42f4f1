"""The buttons of a turn: Attack, Repeat, and each other use that applies."""

from msgspec.structs import replace

from rules.core.base.refusal import counted, listed
from rules.core.characters.character import Character
from rules.core.engine.glances import glancing
from rules.core.engine.table import Table
from rules.table.combat.attack_panel import offer_targets, open_attack
from rules.table.combat.last_attacks import LastAttack, has_acted, last_attack
from rules.table.combat.turn_uses import is_free, strike, uses_for
from rules.table.initiative.fight import Fight, fight_here
from rules.table.initiative.order import fighters_of
from rules.table.initiative.turn_card import TurnOffer, own_fighters

_NAMED = 2  # Targets on the Repeat button.


async def offer_actions(table: Table, offer: TurnOffer) -> None:
    """Add what applies. What would tell of a hidden NPC is left to its Attack panel."""
    fight, able = offer.fight, offer.able
    assert fight.current is not None
    fresh = [one for one in able if not await has_acted(table, fight, one.id)]
    offer.has_acted = not fresh
    is_ready = any(map(is_free, fresh)) and not fight.current.mental
    if is_ready:
        await offer_targets(table, offer)
    if is_ready and (repeats := await _repeatable(table, fight, able)):
        offer.add("repeat", await _repeat_label(table, repeats), _repeat, main=True)
    offer.add("attack", "Attack", open_attack)
    for use in await uses_for(table, fight, able, in_public=True):
        offer.add(use.key, use.label, use.take)


async def _repeat(table: Table) -> None:
    fight = await fight_here(table)
    await strike(table, fight, await _repeatable(table, fight, await own_fighters(table, fight)))


@glancing
async def _repeatable(table: Table, fight: Fight, able: list[Character]) -> list[LastAttack]:
    """The attacks of earlier turns, less their targets who have left or are out."""
    standing = {fighter.id for fighter in await fighters_of(table, fight) if not fighter.out}
    repeats = []
    for last in [await last_attack(table, fight, one.id) for one in able if is_free(one)]:
        targets = tuple(t for t in last.targets if t in standing) if last else ()
        if last and targets and fight.stamp not in (last.turn, last.busy):
            repeats.append(replace(last, targets=targets))
    return repeats


async def _repeat_label(table: Table, repeats: list[LastAttack]) -> str:
    targets = dict.fromkeys(target for last in repeats for target in last.targets)
    if len(targets) > _NAMED:
        return f"Repeat: {counted(len(targets), 'target')}"
    return f"Repeat: {listed([(await table.ego(target)).public_name for target in targets])}"
