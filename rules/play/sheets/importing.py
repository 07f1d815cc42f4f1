"""A character as a sheet file holds it, and bringing a file in over an older sheet."""

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego, State, as_known, sleeve_key
from rules.core.characters.recruit import Recruit
from rules.core.engine.events import Button, Notice
from rules.core.engine.prompts import CANCEL, Answer, Posed, Question, ask, settle_open_rolls
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.play.sheets.membership import names_of, recruit, store_morphs, welcome

# What happened at this table, of which another tool's file knows nothing.
_KEPT_UNLESS_GIVEN = (
    "quirks",
    "saved_rolls",
    "memory_losses",
    "hardening",
    "disordered_at",
    "recharges",
)
_UPDATE = Button("update", "Update", "main")
_KEEP_BOTH = Button("both", "Keep both")


class Reimport(Tagged, Question):
    """A file has the name of a character that its sender already has."""

    ego_id: str
    recruit: Recruit

    async def pose(self, table: Table) -> Posed:
        who = (await table.character(self.ego_id)).who
        how = (
            "Update replaces the sheet with the file's, and keeps the character's forks and links."
        )
        notice = Notice(f"You already have {who.name}", (how,), about=(who,))
        return Posed(notice, (_UPDATE, _KEEP_BOTH, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _KEEP_BOTH.key:
            await recruit(table, self.recruit)
            return
        await settle_open_rolls(table, self.ego_id)
        await _update(table, await table.ego(self.ego_id), self.recruit)


async def as_filed(table: Table, ego: Ego) -> Character:
    """An ego as a sheet file holds it: no secrets, its family's quirks, and its own morph."""
    quirks = (await table.ego(ego.family)).quirks
    return (await table.at_home(ego)).without_secrets().with_ego(quirks=quirks)


async def bring(table: Table, new: Recruit) -> None:
    """As `recruit`, but a character of the same name can be updated instead."""
    table.answer_privately()
    for other in await names_of(table, table.actor):
        if fold(other.name) == fold(new.ego.name) and other.state is State.ACTIVE:
            await ask(table, Reimport(other.id, new), ego_id=other.id)
            return
    await recruit(table, new)


async def _update(table: Table, old: Ego, new: Recruit) -> None:
    """Replace a sheet with a file's, keeping what no file holds: campaign ties and secrets."""
    filed = await as_filed(table, old)
    held, notes = (await table.at_home(old)).morph, new.notes
    morph = new.morph and replace(
        new.morph,
        id=old.morph_id or table.store.new_id(),
        conditions=_merged(new.morph.conditions, held.conditions if held else ()),
    )
    if held and len(await table.store.find(Ego, sleeve_key(held.id))) > 1:
        morph, notes = held, (*notes, "Their morph is shared, so it stays as it was.")
    ego = replace(
        new.ego,
        **{part: getattr(new.ego, part) or getattr(filed.ego, part) for part in _KEPT_UNLESS_GIVEN},
        id=old.id,
        owner=old.owner,
        alias=old.alias,
        orders=old.orders,
        kind=new.ego.kind if as_known(old).kind is old.kind else old.kind,
        remote=old.remote,
        lineage=old.lineage,
        swarm_links=old.swarm_links,
        morph_id=morph.id if morph else None,
        conditions=_merged(new.ego.conditions, old.conditions),
    )
    table.save(Character(ego, morph, table.catalog))
    table.store.put(replace(await table.ego(ego.family), quirks=ego.quirks))
    await store_morphs(table, ego.id, new.stored)
    await ALTERED.send(table, ego.id)
    await welcome(table, await table.ego(ego.id), notes, f"{ego.name} is updated")


def _merged(filed: tuple[Condition, ...], held: tuple[Condition, ...]) -> tuple[Condition, ...]:
    return filed + tuple(condition for condition in held if _outlasts(condition, filed))


def _outlasts(condition: Condition, filed: tuple[Condition, ...]) -> bool:
    """Whether it stays. One with a key and no end is a state, which the file replaces."""
    if condition.secret:
        return True
    timed = condition.until is not None or condition.ends_at_recharge
    return (timed or not condition.key) and all(c.name != condition.name for c in filed)
