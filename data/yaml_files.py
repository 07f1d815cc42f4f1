"""YAML that a person wrote: first as plain data, then fitted to a type."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any, TypeVar, cast

import msgspec
import yaml
from msgspec import inspect as types

from rules.engine.names import did_you_mean, match
from rules.engine.refusal import Refusal, listed

S = TypeVar("S", bound=msgspec.Struct)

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
_WHOLE = re.compile(r"([+-]?\d{1,20})(?:\.0)?")
_COMMA = re.compile(r",(?![^(]{0,200}\))")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_yaml(content: bytes, what: str) -> object:
    """Dicts, lists, strings and None. `No` and `007` stay text until a field's type says more.

    `what` names the file within a sentence: "the sheet", "config.yaml".
    """
    try:
        if len(content) > MAX_BYTES:
            raise Refusal(f"it is larger than {MAX_BYTES >> 20} MiB.")
        # Text copied from a chat message keeps its code fence.
        events = _bounded(yaml.parse(_FENCE.sub(b"", content), _LOADER))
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
    """YAML cuts `[Addiction (Grin, Level 2)]` in two at the comma, so this joins it again."""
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
    return f"“{_short(str(value))}”"


def field_path(parent: str, key: str) -> str:
    return f"{parent}.{_short(key)}" if parent else _short(key)


def _short(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:59]}…"


def fit(data: object, kind: type[S], what: str) -> S:
    """What `read_yaml` gave, as that struct, within the bounds of its `msgspec.Meta`.

    Keys match whatever their case, spaces or hyphens. An empty value counts as absent, and text
    with commas as a list. A type that msgspec does not know, such as Path, is called on the text.
    """
    if not isinstance(data, dict | None):
        raise Refusal(f"Cannot read {what}: it needs lines of “key: value”, not {quoted(data)}.")
    return cast("S", _fit(data or {}, types.type_info(kind), ""))


def _fit(value: object, kind: types.Type, path: str) -> object:
    match kind, value:
        case types.Metadata(), _:
            return _fit(value, kind.type, path)
        case types.AnyType(), _:
            return value
        case types.UnionType(), _:
            return _fit(value, _member(kind, value), path)
        case types.StructType(), dict():
            return _struct(cast("dict[str, object]", value), kind, path)
        case types.DictType(), dict():
            return _dict(cast("dict[str, object]", value), kind, path)
        case types.ListType() | types.VarTupleType(), list() | str():
            return _list(value, kind, path)
    fitted = _scalar(str(value), kind, path) if isinstance(value, str | bool) else None
    if fitted is None:
        raise Refusal(f"{path} is {quoted(value)}, but must be {_accepted(kind)}.")
    return fitted


def _member(union: types.UnionType, value: object) -> types.Type:
    """The member of a union that has the value's shape."""
    members = [member for member in union.types if not isinstance(member, types.NoneType)]
    keyed = isinstance(value, dict)
    shaped = (m for m in members if isinstance(m, types.StructType | types.DictType) == keyed)
    return next(shaped, members[0])


def _is_empty(value: object) -> bool:
    return not (value.strip() if isinstance(value, str) else value)


def _struct(given: dict[str, object], kind: types.StructType, path: str) -> object:
    fields = {field.encode_name: field for field in kind.fields}
    values = {
        fields[name].name: _fit(given[key], fields[name].type, field_path(path, key))
        for name, key in _keys(given, fields, path).items()
        if not _is_empty(given[key])
    }
    for name, field in fields.items():
        if field.required and field.name not in values:
            raise Refusal(f"{field_path(path, name)} is missing. Give {_accepted(field.type)}.")
    return kind.cls(**values)


def _keys(given: Iterable[str], known: Iterable[str], path: str) -> dict[str, str]:
    """Each known name that was given, with the way in which it was spelled."""
    keys: dict[str, str] = {}
    for key in given:
        name = match(key, known)
        if name is None:
            hint = did_you_mean(_short(key), known) or f" The keys are {listed(known)}."
            raise Refusal(f"{field_path(path, key)} is not a known key.{hint}")
        if keys.setdefault(name, key) != key:
            raise given_twice(field_path(path, name), keys[name], key)
    return keys


