"""JSON as Foundry VTT exports it, where any value may be absent, null or in quotes."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from data.fitting import field_path
from data.yaml_files import MAX_BYTES, MAX_DEPTH, quoted, unfenced
from rules.core.base.refusal import Refusal

MAX_ENTRIES = 1000

# The `eclipsephase` system stacks bonuses as text, such as "+2+1", and runs that as code.
_SUM = re.compile(r"[+-]?\d{1,9}(?:\.0+)?(?:[+-]\d{1,9}){0,20}")
_TERM = re.compile(r"(?<![.\d])[+-]?\d+")
_BREAK = re.compile(r"<(?:br|/p|/div|/li|/h\d|/tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?\w[^<>]*>")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_TOO_DEEP = f"Cannot read the file: it is nested more than {MAX_DEPTH} levels deep."


@dataclass(frozen=True, slots=True)
class Node:
    """A value, and its path for messages. All that is under an absent value is absent too."""

    value: object
    path: str = ""

    def __bool__(self) -> bool:
        value = self.value.strip() if isinstance(self.value, str) else self.value
        return bool(value) and value != "false"

    def __getitem__(self, key: str) -> "Node":
        return Node(self._mapping().get(key), field_path(self.path, key))

    def __iter__(self) -> Iterator["Node"]:
        """A list's items. Foundry's forms sometimes save a list as a mapping."""
        if not isinstance(self.value, list):
            return (node for _, node in self.entries())
        self._check_size(len(self.value))
        return (Node(item, f"{self.path}[{n}]") for n, item in enumerate(self.value, 1))

    def entries(self) -> list[tuple[str, "Node"]]:
        keys = self._mapping()
        self._check_size(len(keys))
        return [(key, self[key]) for key in keys]

    def _mapping(self) -> dict[str, object]:
        if self and not isinstance(self.value, dict):
            raise self.refusal("a set of keys and values")
        return self.value if isinstance(self.value, dict) else {}

    def _check_size(self, size: int) -> None:
        if size > MAX_ENTRIES:
            raise Refusal(f"{self.path} has {size} entries; the limit is {MAX_ENTRIES}.")

    def has(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    @property
    def system(self) -> "Node":
        """An actor's or item's own fields, which were under `data` until Foundry 10."""
        return self["system"] or self["data"]

    @property
    def words(self) -> list[str]:
        """Every piece of text at or under here."""
        if isinstance(self.value, dict | list):
            return [word for node in self for word in node.words]
        tidy = " ".join(self.value.split()) if isinstance(self.value, str) else ""
        return [tidy] if tidy else []

    @property
    def text(self) -> str:
        return ", ".join(self.words)

    @property
    def prose(self) -> str:
        """HTML as plain paragraphs."""
        plain = html.unescape(_TAG.sub("", _BREAK.sub("\n", self.text)))
        return "\n".join(filter(None, (" ".join(line.split()) for line in plain.splitlines())))

    @property
    def is_number(self) -> bool:
        return bool(_SUM.fullmatch(self._figures))

    @property
    def number(self) -> int:
        """A whole number, or 0 for an empty value."""
        if self and not self.is_number:
            raise self.refusal("a whole number")
        return sum(map(int, _TERM.findall(self._figures)))

    @property
    def _figures(self) -> str:
        text = self.value if isinstance(self.value, str) else ""
        return re.sub(r" ?([+-]) ?", r"\1", " ".join(text.replace("−", "-").split()))

    def refusal(self, accepted: str) -> Refusal:
        return Refusal(
            f"{self.path} is {quoted(self.value)}, but must be {accepted}. "
            "Correct it in Foundry, and export the character again."
        )


def read_json(content: bytes) -> Node:
    """Read JSON, within the limits of a YAML file. Raises `ValueError` for what is not JSON."""
    if len(content) > MAX_BYTES:
        raise Refusal(f"Cannot read the file: it is larger than {MAX_BYTES >> 20} MiB.")
    try:
        data = json.loads(
            unfenced(content), parse_int=str, parse_float=str, object_pairs_hook=_mapping
        )
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    return Node(_checked(data, 1))


def _mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if (name := _storable(key)) in mapping:
            raise Refusal(f"Cannot read the file: it gives {quoted(name)} a second time. Keep one.")
        mapping[name] = value
    return mapping


def _checked(value: object, depth: int) -> object:
    if isinstance(value, dict | list) and depth > MAX_DEPTH:
        raise Refusal(_TOO_DEEP)
    if isinstance(value, dict):
        return {key: _checked(part, depth + 1) for key, part in value.items()}
    if isinstance(value, list):
        return [_checked(part, depth + 1) for part in value]
    return _storable(value) if isinstance(value, str) else value


def _storable(text: str) -> str:
    """Drop what can't be stored.

    JSON can hold control codes and half of a surrogate pair, which are not text.
    """
    return _NOT_TEXT.sub("", text)
