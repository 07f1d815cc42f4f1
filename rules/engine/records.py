"""Immutable, typed values: all that is stored, and all that a rule returns."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast, dataclass_transform

import msgspec
from msgspec.structs import astuple

T = TypeVar("T")
Address = tuple[str, str]  # A document's kind and id.

_MEMBERS: dict[str, type] = {}
_BARE = frozenset({bool, int, str, type(None)})  # Most values, so worth passing over quickly.


@dataclass_transform(frozen_default=True)
class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A value. Change one with `msgspec.structs.replace`; a new field needs a default."""


class Tagged(Record, tag=True):
    """A record stored under its class's name, so renaming the class takes a migration."""


class Variant:
    """An open family of `Tagged` records, such as all results or all kinds of prompt.

    A field annotated with the family holds any member of it, so a feature adds its own
    kinds without touching the code that stores them.
    """

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        if _MEMBERS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two stored kinds are called {cls.__name__}")


class Document(Record):
    """A record that a campaign keeps under an id of its own."""

    id: str

    @classmethod
    def address_of(cls, document_id: str) -> Address:
        return cls.__name__, document_id

    @property
    def address(self) -> Address:
        return self.address_of(self.id)

    @property
    def caption(self) -> str:
        """What to call it when undo says what it restores."""
        return type(self).__name__

    def keys(self) -> frozenset[str]:
        """The keys under which `Store.find` finds this document."""
        return frozenset()

    def companions(self) -> tuple[Address, ...]:
        """The documents that are nearly always wanted with this one, and so are loaded with it."""
        return ()


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(kind: type[T], text: str) -> T:
    return msgspec.json.decode(text, type=kind, dec_hook=_member)


def _member(_family: type, fields: dict[str, object]) -> object:
    return msgspec.convert(fields, _MEMBERS[str(fields["type"])], dec_hook=_member)


def walk(value: object) -> list[object]:
    """A value and everything inside it."""
    parts = [value]
    for part in parts:  # The list grows as it is read.
        if type(part) in _BARE:
            continue
        if isinstance(part, tuple):
            parts += part
        elif isinstance(part, Record):
            parts += astuple(part)
        elif isinstance(part, dict):
            parts += part.values()
    return parts


def rewrite(value: T, change: Callable[[Any], object]) -> T:
    """A copy with `change` applied to everything inside the value, and then to the value."""
    copy: object = value
    if isinstance(value, tuple):
        copy = tuple(_rewritten(value, change))
    elif isinstance(value, Record):
        parts = _rewritten(astuple(value), change)
        copy = type(value)(**dict(zip(value.__struct_fields__, parts, strict=True)))
    elif isinstance(value, dict):
        copy = dict(zip(_rewritten(value, change), _rewritten(value.values(), change), strict=True))
    return cast("T", change(copy))


def _rewritten(parts: Iterable[object], change: Callable[[Any], object]) -> list[object]:
    return [change(part) if type(part) in _BARE else rewrite(part, change) for part in parts]
