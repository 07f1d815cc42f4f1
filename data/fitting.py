"""Fitting plain data from a file to a type, with a refusal that names the field at fault."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect as types

from data.yaml_files import quoted, short
from rules.core.base.lists import items_in
from rules.core.base.names import did_you_mean, match
from rules.core.base.refusal import Refusal, listed

S = TypeVar("S", bound=msgspec.Struct)

_WHOLE = re.compile(r"([+-]?\d{1,20})(?:\.0)?")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def fit(data: object, kind: type[S], what: str) -> S:
    """What `read_yaml` gave, as that struct, within the bounds of its `msgspec.Meta`.

    Keys match whatever their case, spaces or hyphens. An empty value counts as absent, and text
    with commas as a list. A type that msgspec does not know, such as Path, is called on the text.
    """
    if not isinstance(data, dict | None):
        raise Refusal(f"Cannot read {what}: it needs lines of “key: value”, not {quoted(data)}.")
    return cast("S", _fit(data or {}, types.type_info(kind), ""))


def field_path(parent: str, key: str) -> str:
    return f"{parent}.{short(key)}" if parent else short(key)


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
            hint = did_you_mean(short(key), known) or f" The keys are {listed(known)}."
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
        given = items_in(given)
    items = [item for item in cast("list[object]", given) if not _is_empty(item)]
    _check_length(len(items), kind.max_length, "items", path)
    fitted = [
        _fit(_unsplit(item, kind.item_type), kind.item_type, f"{path}[{number}]")
        for number, item in enumerate(items, 1)
    ]
    return fitted if isinstance(kind, types.ListType) else tuple(fitted)


def _unsplit(item: object, kind: types.Type) -> object:
    """Join a one-key mapping into a line.

    `- Enemy: Cognite` is a mapping to YAML, and one line of text to its writer.
    """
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
