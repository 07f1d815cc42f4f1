"""Joining what a sheet file changed with what play changed, since the two were last alike."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any

from msgspec.structs import asdict, replace

from rules.core.base.records import Record
from rules.core.characters.effects import Condition
from rules.core.characters.ego import FakeId, Trait
from rules.core.characters.limits import MAX_NOTES
from rules.core.characters.morph import Morph
from rules.core.characters.recruit import Recruit
from rules.core.gear.items import Item


def reconciled(base: Recruit | None, played: Recruit, filed: Recruit) -> Recruit:
    """The sheet with the changes of both. With no `base`, nothing that either has is dropped."""
    sheets = base, played, filed
    ego = _joined(*(sheet and sheet.ego for sheet in sheets))
    lines = _joined(*(sheet and tuple(sheet.ego.notes.splitlines()) for sheet in sheets))
    notes = "\n".join(lines)
    # A file tells these times from when it is read, so they would seem new in every one.
    ego = replace(
        ego,
        notes=notes if len(notes) <= MAX_NOTES else played.ego.notes,
        recharges=played.ego.recharges,
        disordered_at=played.ego.disordered_at,
    )
    morphs = list(_joined(*(sheet and _morphs(sheet) for sheet in sheets)))
    model = _joined(*(sheet and sheet.morph and sheet.morph.model for sheet in sheets))
    at = next((at for at, morph in enumerate(morphs) if morph.model == model), None)
    worn = None if at is None else morphs.pop(at)
    drones = _joined(*(sheet and sheet.drones for sheet in sheets))
    muse = _joined(*(sheet and sheet.muse for sheet in sheets))
    return Recruit(ego, worn, filed.notes, tuple(morphs), drones=drones, muse=muse)


def _morphs(sheet: Recruit) -> tuple[Morph, ...]:
    return tuple(replace(m, id="", keeper=None) for m in (sheet.morph, *sheet.stored) if m)


def _joined(base: Any, played: Any, filed: Any) -> Any:  # noqa: ANN401
    """One value with both sides' changes. None stands for one that is not there."""
    if _gist(filed) in (_gist(base), _gist(played)):
        return played
    if _gist(played) == _gist(base) or played is None:
        return filed
    if filed is None or isinstance(played, Item | Condition):
        return played
    if type(played) is int:
        # What both sides added, or both took off, may be one event that was noted twice.
        start = min(played, filed) if base is None else base
        return max(start, played, filed) + min(start, played, filed) - start
    if isinstance(played, tuple):
        return tuple(_each(*(_keyed(side or ()) for side in (base, played, filed))).values())
    if isinstance(played, dict):
        return _each(base or {}, played, filed)
    if isinstance(played, Record):
        fields = _each(asdict(base) if base else {}, asdict(played), asdict(filed))
        return replace(played, **{field: fields.get(field) for field in asdict(played)})
    return filed or played


def _each(base: dict[Any, Any], played: dict[Any, Any], filed: dict[Any, Any]) -> dict[Any, Any]:
    joined = {k: _joined(base.get(k), played.get(k), filed.get(k)) for k in played | filed}
    return {key: value for key, value in joined.items() if value is not None}


def _keyed(things: Iterable[object]) -> dict[Hashable, object]:
    """A list's entries by what they are, and for the like of each other by their order."""
    seen, keyed = Counter[Hashable](), dict[Hashable, object]()
    for thing in things:
        match thing:
            case Item(name=name) | Condition(name=name) | FakeId(name=name) | Morph(model=name):
                key: Hashable = name
            case Recruit():
                key = thing.ego.name
            case Trait():
                key = thing.identity
            case _:
                key = thing
        seen[key] += 1
        keyed[key, seen[key]] = thing
    return keyed


def _gist(value: object) -> object:
    """As much of a value as a file holds unchanged."""
    if isinstance(value, Item):
        return value.line
    return (value.name, value.effects) if isinstance(value, Condition) else value
