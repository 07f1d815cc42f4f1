"""Saying in words how two versions of a document differ."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from rules.core.base.durations import clock_face
from rules.core.base.records import Document, Record
from rules.core.characters.ego import Ego, sleeve_key
from rules.core.characters.morph import Morph
from rules.core.engine.campaign import Campaign, Seat
from rules.core.engine.events import Change
from rules.core.engine.prompts import Prompt
from rules.core.engine.secrets import access, admits
from rules.core.engine.store import Restoration
from rules.core.engine.table import Table

_FIELD_NAMES = {
    "spent": "Spent points",
    "spent_temporary": "Spent temporary points",
    "conditions": "Effects",
    "morph_id": "Morph",
    "gms": "GMs",
    "flex": "Ego Flex",
}
_UNSAID = {"disordered_at", "merged_into", "keeper", "remote", "stored_at", "met", "threat_id"}


class Difference(Record):
    """What happens to one thing: numbers that move, and other parts that go back."""

    subject: str
    changes: tuple[Change, ...] = ()
    parts: tuple[str, ...] = ()
    fate: str = ""


async def differences(table: Table, restorations: Iterable[Restoration]) -> tuple[Difference, ...]:
    found: dict[Difference, None] = {}
    for restoration in restorations:
        now, then = restoration.now, restoration.then
        document = now or then
        assert document is not None
        if not await _may_know(table, document):
            continue
        if isinstance(document, Prompt) and document.question.standing and now and then:
            found[Difference("The tracker or request", fate="put back")] = None
        elif isinstance(document, Prompt):
            found[Difference("Open buttons", fate="closed" if now else "opened again")] = None
        elif isinstance(document, Seat):
            found[Difference("The choice of active character", fate="put back")] = None
        elif now and then:
            found[_between(await _subject(table, document), now, then)] = None
        else:
            fate = "removed" if now else "brought back"
            found[Difference(await _subject(table, document), fate=fate)] = None
    return tuple(found)


async def _subject(table: Table, document: Document) -> str:
    if isinstance(document, Ego):
        return document.name
    if isinstance(document, Morph):
        egos = await table.store.find(Ego, sleeve_key(document.id))
        return f"{egos[0].name}'s {document.model}" if egos else document.model
    return document.caption


def _between(subject: str, now: Document, then: Document) -> Difference:
    changes: list[Change] = []
    parts = []
    for field, value in asdict(now).items():
        earlier = getattr(then, field)
        if value == earlier or field in _UNSAID:
            continue
        label = _FIELD_NAMES.get(field, field.replace("_", " ").capitalize())
        if isinstance(now, Campaign) and field == "now":
            changes.append(Change("Clock", clock_face(value), clock_face(earlier)))
        elif numbers := list(_numbers(label, field, value, earlier)):
            changes += numbers
        else:
            parts.append(label)
    return Difference(subject, tuple(changes), tuple(parts))


def _numbers(label: str, field: str, value: object, earlier: object) -> Iterator[Change]:
    if isinstance(value, bool):
        yield Change(label, "on" if value else "off", "on" if earlier else "off")
    elif isinstance(value, int | str) and isinstance(earlier, int | str):
        if not field.endswith("_id") and field != "notes":
            yield Change(label, value, earlier)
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
