"""Saying in words how two versions of a document differ."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Container, Iterable, Iterator

from msgspec.structs import asdict, replace

from rules.core.base.durations import clock_face
from rules.core.base.records import Document, Record
from rules.core.characters.ego import Ego, Psi, Skill, Trait, as_known, sleeve_key
from rules.core.characters.morph import Morph
from rules.core.engine.campaign import Campaign, Seat
from rules.core.engine.events import Change
from rules.core.engine.prompts import Prompt, Question
from rules.core.engine.secrets import access, admits
from rules.core.engine.store import Restoration
from rules.core.engine.table import Table
from rules.core.gear.items import Item

_FIELD_NAMES = {
    "spent": "Spent points",
    "spent_temporary": "Spent temporary points",
    "conditions": "Effects",
    "morph_id": "Morph",
    "gms": "GMs",
    "fake_ids": "Fake IDs",
    "flex": "Ego Flex",
    "extra_flex": "Bought Flex",
}
_UNSAID = {
    "disordered_at",
    "merged_into",
    "keeper",
    "remote",
    "stored_at",
    "met",
    "threat_id",
    "has_run",
    "serves",
    "pace",
    "left_open",
}
_NOTE_SHOWN = 30  # Characters.


class Difference(Record):
    """What happens to one thing: numbers that move, what goes and comes, and other parts."""

    subject: str
    changes: tuple[Change, ...] = ()
    parts: tuple[str, ...] = ()
    fate: str = ""
    gone: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self != Difference(self.subject)


class Workpiece(Question):
    """A question that holds someone's work, which is lost with it."""

    __slots__ = ()

    @abstractmethod
    def discarded(self) -> Difference:
        """What goes if it is closed."""


async def differences(table: Table, restorations: Iterable[Restoration]) -> tuple[Difference, ...]:
    found: dict[Difference, None] = {}
    restorations = list(restorations)
    reopened = {r.then.question.key for r in restorations if isinstance(r.then, Prompt)}
    for restoration in restorations:
        now, then = restoration.now, restoration.then
        document = now or then
        assert document is not None
        if not (document.caption and await _may_know(table, document)):
            continue
        if isinstance(now, Ego) and isinstance(then, Ego) and not table.is_gm:
            now, then = as_known(now), as_known(then)
        if isinstance(document, Prompt) and document.question.standing and now and then:
            found[Difference("The tracker or request", fate="put back")] = None
        elif isinstance(now, Prompt) and isinstance(work := now.question, Workpiece):
            lost = work.discarded()
            found[Difference(lost.subject, fate="put back") if work.key in reopened else lost] = (
                None
            )
        elif isinstance(document, Prompt):
            found[Difference("Open buttons", fate="closed" if now else "opened again")] = None
        elif isinstance(document, Seat):
            found[Difference("The choice of active character", fate="put back")] = None
        elif now and then and isinstance(document, Ego | Morph | Campaign):
            found[_restored(await _subject(table, document), now, then)] = None
        else:  # The fields of any other are bookkeeping, whose names mean nothing at the table.
            fate = "put back" if now and then else "removed" if now else "brought back"
            found[Difference(await _subject(table, document), fate=fate)] = None
    return tuple(filter(None, found))


async def _subject(table: Table, document: Document) -> str:
    if isinstance(document, Ego):
        return document.name
    if isinstance(document, Morph):
        egos = await table.store.find(Ego, sleeve_key(document.id))
        if not egos:
            return document.model
        is_known = egos[0].owner and not egos[0].serves
        return f"{egos[0].name}'s {document.model if is_known else 'body'}"
    return document.caption


def _restored(subject: str, now: Document, then: Document) -> Difference:
    """As `between`, with the conditions that would end or come back named."""
    found = between(subject, now, then)
    if not (isinstance(now, Ego | Morph) and isinstance(then, Ego | Morph)):
        return found
    had, has = (Counter(c.name for c in one.conditions if not c.secret) for one in (now, then))
    return replace(
        found,
        parts=tuple(p for p in found.parts if had == has or p != _FIELD_NAMES["conditions"]),
        gone=found.gone + tallied(had - has),
        gained=found.gained + tallied(has - had),
    )


