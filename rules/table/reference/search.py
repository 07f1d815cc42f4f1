"""Finding articles from whatever is typed: a name, a slip of one, a page, a fact or a question."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from rules.core.base.names import fold
from rules.table.reference.articles import BOOKS, RULE, Article

SEPARATOR = " · "  # Ends the name in a suggestion's label, which Discord sometimes sends whole.

# What a typed word is worth, by where it is found.
_IN_NAME, _IN_ALIAS, _IN_KIND, _IN_TEXT = 10, 8, 5, 2
_IN_SPECIALIZATION = 2.5  # A skill's own comes before a stat block that has it.
_BEGUN, _MISSPELT = 0.7, 0.6  # The share that a word keeps when it is not all there.
_SPELLING = 78
_TITLE_BEGUN = 11  # Letters: enough to tell "Character Options" from "character".
_FILLER = re.compile(
    "a|about|an|and|are|can|do|does|for|happens|how|i|in|is|it|me|my|of|on|or|rules?"
    "|the|to|what|when|where|which|who|why|with|works?|you"
)
_PAGE = re.compile(r"(?:([a-z][a-z2 ]*?)[ ,]*)??(?:p|pp|pg|page)?\.? ?(?<!\d)([0-9]{1,3})")
_WORD = re.compile(r"[^\W_]+|@")
_ACCENT = re.compile("[\u0300-\u036f]")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$")


class Found(NamedTuple):
    """Articles, the best first. The first `sure` of them are what was asked for."""

    articles: list[Article]
    sure: int = 0


class Index:
    """All the articles, by their names, their pages and their words."""

    def __init__(self, articles: Iterable[Article]) -> None:
        self.articles = tuple(articles)
        self._named: dict[str, list[Article]] = defaultdict(list)
        self._worth: dict[str, dict[int, float]] = defaultdict(dict)
        self._titles = [[set(stems_of(n)) for n in (a.name, *a.aliases)] for a in self.articles]
        self._stating: dict[frozenset[str], set[int]] = defaultdict(set)
        for article in self.articles:
            self._named[fold(article.name)].append(article)
        for at, article in enumerate(self.articles):
            for alias in {fold(alias) for alias in article.aliases} - {fold(article.name)}:
                self._named[alias].append(article)
            for worth, text in _texts(article):
                for stem in stems_of(text):
                    self._worth[stem].setdefault(at, worth)
            for statement in _statements(article):
                self._stating[frozenset(stems_of(statement))].add(at)

    def named(self, name: str) -> list[Article]:
        """Those with exactly that name, and then those with that alias."""
        return self._named.get(fold(name), [])

    def search(self, typed: str) -> Found:
        typed = typed.partition(SEPARATOR)[0].strip().lower()
        if listed := self._running(typed) or self._on_page(typed) or self._in_book(typed):
            return Found(listed, sure=int(len(listed) == 1))
        scores = self._scores(stems_of(typed) or _WORD.findall(typed))
        scores = scores or self._mentioned(set(stems_of(typed)))
        ranked = [self.articles[at] for at in sorted(scores, key=lambda at: (-scores[at], at))]
        meant = self.named(typed) or self._outstanding(scores)
        if not (meant or ranked):
            return Found(self._near(typed))
        return Found([*meant, *(a for a in ranked if a not in meant)], len(meant))

    def _outstanding(self, scores: dict[int, float]) -> list[Article]:
        """Those with the best score, if they are all of one name."""
        top = max(scores.values(), default=0)
        best = [self.articles[at] for at in sorted(scores) if scores[at] == top]
        return best if len({article.name for article in best}) == 1 else []

    def _running(self, typed: str) -> list[Article]:
        """The mechanics that a command runs."""
        return [
            article
            for article in self.articles
            if article.heading.kind == RULE
            and any(typed in (f"/{call.command}", f"/{call.root}") for call in article.calls)
        ]

    def _on_page(self, typed: str) -> list[Article]:
        found = _PAGE.fullmatch(typed)
        if found is None:
            return []
        books, page = _books(found[1] or ""), int(found[2])
        return [a for a in self.articles if a.heading.page == page and a.heading.book in books]

    def _in_book(self, typed: str) -> list[Article]:
        books = _books(typed) if len(fold(typed)) >= _TITLE_BEGUN else []
        return [article for article in self.articles if article.heading.book in books]

    def _scores(self, stems: Sequence[str]) -> dict[int, float]:
        """The scores of the articles that have every word, by their place in `articles`."""
        scores: dict[int, float] = {}
        meant: set[str] = set()
        for number, stem in enumerate(dict.fromkeys(stems)):
            best: dict[int, float] = {}
            for word, share in self._meanings(stem).items():
                meant.add(word)
                for at, worth in self._worth[word].items():
                    best[at] = max(best.get(at, 0), worth * share)
            scores = (
                {at: s + best[at] for at, s in scores.items() if at in best} if number else best
            )
        titled = {at for at in scores if any(t and t <= meant for t in self._titles[at])}
        if stems[1:] and (stating := self._stating.get(frozenset(stems))):
            # "DUR 50" asks for that figure, and not for all that has a DUR and a 50.
            scores = {at: scores[at] if at in titled else _IN_TEXT for at in stating | titled}
        return {
            at: score + _IN_NAME * (at in titled) + (self.articles[at].heading.kind == RULE)
            for at, score in scores.items()
        }

    def _mentioned(self, stems: set[str]) -> dict[int, float]:
        """The scores of the articles that a longer question names: the more words, the better."""
        return {
            at: max(lengths) + (self.articles[at].heading.kind == RULE) / 2
            for at, titles in enumerate(self._titles)
            if (lengths := [len(title) for title in titles if title and title <= stems])
        }

    def _meanings(self, stem: str) -> dict[str, float]:
        """The known words that a typed one may be, each with how well it fits."""
        if stem[0].isdecimal():
            return {stem: 1} if stem in self._worth else {}
        begun = {word: _BEGUN for word in self._worth if word.startswith(stem)}
        if stem in begun:
            return begun | {stem: 1}
        # A slip hardly changes a word's length: "script" is no way to spell "crit".
        slack = max(1, len(stem) // 4)
        alike = [word for word in self._worth if abs(len(word) - len(stem)) <= slack]
        near = process.extract(stem, alike, scorer=fuzz.ratio, score_cutoff=_SPELLING)
        return {word: _MISSPELT * likeness / 100 for word, likeness, _ in near} | begun

    def _near(self, typed: str) -> list[Article]:
        near = process.extract(
            fold(typed), list(self._named), scorer=fuzz.ratio, score_cutoff=_SPELLING - 10
        )
        return list(dict.fromkeys(a for name, _, _ in near for a in self._named[name]))


def _books(typed: str) -> list[str]:
    """The books that are meant, by code or by the start of a title."""
    wanted = {"core": "ep2", "ep": "ep2"}.get(fold(typed), fold(typed))
    return [b for b, title in BOOKS.items() if wanted == fold(b) or fold(title).startswith(wanted)]


def _texts(article: Article) -> Iterator[tuple[float, str]]:
    """An article's words, the weightiest first."""
    yield _IN_NAME, article.name
    yield _IN_ALIAS, " ".join(article.aliases)
    yield _IN_KIND, article.heading.kind
    if article.heading.kind == "skill":
        listed = (f.value for line in article.facts for f in line if f.label == "Specializations")
        yield _IN_SPECIALIZATION, " ".join(listed)
    cells = (cell for grid in article.grids for row in grid.rows for cell in row)
    facts = (f"{fact.label} {fact.value}" for line in article.facts for fact in line)
    prose = article.lines if article.heading.kind == RULE else ()
    yield _IN_TEXT, " ".join([*cells, *facts, *prose, *article.readings, *article.left_to_gm])


def _statements(article: Article) -> Iterator[str]:
    """Each single fact, with its label and without."""
    for fact in (fact for line in article.facts for fact in line):
        for part in fact.value.split(", "):
            yield from (part, f"{fact.label} {part}")


@lru_cache(maxsize=4096)
def stems_of(text: str) -> tuple[str, ...]:
    """The words that carry meaning, without their case, accents or endings."""
    words = _WORD.findall(_ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()))
    return tuple(_ENDING.sub("", word) for word in words if not _FILLER.fullmatch(word))
