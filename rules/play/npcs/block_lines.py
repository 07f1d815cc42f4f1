"""Cutting the text of a stat block into its labelled lines, whatever it was copied from."""

import html
import re
import unicodedata
from dataclasses import dataclass

from rules.core.base.refusal import Refusal

MAX_TEXT = 20_000
MAX_LINES = 400
NAME = "name"

_FIGURES = {
    "initiative": "initiative|init",
    "fray": "fray",
    "perceive": "perceive",
    "av": "av|armou?r(?: value)?",
    "wt": "wt|wound threshold",
    "dur": "dur|durability",
    "dr": "dr|death rating",
    "tt": "tt|trauma threshold",
    "luc": "luc|lucidity",
    "ir": "ir|insanity rating",
    "threat": "threat(?: pool)?|tp",
} | {word: word for word in ("insight", "moxie", "vigor", "flex")}
_APTITUDES = ("cog", "int", "ref", "sav", "som", "wil")
_FIGURES |= {aptitude: aptitude for aptitude in _APTITUDES}
_LISTS = {
    NAME: NAME,
    "level": "threat level",
    "numbers": "numbers",
    "size": "size",
    "stress": "stress(?: test| value)?|sv",
    "movement": "move(?:ment)?(?: rate)?",
    "skills": "skills",
    "rep": "rep",
    "ware": "ware",
    "gear": "gear|apps",
    "traits": "(?:ego |morph )?traits",
    "sleights": r"(?:psi-\w+ )?sleights",
}


def _any_of(labels: dict[str, str]) -> str:
    return "|".join(f"(?P<{key}>{words})" for key, words in labels.items())


_FIGURE = re.compile(rf"\b(?:{_any_of(_FIGURES)})\b ?[:=]? ?(?=\+?\d|-(?!\w))", re.IGNORECASE)
_LIST = re.compile(rf"(?:{_any_of(_LISTS)}) ?: ?", re.IGNORECASE)
_BARE = re.compile(r"[\d\s/,;•|+.-]*")
_LABELLED = re.compile(r"([^\W\d][^:,.()]{0,58}) ?: ?(.*)")
_UNLABELLED_ATTACK = re.compile(r"([^\W\d][^:;,.()\d]{0,58}) (\d{1,3},? DV .*)", re.IGNORECASE)
_FIELD_SKILL = re.compile(r"(?:know|hardware|medicine|pilot|(?:exotic )?skill):", re.IGNORECASE)
# Labels that the book uses inside a line, which a narrow column can bring to its start.
_INNER = re.compile(r"(?:(?:Onset )?Time|Duration|Effect|Toxin|Frag|HE|Roast mode|Hardening):")
_APTITUDE_TABLE = re.compile(
    r"\W+".join(_APTITUDES) + r"\b((?:\W+\d{1,3}\b){12}|(?:\W+\d{1,3}\b){6})", re.IGNORECASE
)
_MARKUP = (
    (re.compile(r"<sup>|(?<![⁰¹²³⁴-⁹])(?=[⁰¹²³⁴-⁹])"), " "),
    (re.compile(r"\[([^\[\]\n]{0,200})\]\([^()\n]{0,200}\)"), r"\1"),
    (re.compile(r"<[/!a-z][^<>\n]{0,200}>|[*_`\\\u00ad\u200b\ufeff]"), ""),
    (re.compile("[−–—]"), "-"),
    (re.compile(r"(?<=\d),(?=\d{3}\b)"), ""),
)


@dataclass
class BlockLine:
    """One entry. `key` is empty unless its label is a known one, and `label` if it has none."""

    key: str
    label: str
    text: str

    def __str__(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text

    @property
    def is_figure(self) -> bool:
        return self.key in _FIGURES

    @property
    def is_unfinished(self) -> bool:
        if self.is_figure or self.key == NAME or not self.label:
            return False
        is_open = self.text.count("(") > self.text.count(")")
        return is_open or not self.text or self.text.endswith(",")


def block_lines(text: str) -> list[BlockLine]:
    """The entries of a block, with its markup gone and its wrapped lines joined."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"That is {len(text):,} characters; a stat block has {MAX_TEXT:,} at most.")
    lines = _plain(text).splitlines()
    if len(lines) > MAX_LINES:
        raise Refusal(f"That is {len(lines):,} lines; a stat block has {MAX_LINES} at most.")
    found: list[BlockLine] = []
    follows_on = False
    for raw in lines:
        line = " ".join(raw.split()).lstrip("-•>| ").rstrip("| ")
        last = found[-1] if found else None
        if line and last and _continues(last, line, follows_on=follows_on):
            last.text += ("" if re.search(r"\w[-/]$", last.text) else " ") + line
            last.text = last.text.strip()
        elif line:
            found += _entries(line)
        follows_on = bool(line)
    return found


def _plain(text: str) -> str:
    text = html.unescape(text)
    for markup, plain in _MARKUP:
        text = markup.sub(plain, text)
    return _APTITUDE_TABLE.sub(_as_a_line, unicodedata.normalize("NFKC", text))


def _as_a_line(table: re.Match[str]) -> str:
    """Aptitudes from a row of names over a row of scores, each perhaps with its check."""
    numbers = re.findall(r"\d+", table[1])
    scores = numbers[:: len(numbers) // len(_APTITUDES)]
    return " ".join(f"{name}: {score}" for name, score in zip(_APTITUDES, scores, strict=True))


def _continues(last: BlockLine, line: str, *, follows_on: bool) -> bool:
    figure = _FIGURE.match(line)
    if line.startswith("#") or (figure and ":" in figure[0]):
        return False
    if _LIST.match(line):
        return last.key == "gear" and last.text.count("(") > last.text.count(")")
    if last.is_unfinished:
        return True
    if last.is_figure or last.key == NAME or not (last.label and follows_on):
        return False
    if _FIELD_SKILL.match(line) or _INNER.match(line):
        return True
    is_figures = figure and _BARE.fullmatch(_FIGURE.sub("", line))
    is_labelled = _LABELLED.match(line) and not line[0].islower()
    return not (is_figures or is_labelled or _UNLABELLED_ATTACK.match(line))


def _entries(line: str) -> list[BlockLine]:
    if line.startswith("#"):
        return [BlockLine(NAME, "", line.strip("# "))]
    line = re.sub(r"(?i)^aptitudes ?: ?", "", line)
    if _FIGURE.match(line):
        marks = list(_FIGURE.finditer(line))
        ends = [*(mark.start() for mark in marks[1:]), len(line)]
        return [
            BlockLine(key := str(mark.lastgroup), mark[key], line[mark.end() : end].strip(" ,;•|"))
            for mark, end in zip(marks, ends, strict=True)
        ]
    if known := _LIST.match(line):
        return [BlockLine(key := str(known.lastgroup), known[key], line[known.end() :])]
    if _FIELD_SKILL.match(line):
        return [BlockLine("skills", "Skills", line)]
    if found := _LABELLED.fullmatch(line) or _UNLABELLED_ATTACK.fullmatch(line):
        return [BlockLine("", found[1].strip(), found[2])]
    return [BlockLine("", "", line)]
