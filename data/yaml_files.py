"""Reading YAML: warily where a person sent it, and plainly where the bot brings it along."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.resources.abc import Traversable
from itertools import islice
from typing import TypeVar

import msgspec
import yaml

from rules.core.base.refusal import Refusal

T = TypeVar("T")

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 32
MAX_VALUES = 50_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Likely causes of a syntax error, by what the line holds.
_HINTS = {
    rb"^ *\t": " Indent with spaces, not tabs.",
    rb"(?:^|[\s{,\[])@": ' Put a name that starts with @ in quotes: "@-rep".',
    rb"^[^\"'{:]+: [^\"'{:]+: ": ' Put a name with a colon in quotes: "Pilot: Air".',
}
_FENCE = re.compile(rb"^```\w*[ \t]*(?=\r?$)", re.MULTILINE)


def read_bundled(file: Traversable, kind: type[T], fault: type[Exception]) -> T:
    """One of the bot's own files, as that type. `fault` is what is raised if it is not one."""
    try:
        events = islice(yaml.parse(file.read_bytes(), _LOADER), 2, None)  # Past two openings.
        return msgspec.convert(_typed(next(events), events), kind)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise fault(f"{file.name}: {error}") from error


def _typed(event: yaml.Event, events: Iterator[yaml.Event]) -> object:
    """What `yaml.load` gives where there are no aliases or tags, in a fraction of its time."""
    if isinstance(event, yaml.ScalarEvent):
        return event.value if event.style else _unquoted(event.value)
    if not isinstance(event, yaml.CollectionStartEvent):
        raise yaml.YAMLError(f"{_line(event)} has an alias. Write the value out.")
    parts = []
    while not isinstance(part := next(events), yaml.CollectionEndEvent):
        parts.append(_typed(part, events))
    is_list = isinstance(event, yaml.SequenceStartEvent)
    return parts if is_list else dict(zip(parts[::2], parts[1::2], strict=True))


@lru_cache(maxsize=1024)
def _unquoted(text: str) -> object:
    patterns = yaml.SafeLoader.yaml_implicit_resolvers.get(text[:1], ())
    return yaml.load(text, _LOADER) if any(p.match(text) for _, p in patterns) else text


def read_yaml(content: bytes, what: str) -> object:
    """Dicts, lists, strings and None. `No` and `007` stay text until a field's type says more.

    `what` names the file within a sentence: "the sheet", "config.yaml".
    """
    try:
        if len(content) > MAX_BYTES:
            raise Refusal(f"it is larger than {MAX_BYTES >> 20} MiB.")
        events = _bounded(yaml.parse(unfenced(content), _LOADER))
        documents = [
            _node(next(events), events, 1)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        filled = [document for document in documents if document is not None]
        if len(filled) > 1:
            raise Refusal("it holds several documents, divided by ---. Keep one to a file.")
    except (Refusal, yaml.YAMLError) as error:
        raise Refusal(f"Cannot read {what}: {_reason(error, content)}") from error
    return filled[0] if filled else None


def unfenced(content: bytes) -> bytes:
    """Less the code fence that text keeps when it is copied from a chat message."""
    return _FENCE.sub(b"", content)


def _reason(error: Exception, content: bytes) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        at = error.problem_mark.line
        hint = _hint(content.splitlines()[: at + 1])
        if not hint and error.context_mark and error.context_mark.line != at:
            hint = f" The cause may be as early as line {error.context_mark.line + 1}."
        return f"line {at + 1} is not valid YAML ({error.problem}).{hint}"
    if isinstance(error, yaml.YAMLError):
        return "it is not plain UTF-8 text. Save it as a text file in UTF-8."
    return str(error)


def _hint(lines: list[bytes]) -> str:
    """The likely cause of a syntax error in the last of those lines."""
    for number, line in enumerate(lines, 1):
        if re.search(rb"(?:^|:)\xc2\xa0", line):
            return f" Line {number} has a no-break space; type an ordinary space in its place."
    last = lines[-1] if lines else b""
    return next((hint for sign, hint in _HINTS.items() if re.search(sign, last)), "")


def _bounded(events: Iterable[yaml.Event]) -> Iterator[yaml.Event]:
    for count, event in enumerate(events):
        if count > MAX_VALUES:
            raise Refusal(f"it holds more than {MAX_VALUES:,} values.")
        yield event


def _node(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> object:
    if isinstance(event, yaml.ScalarEvent):
        return None if not event.style and event.value in ("", "~", "null") else event.value
    if isinstance(event, yaml.AliasEvent):
        raise Refusal(
            f"{_line(event)} has an alias ({quoted(f'*{event.anchor}')}). Write the value out, "
            "in quotes if it starts with *."
        )
    if depth > MAX_DEPTH:
        raise Refusal(f"{_line(event)} is nested more than {MAX_DEPTH} levels deep.")
    if isinstance(event, yaml.SequenceStartEvent):
        return _sequence(events, depth, inline=bool(event.flow_style))
    mapping: dict[str, object] = {}
    while not isinstance(key := next(events), yaml.MappingEndEvent):
        if not isinstance(key, yaml.ScalarEvent):
            raise Refusal(f"{_line(key)} has a key that is not a name.")
        if key.value in mapping:
            raise Refusal(f"{_line(key)} gives {quoted(key.value)} a second time. Keep one.")
        mapping[key.value] = _node(next(events), events, depth + 1)
    return mapping


def _sequence(events: Iterator[yaml.Event], depth: int, *, inline: bool) -> list[object]:
    """Build a list.

    YAML cuts `[Addiction (Grin, Level 2)]` in two at the comma, so this joins it again.
    """
    items: list[object] = []
    opened = None
    while not isinstance(event := next(events), yaml.SequenceEndEvent):
        items.append(item := _node(event, events, depth + 1))
        if not (inline and isinstance(event, yaml.ScalarEvent) and not event.style and item):
            opened = None
        elif event.value.count("(") > event.value.count(")"):
            opened = len(items) - 1
        elif opened is not None and event.value.count(")") > event.value.count("("):
            items[opened:], opened = [", ".join(map(str, items[opened:]))], None
    return items


def _line(event: yaml.Event) -> str:
    return f"line {event.start_mark.line + 1 if event.start_mark else 1}"


def quoted(value: object) -> str:
    """A value from a file, short enough to repeat in a message."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a set of keys and values"
    return f"“{short(str(value))}”"


def short(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:59]}…"
