"""The recap: what the players' characters have been through since the last one.

It is drawn from what the channel may see, whoever asks.
"""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Document, Record, Tagged, walk
from rules.core.characters.continuity import Continuity, Passage
from rules.core.characters.ego import Ego
from rules.core.engine.events import Event, Report
from rules.core.engine.secrets import CHANNEL
from rules.core.engine.store import Logged
from rules.core.engine.table import Table
from rules.identity.morphs.resleeving import Resleeved
from rules.play.health.stress import Strain
from rules.play.rep.favors import FavorSpent
from rules.play.roster.lineage import home_of, known_kin
from rules.table.campaign.history import SEARCH_DEPTH
from rules.table.rez.awards import RezAwarded
from rules.table.rez.spending import RezSpent
from rules.table.story.continuity import Milestone, continuity_record, seen_in

_ID = "recap"
_RETOLD = (Passage.BODY, Passage.DEATH, Passage.RESTORE, Passage.MERGE)


class LastRecap(Document):
    """The actions that posted the latest recap and the one before it.

    `revealed` has each action whose secret has been revealed, and the first recap to know of it.
    """

    root: str = ""
    earlier: str = ""
    revealed: dict[str, str] = {}

    @property
    def caption(self) -> str:
        return "The start of the next recap"


class Chapter(Record):
    """What has happened to one character."""

    who: Who
    milestones: tuple[Milestone, ...] = ()
    traumas: int = 0
    disorders: tuple[str, ...] = ()
    favors: tuple[FavorSpent, ...] = ()
    rez_earned: int = 0
    bought: tuple[str, ...] = ()
    rez_lost: int = 0  # To a backup that did not have it.


class ForkOut(Record):
    """A fork that is running, and since when."""

    fork: Who
    home: Who
    since: int


class Recapped(Tagged, Event):
    """A stretch of play. It is told `again` if nothing has happened since it last was."""

    since: int
    until: int
    chapters: tuple[Chapter, ...]
    forks: tuple[ForkOut, ...]
    again: bool = False


async def recap(table: Table, *, share: bool = True) -> None:
    """Sum up play since the last shared recap. One that is not shared starts no new stretch."""
    with table.store.glancing():
        last = await table.store.get(LastRecap, _ID) or LastRecap(_ID)
        log = await table.store.journal.log(SEARCH_DEPTH)
        played = [await table.ego(c.id) for c in await table.store.roster() if c.owner]
        played = [ego for ego in played if not (ego.alias or ego.serves)]
        roots = (report.root for logged in log for report in logged.reports if report.revealed)
        revealed = {root: last.revealed.get(root, table.root) for root in roots}
        reports = await _since(table, last.root, log, _known_from(table.root, revealed))
        chapters = await _chapters(table, played, reports, log)
        if again := bool(last.root and not chapters):
            before = list(dropwhile(lambda logged: not _is(last.root, logged), log))
            reports = await _since(table, last.earlier, before, _known_from(last.root, revealed))
            chapters = await _chapters(table, played, reports, log)
        forks = tuple([out for ego in played if (out := await _out(table, ego))])
    if not share:
        table.answer_privately()
    elif chapters and not again:
        table.store.put(LastRecap(_ID, table.root, last.root, revealed))
    now = table.campaign.now
    table.tell(Recapped(reports[0].at if reports else now, now, chapters, forks, again))


def _is(root: str, logged: Logged) -> bool:
    return any(report.root == root for report in logged.reports)


def _known_from(recap_root: str, revealed: dict[str, str]) -> set[str]:
    return {root for root, first in revealed.items() if first == recap_root}


async def _since(table: Table, root: str, log: Sequence[Logged], late: set[str]) -> list[Report]:
    """What the channel was told after that action, less earlier recaps.

    The `late` actions may be older, but their secrets came out after it.
    """
    later = list(takewhile(lambda logged: not _is(root, logged), log))
    later += [
        replace(logged, reports=shown)
        for logged in log[len(later) :]
        if (shown := tuple(r for r in logged.reports if r.revealed and r.root in late))
    ]
    seen = await seen_in(table, later, CHANNEL)
    return [report for report in seen if not isinstance(report.events[0], Recapped)]


async def _chapters(
    table: Table, played: list[Ego], reports: list[Report], log: Sequence[Logged]
) -> tuple[Chapter, ...]:
    roots = {report.root for report in reports}
    deeds: dict[str, list[Record]] = {}
    for report in reports:
        await table.store.give_way()
        for ego_id, deed in _deeds(report):
            deeds.setdefault(ego_id, []).append(deed)
    chapters = []
    for ego in played:
        record = await continuity_record(table, ego, CHANNEL, log)
        lines = tuple(m for m in record if m.root in roots and m.passage in _RETOLD)
        chapter = _chapter(ego.who, lines, deeds.get(ego.id, []))
        chapters += [chapter] * (chapter != Chapter(ego.who))
    return tuple(chapters)


def _deeds(report: Report) -> Iterator[tuple[str, Record]]:
    """Each result that a recap counts, with the id of the ego that it befell."""
    for event in report.events:
        parts = walk(event)
        for part in parts:
            match part:
                case Strain() | RezSpent() | Resleeved():
                    yield part.who.id, part
                case RezAwarded():
                    yield from ((share.who.id, part) for share in part.shares)
                case FavorSpent():
                    yield next((who.id for who in parts if isinstance(who, Who)), ""), part


def _chapter(who: Who, milestones: tuple[Milestone, ...], deeds: list[Record]) -> Chapter:
    strains = [deed for deed in deeds if isinstance(deed, Strain)]
    return Chapter(
        who,
        milestones,
        sum(strain.after.injuries - strain.before.injuries for strain in strains),
        tuple(strain.disorder.label for strain in strains if strain.disorder),
        tuple(deed for deed in deeds if isinstance(deed, FavorSpent)),
        sum(deed.amount for deed in deeds if isinstance(deed, RezAwarded)),
        tuple(deed.what for deed in deeds if isinstance(deed, RezSpent)),
        sum(_rez_lost(deed) for deed in deeds if isinstance(deed, Resleeved)),
    )


def _rez_lost(woken: Resleeved) -> int:
    return sum(max(0, int(c.before) - int(c.after)) for c in woken.reverted if c.label == "Rez")


async def _out(table: Table, ego: Ego) -> ForkOut | None:
    home = await home_of(table, ego) if ego.is_active else None
    if not (home and ego.lineage and await known_kin(table, ego, home, CHANNEL)):
        return None
    record = await table.store.get(Continuity, ego.id)
    if record and record.parted_privately:
        told = await table.store.journal.reports(record.crossings[0].root)
        if not any(report.revealed for report in told):
            return None
    return ForkOut(ego.who, home.who, ego.lineage.left_at)
