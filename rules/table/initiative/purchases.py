"""Acting first and extra actions: where a pool point puts someone in this channel's fight."""

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.characters.terms import Pool
from rules.core.engine.table import Table
from rules.play.pools.uses import USES, Outlay
from rules.table.initiative.fight import AMBUSH_ROUND, Fight, Purchase, Slot, fight_in
from rules.table.initiative.order import MAX_EXTRA_ACTIONS, places_of, to_come
from rules.table.initiative.turns import announce

BOUGHT_WITH = {
    Slot.FIRST: ("vigor-first", "insight-first"),
    Slot.EXTRA: ("vigor-action", "insight-action"),
}
_SLOTS = {USES[key]: slot for slot, keys in BOUGHT_WITH.items() for key in keys}


async def take_place(table: Table, outlay: Outlay) -> None:
    slot = _SLOTS.get(outlay.use)
    fight = await fight_in(table, table.channels[0]) if slot else None
    if slot is None or fight is None or outlay.ego_id not in fight.present:
        return
    round_ = _round_for(fight, slot, outlay.ego_id)
    name, held = (await table.ego(outlay.ego_id)).name, fight.bought(round_, slot, outlay.ego_id)
    if slot is Slot.FIRST and held:
        raise Refusal(f"{name} acts first in round {round_} already.")
    if len(held) + outlay.points > MAX_EXTRA_ACTIONS:
        raise Refusal(
            f"A round allows {MAX_EXTRA_ACTIONS} extra actions, and {name} has bought {len(held)}."
        )
    purchase = Purchase(round_, slot, outlay.ego_id, mental=outlay.use.pool is Pool.INSIGHT)
    fight = replace(fight, purchases=(*fight.purchases, *[purchase] * outlay.points))
    table.store.put(fight)
    if slot is Slot.FIRST and fight.current and fight.current.round == round_:
        await _cut_in(table, fight, round_)


def _round_for(fight: Fight, slot: Slot, ego_id: str) -> int:
    """The round in which a purchase counts.

    A round is open to acting first until one of its ordinary turns is over.
    """
    if fight.current is None or fight.current.round == AMBUSH_ROUND:
        return 1
    *over, current = fight.taken(fight.current.round)
    is_open = current.slot is not Slot.EXTRA and all(
        turn.slot is Slot.FIRST and ego_id not in turn.egos for turn in over
    )
    return current.round if slot is Slot.EXTRA or is_open else current.round + 1


async def _cut_in(table: Table, fight: Fight, round_: int) -> None:
    """Deal the turn that is under way afresh. Whoever loses it gets it back afterwards."""
    undealt = replace(fight, turns=fight.turns[:-1])
    coming = to_come(undealt, await places_of(table, fight), round_)
    if coming and coming[0] != fight.current:
        await announce(table, replace(fight, turns=(*undealt.turns, coming[0])))
