"""Journals, speech and recaps."""

from collections import Counter
from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import dotted, signed
from rules.core.base.durations import DAY, clock_face
from rules.core.base.refusal import counted
from rules.core.characters.diary import DiaryEntry
from rules.core.engine.differences import tallied
from rules.table.story.diaries import DiaryShown
from rules.table.story.memory import Forgotten
from rules.table.story.recap import Chapter, Recapped
from rules.table.story.speech import Narrated, Said


@render.register
def said(event: Said) -> Card:
    return Card(event.who.name, [event.text])


@render.register
def narrated(event: Narrated) -> Card:
    return Card(f"“{event.text}”", tone=Tone.QUIET)


@render.register
def diary_shown(event: DiaryShown) -> Card:
    title, fields = f"{event.who.name}'s journal", [_entry(entry) for entry in event.entries]
    if event.search:
        cut = f"the latest {len(fields)} are here" if len(fields) < event.total else ""
        return Card(title, [dotted([f"{event.total} found for “{event.search}”", cut])], fields)
    footer = f"Page {event.page} of {event.pages}, from the latest" if event.pages > 1 else ""
    return Card(title, [] if fields else ["Nothing is written yet."], fields, footer=footer)


@render.register
def forgotten(event: Forgotten) -> Card:
    times = dict.fromkeys(map(clock_face, (event.since, event.until)))
    entries = "1 journal entry" if event.count == 1 else f"{event.count} journal entries"
    line = f"You don't remember… {entries} from {' to '.join(times)}."
    return Card(f"{event.who.name} has forgotten something", [line], tone=Tone.QUIET, rider=line)


@render.register
def recapped(event: Recapped) -> Card:
    fields = [Field(chapter.who.name, list(_chapter(chapter))) for chapter in event.chapters]
    out = [f"{f.fork.name}, of {f.home.name}, since {_day(f.since)}" for f in event.forks]
    days = " to ".join(dict.fromkeys(map(_day, (event.since, event.until))))
    if not event.chapters:
        note = "No deaths, bodies, traumas, favors or Rez to tell of."
    else:
        note = "Nothing since the last recap, so here it is again." if event.again else ""
    return Card(f"Recap: {days}", [note], [*fields, Field("Forks still out", out)])


def _entry(entry: DiaryEntry) -> Field:
    if not entry.text:
        return Field(clock_face(entry.at), ["*You don't remember…*"])
    name = dotted([entry.heading.title(), clock_face(entry.at), "lost" * entry.lost])
    return Field(name, entry.text.splitlines())


def _chapter(chapter: Chapter) -> Iterator[str]:
    yield from (f"{_day(line.at)}: {line.text}" for line in chapter.milestones)
    if chapter.traumas or chapter.disorders:
        yield dotted([counted(chapter.traumas, "trauma"), *chapter.disorders])
    if favors := Counter(f"{spent.favor.label} {spent.network}" for spent in chapter.favors):
        yield f"Favors used: {', '.join(tallied(favors))}"
    if chapter.rez_earned:
        yield f"{signed(chapter.rez_earned)} Rez"
    if chapter.rez_lost:
        yield f"{chapter.rez_lost} Rez lost to a backup"
    if chapter.bought:
        yield f"Rez spent on: {', '.join(chapter.bought)}"


def _day(at: int) -> str:
    return f"Day {at // DAY + 1}"
