"""What a book lists, and finding it by name."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from threading import Lock
from typing import Generic, TypeVar

from rules.core.base.names import fold, pick
from rules.core.base.records import Record


class Entry(Record, kw_only=True, forbid_unknown_fields=True):
    """Anything that a book lists."""

    name: str
    book: str
    page: int | None = None
    aliases: tuple[str, ...] = ()
    summary: str = ""  # What it does, in our own words.


E = TypeVar("E", bound=Entry)


class Shelf(Generic[E]):
    """The entries of one kind, found by name whatever its case or punctuation.

    It takes them in when it is first used, so a generator can put off reading them until then.
    """

    def __init__(self, noun: str, entries: Iterable[E]) -> None:
        self.noun = noun
        self._source = entries
        self._taking_in = Lock()
        self.get = lru_cache(maxsize=1024)(self._get)  # Each sheet asks for each of its lines.

    @cached_property
    def _entries(self) -> tuple[E, ...]:
        with self._taking_in:  # A file may be being read in another thread.
            self._source = tuple(self._source)
        return self._source

    @cached_property
    def _by_name(self) -> dict[str, E]:
        return {fold(n): e for e in self._entries for n in (*e.aliases, e.name)}

    def __iter__(self) -> Iterator[E]:
        return iter(self._entries)

    def __getitem__(self, name: str) -> E:
        """The entry of that name, or a refusal that offers the near misses."""
        return self.get(name) or self._by_name[fold(pick(name, self.names, self.noun))]

    def _get(self, name: str) -> E | None:
        """The entry that a name means, also with a detail after it: "Weapon Mount (Pistol)"."""
        return self._by_name.get(fold(name)) or self._by_name.get(fold(name.partition("(")[0]))

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self._entries]
