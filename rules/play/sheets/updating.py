"""Writing a file's sheet over a character in play, with its morphs, muse and drones."""

from collections import Counter

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego, State, as_known, call_sign, sleeve_key
from rules.core.characters.morph import Morph
from rules.core.characters.recruit import Recruit
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.play.roster.alis import UNATTENDED, drones_of, muse_of
from rules.play.sheets.filings import as_filed
from rules.play.sheets.membership import enrol, store_morphs, stored_morphs

# What happened at this table, of which another tool's file knows nothing.
_KEPT_UNLESS_GIVEN = (
    "quirks",
    "saved_rolls",
    "fake_ids",
    "memory_losses",
    "hardening",
    "disordered_at",
    "recharges",
)


async def update_sheet(table: Table, old: Ego, new: Recruit) -> tuple[str, ...]:
    """Replace a sheet, but for what no file holds: campaign ties and secrets. Returns its notes."""
    filed = await as_filed(table, old)
    held, notes = (await table.at_home(old)).morph, new.notes
    morph = held
    if held and len(await table.store.find(Ego, sleeve_key(held.id))) > 1:
        notes = (*notes, "Their morph is shared, so it stays as it was.")
    else:
        morph = await _change_morph(table, old.id, held, new)
    ego = replace(
        new.ego,
        **{part: getattr(new.ego, part) or getattr(filed.ego, part) for part in _KEPT_UNLESS_GIVEN},
        id=old.id,
        owner=old.owner,
        state=old.state,
        serves=old.serves,
        alias=old.alias,
        orders=old.orders,
        kind=new.ego.kind if as_known(old).kind is old.kind else old.kind,
        remote=old.remote,
        lineage=old.lineage,
        swarm_links=old.swarm_links,
        morph_id=morph.id if morph else None,
        conditions=_merged(new.ego.conditions, old.conditions),
    )
    if any(fake.name == old.posing_as and not fake.is_blown for fake in ego.fake_ids):
        ego = replace(ego, posing_as=old.posing_as)
    table.save(Character(ego, morph, table.catalog))
    table.store.put(replace(await table.ego(ego.family), quirks=ego.quirks))
    await store_morphs(table, ego.id, new.stored)
    await bring_alis(table, ego.id, new)
    await ALTERED.send(table, ego.id)
    return notes


async def bring_alis(table: Table, ego_id: str, new: Recruit) -> None:
    """Give an ego a file's muse and drones. A drone that is new to it starts packed."""
    ego = await table.ego(ego_id)
    if new.muse and not ego.mindless:
        muse = await table.at_home(await muse_of(table, ego))
        await update_sheet(
            table, muse.ego, Recruit(replace(new.muse.ego, name=muse.ego.name), muse.morph)
        )
    for drone in new.drones:
        sign = fold(call_sign(drone.ego.name))
        held = (d for d in await drones_of(table, ego_id) if fold(call_sign(d.name)) == sign)
        if old := next(held, None):
            await update_sheet(table, old, replace(drone, ego=replace(drone.ego, name=old.name)))
        else:
            ali = replace(
                drone.ego, owner=ego.owner, alias=ego.alias and drone.ego.name, serves=ego_id
            )
            await enrol(table, replace(ali, state=State.PACKED, orders=UNATTENDED), drone.morph)


async def _change_morph(
    table: Table, ego_id: str, worn: Morph | None, new: Recruit
) -> Morph | None:
    """The file's morph, in place of the one of its model that is worn or stored."""
    wanted, spares = new.morph, Counter(morph.model for morph in new.stored)
    if worn and not (wanted and wanted.model == worn.model):
        if spares[worn.model]:
            table.store.put(replace(worn, keeper=ego_id))
        else:
            table.store.remove(worn)
        worn = None
    if wanted is None:
        return None
    alike = [morph for morph in await stored_morphs(table, ego_id) if morph.model == wanted.model]
    held = worn or next(iter(alike[spares[wanted.model] :]), Morph(table.store.new_id(), ""))
    return replace(wanted, id=held.id, conditions=_merged(wanted.conditions, held.conditions))


def _merged(filed: tuple[Condition, ...], held: tuple[Condition, ...]) -> tuple[Condition, ...]:
    return filed + tuple(condition for condition in held if _outlasts(condition, filed))


def _outlasts(condition: Condition, filed: tuple[Condition, ...]) -> bool:
    """Whether it stays. One with a key and no end is a state, which the file replaces."""
    if condition.secret:
        return True
    timed = condition.until is not None or condition.ends_at_recharge
    return (timed or not condition.key) and all(c.name != condition.name for c in filed)
