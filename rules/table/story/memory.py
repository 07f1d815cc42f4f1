"""What forks, restores and merges do to a diary. They mark entries as lost, and destroy none."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.diary import Diary, DiaryEntry
from rules.core.characters.ego import Loss
from rules.core.engine.events import Event
from rules.core.engine.secrets import goes_unnoticed
from rules.core.engine.signals import Awakening, Union
from rules.core.engine.table import Table

_STEPS = 4  # Each step of memory loss takes one entry in so many.


class Forgotten(Tagged, Event):
    """Entries that an ego has just lost: how many, and the times of the first and the last."""

    who: Who
    count: int
    since: int
    until: int


async def diary_of(table: Table, ego_id: str) -> Diary:
    return await table.store.get(Diary, ego_id) or Diary(ego_id)


async def copy_diary(table: Table, ego_id: str) -> None:
    """Give a fork or a backup its parent's diary, unless that would hand a player a GM's secret."""
    ego = await table.ego(ego_id)
    if ego.lineage is None:
        return
    parent = await table.ego(ego.lineage.parent)
    changes_hands = ego.owner is not None and ego.owner_id != parent.owner_id
    if changes_hands and (ego.is_secret_fork or parent.owner is None):
        return
    if entries := (await diary_of(table, parent.id)).entries:
        table.store.put(Diary(ego_id, entries))


async def forget_since_backup(table: Table, woken: Awakening) -> None:
    """Leave an ego remembering just what its backup did."""
    if woken.continuous:
        return
    diary = await diary_of(table, woken.ego_id)
    if woken.backup is None:
        since = table.now - woken.least_lack
        kept = [e for e in diary.remembered if e.at <= since]
    elif copy := await table.store.get(Diary, woken.backup):
        kept = list(copy.remembered)
    else:
        since = (await table.ego(woken.backup)).stored_at
        kept = [e for e in diary.remembered if e.at < since]
    after = diary.with_entries([*_as_lost(diary.entries), *kept])
    await _settle(table, diary, after, diary.remembered)


async def join_diaries(table: Table, union: Union) -> None:
    """Bring over the other's entries. Memory loss falls on what only one side remembers."""
    survivor, other = await table.ego(union.survivor), await table.ego(union.other)
    if survivor.owner and (other.alias or goes_unnoticed(table.audience, survivor.id)):
        return  # They stay with the other ego, where the GM reads them.
    own, theirs = await diary_of(table, survivor.id), await diary_of(table, other.id)
    only_own, only_theirs = _apart(own, theirs), _apart(theirs, own)
    hurt = (*_share(only_own, union.survivor_loss), *_share(only_theirs, union.other_loss))
    after = own.with_entries([*own.lacks(theirs.entries), *only_theirs, *_as_lost(hurt)])
    await _settle(table, own, after, (*only_own, *only_theirs))


def _apart(diary: Diary, other: Diary) -> list[DiaryEntry]:
    shared = {entry.identity for entry in other.remembered}
    return [entry for entry in diary.remembered if entry.identity not in shared]


def _share(entries: Sequence[DiaryEntry], loss: Loss) -> list[DiaryEntry]:
    """That loss's share of the entries, rounded down and evenly spread."""
    return [e for n, e in enumerate(entries) if (n + 1) * loss // _STEPS > n * loss // _STEPS]


def _as_lost(entries: Iterable[DiaryEntry]) -> list[DiaryEntry]:
    return [replace(entry, lost=True) for entry in entries]


async def _settle(table: Table, before: Diary, after: Diary, known: Iterable[DiaryEntry]) -> None:
    """Save a diary, and tell its player of those entries that were known and are lost."""
    if after != before:
        table.store.put(after)
    left = {entry.identity for entry in after.remembered}
    if times := [entry.at for entry in known if entry.identity not in left]:
        ego = await table.ego(after.id)
        table.tell(Forgotten(ego.who, len(times), min(times), max(times)))
