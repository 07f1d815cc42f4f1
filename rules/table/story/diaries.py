"""Writing in a diary and reading it, and the GM's say in what is remembered."""

from msgspec.structs import replace

from rules.core.base.arithmetic import divide_up
from rules.core.base.names import fold
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.diary import MAX_ENTRY, Diary, DiaryEntry, EntryKind, entry_text
from rules.core.characters.ego import Ego, State
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Blank, Button, Choice, Event, Form, Menu, Notice, Option
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.play.roster.finding import controlled, find_ego
from rules.table.story.memory import diary_of

PER_PAGE = 8
MAX_FOUND = 25
_LABEL = 80  # Characters of an entry in a menu.
_OLDER, _NEWER = Button("older", "Older"), Button("newer", "Newer")
_REMEMBERED = "remembered"
_WRITE = Form(
    "write",
    "Write",
    (
        Blank("text", "Entry", f"Up to {MAX_ENTRY:,} characters", required=True, long=True),
        Blank(
            "heading",
            "Kind",
            options=tuple(Option(h, h.title(), chosen=h is EntryKind.NOTE) for h in EntryKind),
        ),
    ),
    "main",
)


class DiaryShown(Tagged, Event):
    """Some of a diary's `total` entries, oldest first. Only for a GM has a lost one its text."""

    who: Who
    entries: tuple[DiaryEntry, ...]
    total: int
    page: int = 1
    pages: int = 1
    search: str = ""


class DiaryPage(Panel):
    """A page of a diary, counted from the latest."""

    ego_id: str
    page: str = "0"

    async def pose(self, table: Table) -> Posed:
        ego, diary = await _opened(table, self.ego_id)
        pages = max(1, divide_up(len(diary.entries), PER_PAGE))
        page = min(int(self.page), pages - 1)
        shown = _on_page(diary, page)
        choices: list[Choice] = []
        if table.is_gm and shown:
            options = tuple(
                Option(str(at), " ".join(entry.text.split())[:_LABEL], chosen=not entry.lost)
                for at, entry in shown.items()
            )
            label = "What they remember (GM)"
            choices.append(Menu(_REMEMBERED, label, options, 0, len(options), gm_only=True))
        choices += [_WRITE] * ego.is_active + [_OLDER] * (page < pages - 1) + [_NEWER] * (page > 0)
        entries = tuple(_as_seen(table, entry) for entry in shown.values())
        event = DiaryShown(ego.who, entries, len(diary.entries), page + 1, pages)
        return Posed(event, tuple(choices))

    async def answer(self, table: Table, answer: Answer) -> Panel:
        if answer.key == _WRITE.key:
            typed = _WRITE.read(answer.values)
            heading = EntryKind(typed["heading"] or EntryKind.NOTE)
            await _append(table, await table.ego(self.ego_id), typed["text"], heading)
            return DiaryPage(self.ego_id)
        if answer.key == _REMEMBERED:
            diary = await diary_of(table, self.ego_id)
            shown = _on_page(diary, int(self.page)).items()
            ruled = (replace(entry, lost=str(at) not in answer.values) for at, entry in shown)
            table.store.put(diary.with_entries(ruled))
            return self
        step = 1 if answer.key == _OLDER.key else -1
        return replace(self, page=str(int(self.page) + step))


async def write_entry(
    table: Table, character: str | None, text: str, heading: EntryKind = EntryKind.NOTE
) -> None:
    ego = await controlled(table, character)
    entry = await _append(table, (await table.character(ego.id)).ego, text, heading)
    table.answer_privately()
    table.tell(Notice(f"A {heading} in {ego.name}'s journal", (entry.text,), about=(ego.who,)))


async def show_diary(table: Table, character: str | None = None, search: str = "") -> None:
    """Open a diary at its latest page, or list the latest entries that have all those words."""
    found = await (find_ego(table, character) if character else controlled(table, None))
    if not search.strip():
        await show_panel(table, DiaryPage(found.id))
        return
    ego, diary = await _opened(table, found.id)
    fitting = [
        entry
        for entry in sorted(diary.entries if table.is_gm else diary.remembered, key=_time)
        if all(fold(word) in fold(f"{entry.heading} {entry.text}") for word in search.split())
    ]
    table.answer_privately()
    table.tell(DiaryShown(ego.who, tuple(fitting[-MAX_FOUND:]), len(fitting), search=search))


async def filed_entries(table: Table, ego_id: str) -> tuple[DiaryEntry, ...]:
    """The entries that go into the actor's sheet file. Only a GM's has the lost ones."""
    diary = await diary_of(table, ego_id)
    return diary.entries if table.is_gm else diary.remembered


async def _append(table: Table, ego: Ego, text: str, heading: EntryKind) -> DiaryEntry:
    entry = DiaryEntry(table.campaign.now, entry_text(text), heading, author=table.actor.id)
    diary = (await diary_of(table, ego.id)).with_entries([entry])
    diary.require_room()
    table.store.put(diary)
    return entry


async def _opened(table: Table, ego_id: str) -> tuple[Ego, Diary]:
    """The diary of an ego in any state, so that a merged fork's can still be read."""
    ego = await table.ego(ego_id)
    if not table.controls(ego):
        raise Refusal(f"Only {table.name_of(ego)}'s player or a GM can read their journal.")
    if ego.state is State.MERGED and not table.is_gm:
        raise Refusal(f"{ego.name} has been merged. What survived is in the survivor's journal.")
    return ego, await diary_of(table, ego_id)


def _on_page(diary: Diary, page: int) -> dict[int, DiaryEntry]:
    """A page's entries by their place in the diary, in order of time."""
    ordered = sorted(enumerate(diary.entries), key=lambda pair: _time(pair[1]))
    end = max(0, len(ordered) - page * PER_PAGE)
    return dict(ordered[max(0, end - PER_PAGE) : end])


def _time(entry: DiaryEntry) -> int:
    return entry.at


def _as_seen(table: Table, entry: DiaryEntry) -> DiaryEntry:
    return DiaryEntry(entry.at, "", lost=True) if entry.lost and not table.is_gm else entry
