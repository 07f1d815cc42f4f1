"""What an action would cost a player, found by rehearsing it and comparing what they have."""

import dataclasses
import random
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character
from rules.core.characters.crew import Crew
from rules.core.characters.ego import KEPT, Ego, as_known
from rules.core.characters.morph import Morph, keeper_key
from rules.core.dice import Dice
from rules.core.engine.differences import Difference, between, tallied
from rules.core.engine.events import Change, Event
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table

Action = Callable[[Table], Awaitable[object]]

WORK_LISTED: Signal[tuple[str, list[str]]] = Signal()
"""The work that the ego of that id has under way is being listed, and a rule may add to it."""

_EARNED = frozenset(
    {"aptitudes", "skills", "flex", "rep", "rez", "traits", "psi", "languages", "gear"}
    | {"fake_ids", "ware", "extra_flex"}
)


class Estate(Record):
    """All that is one ego's: its sheet as its player knows it, its morphs, and work under way."""

    ego: Ego
    morphs: tuple[Morph, ...]
    work: tuple[str, ...]


class Forewarned(Tagged, Event):
    """Something that is proposed, and what would be lost by it."""

    proposal: Event
    lost: tuple[Difference, ...]

    @property
    def takes(self) -> int:
        return self.proposal.takes


class _Curtain(Exception):
    """Ends a rehearsal."""


@contextmanager
def rehearsal(table: Table) -> Iterator[Table]:
    """A table at which nothing lasts: not what is saved, what is told or what is rolled."""
    with suppress(_Curtain), table.store.checkpoint():
        yield dataclasses.replace(table, dice=Dice(random.Random(0)), _reports=[])
        raise _Curtain


async def forewarned(table: Table, proposal: Event, action: Action, *ego_ids: str) -> Event:
    """The proposal with what its action would cost those egos or, if that is nothing, as it is."""
    return with_losses(proposal, await losses(table, action, *ego_ids))


def with_losses(proposal: Event, lost: tuple[Difference, ...]) -> Event:
    return Forewarned(proposal, lost) if lost else proposal


async def losses(table: Table, action: Action, *ego_ids: str) -> tuple[Difference, ...]:
    """What those egos have that their players would not have after an action.

    The action's dice must have no say in that. An NPC's things are the GM's, and never lost.
    """
    played = [ego for ego in [await table.ego(ego_id) for ego_id in ego_ids] if ego.owner]
    if not played:
        return ()
    estates = [await estate_of(table, ego) for ego in played]
    with rehearsal(table) as stage:
        await action(stage)
        found = [loss for estate in estates for loss in await _lost(stage, estate)]
    return tuple(filter(None, found))


async def estate_of(table: Table, ego: Ego) -> Estate:
    worn = await table.store.get(Morph, ego.morph_id) if ego.morph_id else None
    own = [worn] if worn and (held := await keeper_of(table, worn)) and held.id == ego.id else []
    own += await table.store.find(Morph, keeper_key(ego.id))
    work: list[str] = []
    await WORK_LISTED.send(table, (ego.id, work))
    return Estate(as_known(ego), tuple(own), tuple(work))


async def keeper_of(table: Table, morph: Morph) -> Ego | None:
    """Whose property a morph is, whether it is stored, worn or shared."""
    if morph.keeper:
        return await table.ego(morph.keeper)
    crew = await table.store.get(Crew, morph.id)
    return await (table.ego(crew.host) if crew else table.occupant(morph.id))


def compared(now: Estate, then: Estate) -> tuple[Difference, ...]:
    """Every way in which one ego's estate would change, for better or worse."""
    had, has = ({morph.id: morph for morph in estate.morphs} for estate in (now, then))
    sheet = between(now.ego.name, now.ego, replace(then.ego, morph_id=now.ego.morph_id))
    worn, next_worn = had.get(now.ego.morph_id or ""), has.get(then.ego.morph_id or "")
    models = [morph.model if morph else "none" for morph in (worn, next_worn)]
    old = Counter(morph.label for morph in now.morphs if morph.id not in has)
    new = Counter(morph.label for morph in then.morphs if morph.id not in had)
    sheet = replace(
        sheet,
        changes=sheet.changes + (Change("Morph", models[0], models[1]),) * (len({*models}) > 1),
        gone=sheet.gone + tallied(old - new),
        gained=sheet.gained + tallied(new - old),
    )
    kept = (between(f"The {m.model}", m, has[m.id]) for m in now.morphs if m.id in has)
    return tuple(filter(None, (sheet, *kept)))


async def _lost(table: Table, estate: Estate) -> list[Difference]:
    """What is missing from an estate. What another character of its player has is not."""
    was, ego = estate.ego, await table.ego(estate.ego.id)
    heir = ego if ego.state in KEPT or not ego.merged_into else await table.ego(ego.merged_into)

    def is_theirs(holder: Ego | None) -> bool:
        return holder is not None and holder.state in KEPT and holder.owner_id == was.owner_id

    if not is_theirs(heir):
        left, work = replace(was, gear=(), fake_ids=(), rez=0), Counter[str]()
    else:
        left = as_known(ego) if heir is ego else was
        work = Counter((await estate_of(table, heir)).work)
    gone, stripped = [], []
    for morph in estate.morphs:
        after = await table.store.get(Morph, morph.id)
        if after and is_theirs(await keeper_of(table, after)):
            stripped.append(_fallen(f"The {morph.model}", morph, after))
        elif not (morph.is_free or Character(was, morph, table.catalog).is_dead):
            gone.append(morph.label)
    sheet = _fallen(was.name, was, left)
    unfinished = tallied(Counter(estate.work) - work)
    return [replace(sheet, gone=(*gone, *sheet.gone, *unfinished)), *stripped]


def _fallen(subject: str, now: Ego | Morph, then: Ego | Morph) -> Difference:
    """What was earned or bought, and would go or be lessened."""
    found = between(subject, now, then, _EARNED)
    lower = tuple(change for change in found.changes if int(change.after) < int(change.before))
    return Difference(subject, lower, gone=found.gone)