def between(
    subject: str, now: Document, then: Document, only: Container[str] | None = None
) -> Difference:
    """How a document would change in going from `now` to `then`, or `only` those fields of it."""
    changes, parts, gone, gained = list[Change](), list[str](), list[str](), list[str]()
    for field, value in asdict(now).items():
        other = getattr(then, field)
        if value == other or field in _UNSAID or (only is not None and field not in only):
            continue
        label = _FIELD_NAMES.get(field, field.replace("_", " ").capitalize())
        had, has = Counter(_contents(field, value)), Counter(_contents(field, other))
        gone += tallied(had - has)
        gained += tallied(has - had)
        if isinstance(now, Campaign) and field == "now":
            changes.append(Change("Clock", clock_face(value), clock_face(other)))
        elif numbers := list(_numbers(label, field, value, other)):
            changes += numbers
        elif had == has:
            parts.append(label)
    return Difference(subject, tuple(changes), tuple(parts), "", tuple(gone), tuple(gained))


def tallied(things: Counter[str]) -> tuple[str, ...]:
    return tuple(name if count == 1 else f"{name} ({count})" for name, count in things.items())


def _contents(field: str, value: object) -> Iterator[str]:
    """The things in a field that a person knows by name, each as often as it is there."""
    match value:
        case str() if field == "notes":
            for line in filter(str.strip, value.splitlines()):
                yield f"the note “{line[:_NOTE_SHOWN]}{'…' * (len(line) > _NOTE_SHOWN)}”"
        case tuple() if field in ("ware", "languages", "motivations", "quirks"):
            yield from value
        case tuple() if field == "fake_ids":
            yield from (f"the fake ID {fake.name}" for fake in value)
        case tuple():
            yield from (trait.label for trait in value if isinstance(trait, Trait))
            for item in (item for item in value if isinstance(item, Item)):
                yield from [item.label] * item.quantity
        case Psi():
            yield from value.sleights
        case dict() if field == "saved_rolls":
            yield from (f"the saved roll {name} ({dice})" for name, dice in value.items())
        case dict():
            skills = ((name, s) for name, s in value.items() if isinstance(s, Skill))
            yield from (f"{name} ({s.specialization})" for name, s in skills if s.specialization)


def _numbers(label: str, field: str, value: object, earlier: object) -> Iterator[Change]:
    if isinstance(value, bool):
        yield Change(label, "on" if value else "off", "on" if earlier else "off")
    elif isinstance(value, int | str) and isinstance(earlier, int | str):
        if not field.endswith("_id") and field != "notes":
            yield Change(
                label, "none" if value == "" else value, "none" if earlier == "" else earlier
            )
    elif isinstance(value, dict) and isinstance(earlier, dict):
        for key in value | earlier:
            # A skill is told by its total.
            one, other = (getattr(n, "total", n) for n in (value.get(key, 0), earlier.get(key, 0)))
            if one != other and isinstance(one, int) and isinstance(other, int):
                yield Change(f"{label}: {key}", int(one), int(other))


async def _may_know(table: Table, document: Document) -> bool:
    """Whether the actor may be told of a document.

    A player's action can touch what is secret, as when it ends a round.
    """
    if table.is_gm:
        return True
    if (audience := getattr(document, "audience", None)) and not admits(audience, table.viewer):
        return False
    egos = [document] if isinstance(document, Ego) else []
    if isinstance(document, Morph):
        egos = await table.store.find(Ego, sleeve_key(document.id))
    elif ego_id := getattr(document, "ego_id", None):
        egos = [ego] if (ego := await table.store.get(Ego, ego_id)) else []
    return not egos or any(access(table.viewer, ego) for ego in egos)
