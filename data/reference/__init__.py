"""The rules in our own words and the help, read from the YAML here and checked as they load."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from data.catalog import load_catalog
from data.yaml_files import read_bundled
from rules.core.base.names import fold
from rules.core.base.records import Record
from rules.core.characters.catalog import Catalog
from rules.core.engine.table import Table
from rules.table.reference.articles import BOOKS, RULE, Article, CommandCall, Grid, Heading
from rules.table.reference.entries import IN_THE_BOOK, entry_articles
from rules.table.reference.exovirus import strain_articles
from rules.table.reference.grids import grids
from rules.table.reference.guidance import HelpPage, HelpTask
from rules.table.reference.leads import Vocabulary
from rules.table.reference.search import Index

# In brackets YAML ends a string at a comma, which would otherwise cut a sentence in two unseen.
Sentences = tuple[Annotated[str, msgspec.Meta(pattern=r"\.$")], ...]


class ManualError(Exception):
    """A fault in a topic or a help page, which no player can mend."""


class _Topic(Record, forbid_unknown_fields=True):
    """`see` names topics or catalog entries, and `explains` whole kinds of entry."""

    name: str
    rules: Annotated[Sentences, msgspec.Meta(min_length=1)]
    commands: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    book: str = ""
    aliases: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    readings: Sentences = ()
    gm: Sentences = ()
    see: tuple[str, ...] = ()
    explains: tuple[str, ...] = ()


class _Chapter(Record, forbid_unknown_fields=True):
    title: str
    topics: tuple[_Topic, ...]


class _Page(Record, forbid_unknown_fields=True):
    """Each section maps an aim to its command, or to several."""

    name: str
    about: str
    sections: dict[str, dict[str, str | tuple[str, ...]]]


@dataclass(frozen=True)
class Manual:
    """The mechanics by chapter, an index of them and of the catalog, and the help."""

    chapters: dict[str, list[Article]]
    index: Index
    help: list[HelpPage]
    words: Vocabulary
    for_gms: list[Article]

    @cached_property
    def _gm_index(self) -> Index:
        return Index([*self.index.articles, *self.for_gms])

    def index_for(self, table: Table) -> Index:
        """All that the actor may look up."""
        return self._gm_index if table.is_gm else self.index


@cache
def load_manual() -> Manual:
    return read_manual(files(__name__), load_catalog())


def load_help() -> list[HelpPage]:
    """The help alone, which start-up needs. The rest of the manual takes the whole catalog."""
    return _read_help(files(__name__))


def _read_help(folder: Traversable) -> list[HelpPage]:
    return list(map(_help_page, read_bundled(folder / "help.yaml", list[_Page], ManualError)))


def read_manual(folder: Traversable, catalog: Catalog) -> Manual:
    sources = sorted((folder / "topics").iterdir(), key=lambda file: file.name)
    written = [
        read_bundled(file, _Chapter, ManualError) for file in sources if file.name.endswith(".yaml")
    ]
    topics = [topic for chapter in written for topic in chapter.topics]
    entries, tables = entry_articles(catalog), grids()
    if faults := list(_faults(topics, entries, tables)):
        raise ManualError("\n".join(faults))
    chapters = {c.title: [_article(topic, tables) for topic in c.topics] for c in written}
    mechanics = [article for articles in chapters.values() for article in articles]
    return Manual(
        chapters,
        Index([*mechanics, *(_linked(entry, topics) for entry in entries)]),
        _read_help(folder),
        read_bundled(folder / "words.yaml", dict[str, tuple[str, ...]], ManualError),
        strain_articles(catalog),
    )


def _faults(topics: list[_Topic], entries: list[Article], tables: dict[str, Grid]) -> Iterator[str]:
    uses = Counter(fold(name) for topic in topics for name in (topic.name, *topic.aliases))
    names = {topic.name for topic in topics} | {entry.name for entry in entries}
    kinds = {entry.heading.kind for entry in entries}
    for topic in topics:
        for name in (topic.name, *topic.aliases):
            if uses[fold(name)] > 1:
                yield f"{topic.name}: the name {name} is used twice"
        for what, wanted, known in (
            ("book", filter(None, [topic.book]), BOOKS),
            ("table", topic.tables, tables),
            ("topic or entry", topic.see, names),
            ("kind of entry", topic.explains, kinds),
        ):
            yield from (f"{topic.name}: there is no {what} {n}" for n in wanted if n not in known)


def _article(topic: _Topic, tables: dict[str, Grid]) -> Article:
    return Article(
        Heading(topic.name, RULE, topic.book),
        topic.aliases,
        lines=topic.rules,
        grids=tuple(tables[title] for title in topic.tables),
        calls=_calls(topic.name, topic.commands),
        readings=topic.readings,
        left_to_gm=topic.gm,
        see=topic.see,
    )


def _linked(entry: Article, topics: list[_Topic]) -> Article:
    """An entry that points back to the topics about it, and those about its kind."""
    about = [topic.name for topic in topics if entry.name in (topic.name, *topic.see)]
    general = [topic.name for topic in topics if entry.heading.kind in topic.explains]
    see = tuple(name for name in dict.fromkeys(about + general) if name != entry.name)
    # What a topic is about is run by the bot, though its entry may hold no numbers.
    lines = tuple(line for line in entry.lines if not (about and line == IN_THE_BOOK))
    return replace(entry, see=see, lines=lines)


def _help_page(page: _Page) -> HelpPage:
    sections = {
        heading: tuple(HelpTask(aim, _calls(page.name, calls)) for aim, calls in tasks.items())
        for heading, tasks in page.sections.items()
    }
    return HelpPage(page.name, page.about, sections)


def _calls(owner: str, written: str | tuple[str, ...]) -> tuple[CommandCall, ...]:
    try:
        return tuple(map(CommandCall.read, [written] if isinstance(written, str) else written))
    except ValueError as error:
        raise ManualError(f"{owner}: {error}") from error
