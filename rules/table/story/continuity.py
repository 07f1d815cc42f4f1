"""The continuity record: every body, death, restore, fork and merge of an ego, by game date."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rules.core.base.records import Record, walk
from rules.core.characters.continuity import Continuity, Crossing, Passage
from rules.core.characters.ego import Ego, State
from rules.core.engine.events import Report
from rules.core.engine.secrets import CHANNEL, Access, Viewer, access, view
from rules.core.engine.store import Logged
from rules.core.engine.table import Table
from rules.identity.forks.composites import EgosBlended, EgosShattered
from rules.identity.forks.uniting import Merged
from rules.identity.morphs.resleeving import Resleeved
from rules.play.health.damage import Injury
from rules.play.roster.lineage import known_kin, owns_its_rez, whole_family
from rules.table.campaign.history import SEARCH_DEPTH

_Placed = tuple[int, Crossing]  # With its place in the stored record.


class Milestone(Record):
    """One line of the record. `text` is plain, and `root` is the action, where that is known."""

    at: int
    passage: Passage
    text: str
    root: str = ""


async def continuity_record(
    table: Table, ego: Ego, viewer: Viewer, log: Sequence[Logged] | None = None
) -> tuple[Milestone, ...]:
    """What that viewer may see of an ego's record, oldest first.

    What came before the record was opened is read from the history, or from `log` if given.
    """
    if not access(viewer, ego):
        return ()
    record = await table.store.get(Continuity, ego.id) or Continuity(ego.id)
    placed = [
        (at, crossing)
        for at, crossing in enumerate(record.crossings)
        if _may_see(viewer, ego, crossing) or await _is_revealed(table, ego, crossing)
    ]
    if not record.is_whole:
        log = await table.store.journal.log(SEARCH_DEPTH) if log is None else log
        seen = await seen_in(table, log, viewer)
        placed = await table.store.apart(partial(_with_the_past, ego, placed, seen))
    lines = await _copies(table, ego, viewer)
    lines += [(at, await _worded(table, ego, viewer, crossing)) for at, crossing in placed]
    # The clock often stands still for a whole evening, so the order of events breaks ties.
    return tuple(line for _, line in sorted(lines, key=lambda pair: (pair[1].at, pair[0])))


async def seen_in(table: Table, log: Sequence[Logged], viewer: Viewer) -> list[Report]:
    """What a viewer may see of the entries that stand, oldest first."""
    told = (report for logged in reversed(log) if not logged.undone for report in logged.reports)
    seen = []
    for report in told:
        await table.store.give_way()
        seen.append(None if report.is_repeat else view(report, viewer))
    return list(filter(None, seen))


def _may_see(viewer: Viewer, ego: Ego, crossing: Crossing) -> bool:
    if crossing.unnoticed:
        return viewer.is_gm
    return not crossing.private or access(viewer, ego) is Access.CONTROL


async def _is_revealed(table: Table, ego: Ego, crossing: Crossing) -> bool:
    """Whether a GM has since shown the channel the card that told of it."""
    told = await table.store.journal.reports(crossing.root)
    shown = filter(None, (view(report, CHANNEL) for report in told if report.revealed))
    return any(c.passage is crossing.passage for r in shown for c in _told_of(ego.id, r))


def _with_the_past(ego: Ego, kept: list[_Placed], reports: list[Report]) -> list[_Placed]:
    """Crossings, after the earlier ones that the history and the lineage still tell of."""
    roots = {crossing.root for _, crossing in kept}
    past = [found for r in reports if r.root not in roots for found in _told_of(ego.id, r)]
    if past and kept and past[-1].passage is kept[0][1].passage is Passage.DEATH:
        kept = kept[1:]  # They were dead already when the record was opened.
    first = Crossing(ego.lineage.left_at if ego.lineage else 0, Passage.BEGINNING)
    return [(-2, first), *((-1, crossing) for crossing in past), *kept]


def _told_of(ego_id: str, report: Report) -> Iterator[Crossing]:
    body = Crossing(report.at, Passage.BODY, report.root)
    for part in walk(report.events):
        match part:
            case Resleeved(who=who) if who.id == ego_id:
                is_restore = part.woke and "remembering" not in part.woke
                passage = Passage.RESTORE if is_restore else Passage.BODY
                yield replace(body, passage=passage, morph=part.morph.model)
            case Injury(who=who) if who.id == ego_id:
                if part.after.is_gone and not part.before.is_gone:
                    yield replace(body, passage=Passage.DEATH)
            case (
                Merged(into=survivor, fork=other)
                | EgosBlended(first=survivor, second=other, picks=0)
                | EgosShattered(first=survivor, second=other)
            ):
                if survivor.id == ego_id:
                    yield replace(body, passage=Passage.MERGE, other=other.id)
                elif other.id == ego_id:
                    yield replace(body, passage=Passage.ABSORPTION, other=survivor.id)


async def _worded(table: Table, ego: Ego, viewer: Viewer, crossing: Crossing) -> Milestone:
    other = await table.store.get(Ego, crossing.other) if crossing.other else None
    name = other.name if other and access(viewer, other) else ""
    match crossing.passage:
        case Passage.BEGINNING:
            origin = await _origin(table, ego, viewer)
            text = f"Forked from {origin.name}" if origin else "Entered play"
        case Passage.DEATH:
            text = "Died"
        case Passage.RESTORE:
            text = f"Restored from {name or 'a backup'}"
        case Passage.MERGE:
            text = f"Merged with {name or 'another ego'}"
        case Passage.ABSORPTION:
            text = f"Merged into {name or 'another ego'}"
        case _:
            text = "Sleeved"
    if crossing.morph:
        text += f" · {crossing.morph}"
    return Milestone(crossing.at, crossing.passage, text, crossing.root)


async def _origin(table: Table, ego: Ego, viewer: Viewer) -> Ego | None:
    """Whom an ego was copied from, if the viewer may know."""
    if ego.lineage is None:
        return None
    record = await table.store.get(Continuity, ego.id)
    origin = await table.ego((record and record.origin) or ego.lineage.parent)
    return origin if await known_kin(table, ego, origin, viewer) else None


async def _copies(table: Table, ego: Ego, viewer: Viewer) -> list[tuple[int, Milestone]]:
    """The forks and backups that were made of an ego. Their lineage says when, and how secretly."""
    lines = []
    for kin in await whole_family(table, ego):
        if kin.lineage and (origin := await _origin(table, kin, viewer)) and origin.id == ego.id:
            if kin.state is State.STORED and not owns_its_rez(kin):
                passage, text = Passage.BACKUP, f"Backed up as {kin.name}"
            else:
                passage, text = Passage.FORK, f"Forked off {kin.name}"
            record = await table.store.get(Continuity, kin.id)
            place = record.parted_after if record and record.is_whole else -1
            lines.append((place, Milestone(kin.lineage.left_at, passage, text)))
    return lines
