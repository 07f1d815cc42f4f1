"""Immutable, typed values: all that is stored, and all that a rule returns."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

import msgspec
from msgspec.structs import astuple

T = TypeVar("T")
Address = tuple[str, str]  # A document's kind and id.

STORED_AS: dict[str, str] = {}
"""The released name of each stored class that has been renamed since, by its present name."""

KINDS: dict[str, type] = {}
"""Every `Document` and `Tagged` class, by the name that it is stored under."""

_BARE = frozenset({bool, int, str, type(None)})  # Most values, so worth passing over quickly.


@dataclass_transform(frozen_default=True)
class Record(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A value. Change one with `msgspec.structs.replace`; a new field needs a default.

    None is ever part of a cycle, so the garbage collector is spared a long history of them.
    """


def _stored_name(class_name: str) -> str:
    return STORED_AS.get(class_name, class_name)


class _Named(Record):
    stored_as: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.stored_as = _stored_name(cls.__name__)
        if cls.__module__ != __name__ and KINDS.setdefault(cls.stored_as, cls) is not cls:
            raise TypeError(f"Two stored kinds are called {cls.stored_as}")


class Tagged(_Named, tag=_stored_name):
    """A record that is stored with its name, so that one field can hold several kinds."""


class Variant:
    """An open family of `Tagged` records, such as all results or all kinds of prompt.

    A field annotated with the family holds any member of it, so a feature adds its own
    kinds without touching the code that stores them.
    """

    __slots__ = ()


class Document(_Named):
    """A record that a campaign keeps under an id of its own."""

    id: str

    @classmethod
    def address_of(cls, document_id: str) -> Address:
        return cls.stored_as, document_id

    @property
    def address(self) -> Address:
        return self.address_of(self.id)

    @property
    def caption(self) -> str:
        """What to call it when undo says what it restores. With none it goes unsaid."""
        return type(self).__name__

    def keys(self) -> frozenset[str]:
        """The keys under which `Store.find` finds this document."""
        return frozenset()


def document_kind(name: str) -> type[Document]:
    """The class of the documents stored under that name. Raises KeyError if there is none."""
    if not issubclass(kind := KINDS[name], Document):
        raise KeyError(name)
    return kind


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(kind: type[T], text: str) -> T:
    return msgspec.json.decode(text, type=kind, dec_hook=_member)


def _member(_family: type, fields: dict[str, object]) -> object:
    return msgspec.convert(fields, KINDS[str(fields["type"])], dec_hook=_member)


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
            parts += (*part, *part.values())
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
