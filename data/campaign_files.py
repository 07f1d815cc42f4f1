"""A campaign as a JSON file: its stored documents by kind, and its latest history."""

import json
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate
from typing import Literal

import msgspec

from data.file_kinds import foreign_kind
from data.portrait_files import is_portrait
from data.upgrades import upgraded
from data.yaml_files import unfenced
from rules.core.base.records import Address, Document, decode, document_kind, walk
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.ego import Ego, State
from rules.core.characters.morph import Morph
from rules.core.characters.portrait import Portrait
from rules.core.engine.campaign import CAMPAIGN_ID, Campaign
from rules.core.engine.events import Attachment, Event, Notice
from rules.core.engine.store import Logged
from rules.play.sheets.membership import MAX_CHARACTERS
from rules.table.campaign.transfer import Packed

FORMAT = 2
MAX_BYTES = 9 * 2**20  # Discord takes 10 MiB from anyone.


class _Heading(msgspec.Struct):
    ep2bot: Literal["campaign"]
    format: int


class _File(_Heading, forbid_unknown_fields=True):
    name: str
    documents: dict[str, list[msgspec.Raw]]
    history: list[msgspec.Raw]


def exported(packed: Packed) -> Iterator[Event]:
    """The file, and a word on any portraits or old history that there was no room for."""
    file = _File("campaign", FORMAT, packed.name, {}, [])
    for document in packed.documents:
        if not isinstance(document, Portrait):
            file.documents.setdefault(document.stored_as, []).append(_raw(document))
    file.documents[Portrait.stored_as] = []
    room = MAX_BYTES - len(msgspec.json.encode(file))
    if room < 0:
        raise Refusal(
            f"This campaign is over the {MAX_BYTES // 2**20} MiB that a file can hold. "
            "The bot's host can copy it with `ep2bot backup`."
        )
    portraits = [_raw(document) for document in packed.documents if isinstance(document, Portrait)]
    taken = file.documents[Portrait.stored_as] = portraits[: _fitting(portraits, room)]
    entries = [_raw(entry) for entry in packed.history]
    fitting = _fitting(reversed(entries), room - sum(len(portrait) + 1 for portrait in taken))
    file.history = entries[len(entries) - fitting :]
    yield Attachment(f"{packed.name}, secrets and all", "campaign.json", msgspec.json.encode(file))
    if left := len(portraits) - len(taken):
        yield Notice(f"There was no room for the newest {counted(left, 'portrait')}")
    if fitting < len(entries) or not packed.history_is_whole:
        rest = "The export of /history reaches further back."
        yield Notice(f"It holds the last {counted(fitting, 'step')} of the history", (rest,))


def read_campaign(content: bytes) -> Packed:
    if kind := foreign_kind(content):
        raise Refusal(f"That is {kind}. Attach the campaign.json that /campaign export gives.")
    try:
        text = unfenced(content).decode(json.detect_encoding(content))
        heading = decode(_Heading, text)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        if b"aptitudes" in content and b'"documents"' not in content:
            raise Refusal("That is a character. Bring it in with /character import.") from None
        raise Refusal(f"That is not a whole file from /campaign export ({error}).") from None
    if heading.format > FORMAT:
        raise Refusal("That file is from a newer ep2bot. Ask this bot's host to upgrade it.")
    try:
        file = decode(_File, upgraded(text) if heading.format == 1 else text)
        documents = [
            decode(document_kind(kind), bytes(body).decode())
            for kind, bodies in file.documents.items()
            for body in bodies
        ]
        history = tuple(decode(Logged, bytes(entry).decode()) for entry in file.history)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _altered(str(error)) from None
    except KeyError as unknown:
        raise _altered(f"this ep2bot knows no {unknown}") from None
    packed = Packed(file.name, tuple(documents), history)
    if any(isinstance(part, int) and abs(part) >= 2**63 for part in walk(packed)):
        raise _altered("a number in it is too large")
    if not all(is_portrait(d.image) for d in documents if isinstance(d, Portrait)):
        raise _altered("a portrait in it is not one that the bot made")
    _check_references(documents)
    return packed


def _check_references(documents: Sequence[Document]) -> None:
    addresses = {document.address for document in documents}
    if len(addresses) < len(documents):
        raise _altered("something is in it twice")
    if [d.id for d in documents if isinstance(d, Campaign)] != [CAMPAIGN_ID]:
        raise _altered("it has no clock and options")
    egos = [document for document in documents if isinstance(document, Ego)]
    if sum(ego.listing.takes_room for ego in egos) > MAX_CHARACTERS:
        raise Refusal(f"A campaign holds {MAX_CHARACTERS} characters at most.")
    for ego in egos:
        if not addresses.issuperset(_needed_by(ego)):
            raise _altered(f"a morph or a relative of {ego.name} is missing")
    try:
        TopologicalSorter({e.id: [e.lineage.parent] for e in egos if e.lineage}).prepare()
    except CycleError:
        raise _altered("a fork descends from itself") from None


def _needed_by(ego: Ego) -> Iterable[Address]:
    parent = ego.lineage and ego.lineage.parent
    relatives = (ego.family, parent, ego.merged_into, ego.serves, *ego.swarm_links)
    yield from (Ego.address_of(other) for other in relatives if other)
    if ego.is_active or ego.state is State.PACKED:
        yield from (
            Morph.address_of(morph)
            for morph in (ego.morph_id, ego.remote and ego.remote.morph_id)
            if morph
        )


def _fitting(items: Iterable[msgspec.Raw], room: int) -> int:
    return sum(used <= room for used in accumulate(len(item) + 1 for item in items))


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _altered(fault: str) -> Refusal:
    return Refusal(f"That file has been altered or damaged: {fault}. Export the campaign again.")
