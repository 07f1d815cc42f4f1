"""Finding the command for whatever someone wants to do, in their own words."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from rapidfuzz import fuzz, process

from rules.core.base.records import Record
from rules.core.engine.shortcuts import Shortcut
from rules.table.reference.articles import CommandCall
from rules.table.reference.search import stems_of

# What a word is worth, by where it is found.
_IN_NAME, _IN_AIM, _IN_DESCRIPTION, _AROUND = 1.0, 0.8, 0.55, 0.3
_BY_ANOTHER_NAME, _MISSPELT = 0.9, 0.7  # The share that a word keeps when it is not the bot's own.
_IN_PHRASE = 0.5  # "Hit points" has little to do with a hit.
_LIGHT = 0.5  # For a verb that goes with anything: its object says what is meant.
_SAID_AGAIN = 0.1  # It tells apart the commands that share a line of help.
_WHOLE_NAME = 2.0  # For saying all of a command's name, and in part for some of it.
_GMS_ALONE = 0.9  # Most who ask are players.
_SPELLING, _SHORTEST_SLIP = 80, 5
_CHATTER = re.compile(
    r"\b(?:am|any(?:one|thing)|some(?:one|thing)?|our|friend|as|just|be|been|did|has|have|he|her|him|his|im"
    r"|need|please|she|should|that|their|them|there"
    r"|they|this|want|was|we|will|would|your?)\b|['’](?:s|m|t|re|ve|ll|d)\b"
)
_LIGHT_VERBS = frozenset(stems_of("use set make get take put go see read mark keep run give add"))
_NUMBER = re.compile(r"\b\d+\b")
_DICE = re.compile(r"\b\d*d\d+\b(?: ?[-+] ?\d+)?")
_DOUBLED = re.compile(r"([^aeiou])\1$")
_OUR, _FINAL_Y = re.compile(r"(?<=\w{3})our$"), re.compile(r"(?<=\w{3})y$")

Vocabulary = Mapping[str, Sequence[str]]  # What players call each word, or each `/command`.
_Term = tuple[str, ...]  # A word's stem, or those of a phrase.


class Lead(Record):
    """One way to use a command, as help offers it."""

    page: str
    aim: str
    does: str
    call: CommandCall
    shortcut: Shortcut
    is_restricted: bool = False  # To GMs, or to those who manage the server.


class LeadFinder:
    """Ranks leads by the words of a question. A word counts for more, the fewer that have it."""

    def __init__(self, leads: Iterable[tuple[Lead, str]], words: Vocabulary) -> None:
        """Each lead comes with the lesser words that go with it, such as its options'."""
        self._leads: list[Lead] = []
        self._worth: dict[_Term, dict[int, float]] = defaultdict(dict)
        self._also: dict[_Term, set[str]] = defaultdict(set)  # The words that a term stands for.
        for at, (lead, around) in enumerate(leads):
            self._leads.append(lead)
            for worth, text in _texts(lead, around):
                for stem in set(_stems(text)):
                    known = self._worth[stem,].get(at)
                    self._worth[stem,][at] = known + _SAID_AGAIN * worth if known else worth
            for pair in pairwise(_stems(lead.aim)):
                self._worth[pair].setdefault(at, _IN_DESCRIPTION)
        own = {term: dict(worths) for term, worths in self._worth.items()}
        for word, others in words.items():
            if word.startswith("/"):
                worths = {
                    at: _IN_NAME
                    for at, lead in enumerate(self._leads)
                    if lead.call.command == word[1:]
                }
            else:
                worths = own.get(_stems(word), {})
            for term in map(_term, others):
                self._also[term].add(word)
                for at, worth in worths.items():
                    known = self._worth[term].get(at, 0)
                    self._worth[term][at] = max(known, worth * _BY_ANOTHER_NAME)

    def find(self, typed: str) -> list[Lead]:
        """The leads that fit, the best first, and one for each command."""
        terms = dict(self._terms(_NUMBER.sub(" ", _DICE.sub("dice", typed.lower()))))
        scores: dict[int, float] = defaultdict(float)
        for term, share in terms.items():
            worths = self._worth[term]
            rarity = math.log(1 + len(self._leads) / (1 + sum(worths.values())))
            for at, worth in worths.items():
                scores[at] += share * worth * rarity
        others = {word for term in terms for word in self._also.get(term, ())}
        said = {term[0] for term in terms if not term[1:]}
        said |= {stem for word in others if word[0] != "/" for stem in _stems(word)}
        for at in scores:
            lead = self._leads[at]
            name = set(_stems(lead.call.command))
            named = set() if name & said <= _LIGHT_VERBS else name & said
            is_meant = f"/{lead.call.command}" in others
            scores[at] += _WHOLE_NAME * max(len(named) / (len(name) or 1), is_meant / 2) ** 2
            scores[at] *= _GMS_ALONE if lead.is_restricted else 1
        best = [self._leads[at] for at in sorted(scores, key=lambda at: (-scores[at], at))]
        exact = (lead for lead in self._leads if lead.call.command == typed.strip("/ ").lower())
        found: dict[str, Lead] = {}
        for lead in (*exact, *best):
            found.setdefault(lead.call.command, lead)
        return list(found.values())

    def _terms(self, question: str) -> Iterator[tuple[_Term, float]]:
        """The known words and phrases of a question, each with how surely it was meant."""
        stems = _stems(question)
        runs = (*_runs(stems), *_runs(_every_word(question)))
        phrases = [run for run in runs if self._worth.get(run)]
        yield from ((phrase, 1) for phrase in phrases)
        idioms = [phrase for phrase in phrases if phrase in self._also]
        for stem in stems:
            if self._worth.get((stem,)):
                share = _IN_PHRASE if any(stem in phrase for phrase in idioms) else 1
                yield (stem,), share * (_LIGHT if stem in _LIGHT_VERBS else 1)
            elif len(stem) >= _SHORTEST_SLIP:
                known = [term[0] for term in self._worth if len(term) == 1]
                if near := process.extractOne(
                    stem, known, scorer=fuzz.ratio, score_cutoff=_SPELLING
                ):
                    yield (near[0],), _MISSPELT


def _texts(lead: Lead, around: str) -> Iterator[tuple[float, str]]:
    """A lead's words, the weightiest first."""
    yield _IN_NAME, lead.call.command
    yield _IN_AIM, lead.aim
    yield _IN_DESCRIPTION, lead.does
    yield _AROUND, f"{lead.page} {around}"


def _term(words: str) -> _Term:
    """An idiom keeps its small words: "on fire" is not "fire"."""
    stems = _stems(words)
    return stems if stems[1:] else _every_word(words)


def _every_word(text: str) -> _Term:
    return tuple(stem for word in re.findall(r"\w+", text) for stem in _stems(word) or (word,))


def _runs(words: _Term) -> Iterator[_Term]:
    """Each two and each three words in a row."""
    yield from pairwise(words)
    yield from zip(words, words[1:], words[2:], strict=False)


def _stems(text: str) -> _Term:
    """Stems in which "shopping" is "shop", "armour" is "armor" and "enemies" is "enemy"."""
    stems = stems_of(_CHATTER.sub(" ", text.lower()))
    return tuple(_FINAL_Y.sub("i", _DOUBLED.sub(r"\1", _OUR.sub("or", stem))) for stem in stems)