def given_twice(path: str, first: str, second: str) -> Refusal:
    return Refusal(f"{path} is given twice, as {quoted(first)} and {quoted(second)}. Keep one.")


def _dict(given: dict[str, object], kind: types.DictType, path: str) -> dict[object, object]:
    _check_length(len(given), kind.max_length, "entries", path)
    if choices := _choices(kind.key_type):
        _keys(given, choices, path)
    fitted = {}
    for key, value in given.items():
        place = field_path(path, key)
        if not _is_empty(value):
            fitted[_fit(key, kind.key_type, place)] = _fit(value, kind.value_type, place)
        elif re.search(r"[\s:=]\d+$", key):
            # YAML reads {Guns:60} as a key with no value, which must not pass for an empty one.
            raise Refusal(f"{place} has no value. Put a colon and a space before the number.")
    return fitted


def _list(given: object, kind: types.ListType | types.VarTupleType, path: str) -> object:
    if isinstance(given, str):
        given = [item.strip() for item in _COMMA.split(given, MAX_VALUES)]
    items = [item for item in cast("list[object]", given) if not _is_empty(item)]
    _check_length(len(items), kind.max_length, "items", path)
    fitted = [
        _fit(_unsplit(item, kind.item_type), kind.item_type, f"{path}[{number}]")
        for number, item in enumerate(items, 1)
    ]
    return fitted if isinstance(kind, types.ListType) else tuple(fitted)


def _unsplit(item: object, kind: types.Type) -> object:
    """`- Enemy: Cognite` is a mapping to YAML, and one line of text to its writer."""
    members = kind.types if isinstance(kind, types.UnionType) else (kind,)
    if isinstance(item, dict) and len(item) == 1 and isinstance(members[0], types.StrType):
        ((key, value),) = item.items()
        fields = [f.name for m in members if isinstance(m, types.StructType) for f in m.fields]
        if isinstance(value, str) and not match(key, fields):
            return f"{key}: {value}"
    return item


def _check_length(length: int, limit: int | None, unit: str, path: str) -> None:
    if limit is not None and length > limit:
        raise Refusal(f"{path} has {length} {unit}; the limit is {limit}.")


def _scalar(text: str, kind: types.Type, path: str) -> object:
    """The text as a value of that type, or None if it is not one."""
    if choices := _choices(kind):
        return choices.get(match(text, choices) or "")
    match kind:
        case types.StrType():
            _check_length(len(text), kind.max_length, "characters", path)
            return text
        case types.BoolType():
            return _TRUTH.get(text.strip().lower())
        case types.IntType() if whole := _WHOLE.fullmatch(text.strip().replace("−", "-")):
            number = int(whole[1])
            too_low = kind.ge is not None and number < kind.ge
            return None if too_low or (kind.le is not None and number > kind.le) else number
        case types.CustomType():
            return kind.cls(text)
    return None


def _choices(kind: types.Type) -> dict[str, Any]:
    if isinstance(kind, types.LiteralType):
        return {str(value): value for value in kind.values}
    members: Iterable[Enum] = kind.cls if isinstance(kind, types.EnumType) else ()
    return {m.value if isinstance(m.value, str) else m.name.lower(): m for m in members}


def _accepted(kind: types.Type) -> str:
    if choices := _choices(kind):
        return listed(choices, "or")
    match kind:
        case types.IntType():
            low = "" if kind.ge is None else f" from {kind.ge}"
            return f"a whole number{low}" + ("" if kind.le is None else f" to {kind.le}")
        case types.BoolType():
            return "true or false"
        case types.ListType() | types.VarTupleType():
            return "a list, such as [first, second]"
        case types.StructType():
            return f"a set of keys and values ({', '.join(f.encode_name for f in kind.fields)})"
        case types.DictType():
            return "a set of names and values, each as “name: value”"
    return "text"
