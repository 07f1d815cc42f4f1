"""Noting each body, death, restore and merge in an ego's continuity, as it happens."""

from msgspec.structs import replace

from rules.core.characters.character import Character
from rules.core.characters.continuity import Continuity, Crossing, Passage
from rules.core.engine.secrets import goes_unnoticed
from rules.core.engine.signals import Awakening, Union
from rules.core.engine.table import Table


async def note_beginning(table: Table, ego_id: str) -> None:
    """Open the record. A secret fork's begins like anyone's, so its first line is no secret."""
    character = await table.at_home(await table.ego(ego_id))
    first = Crossing(table.campaign.now, Passage.BEGINNING, table.root, _model(character))
    record = Continuity(ego_id, (first,))
    if lineage := character.ego.lineage:
        with table.store.glancing():
            older = await _record(table, lineage.parent)
        record = replace(
            record,
            origin=older.id,
            parted_after=len(older.crossings),
            parted_privately=table.audience.is_secret and not lineage.secret,
        )
    _keep(table, record, character)


async def note_resleeving(table: Table, woken: Awakening) -> None:
    character = await table.at_home(await table.ego(woken.ego_id))
    passage = Passage.BODY if woken.continuous else Passage.RESTORE
    record = await _record(table, character.id)
    _keep(table, _after(table, record, passage, _model(character), woken.backup or ""), character)


async def note_body(table: Table, ego_id: str) -> None:
    """Note a death, or a body that came by no resleeving, such as a shared one."""
    with table.store.glancing():
        character = await table.at_home(await table.ego(ego_id))
        known = await table.store.get(Continuity, ego_id)
    if not (character.ego.is_active and character.morph):
        return
    if not (known or character.is_dead or table.audience.is_public):
        return  # Opening a record is a change, which would let its player in on a secret roll.
    record = known or Continuity(ego_id, body=_body(character))
    if record.body != _body(character):
        record = replace(_after(table, record, Passage.BODY, _model(character)), is_dead=False)
    if character.is_dead and not record.is_dead:
        record = _after(table, record, Passage.DEATH, _model(character))
    _keep(table, record, character)


async def note_merge(table: Table, union: Union) -> None:
    for ego_id, passage, other in (
        (union.survivor, Passage.MERGE, union.other),
        (union.other, Passage.ABSORPTION, union.survivor),
    ):
        table.store.put(_after(table, await _record(table, ego_id), passage, other=other))


async def _record(table: Table, ego_id: str) -> Continuity:
    if record := await table.store.get(Continuity, ego_id):
        return record
    return Continuity(ego_id, body=_body(await table.at_home(await table.ego(ego_id))))


def _after(
    table: Table, record: Continuity, passage: Passage, morph: str = "", other: str = ""
) -> Continuity:
    secrecy = not table.audience.is_public, goes_unnoticed(table.audience, record.id)
    crossing = Crossing(table.campaign.now, passage, table.root, morph, other, *secrecy)
    return replace(record, crossings=(*record.crossings, crossing))


def _keep(table: Table, record: Continuity, character: Character) -> None:
    table.store.put(replace(record, body=_body(character), is_dead=character.is_dead))


def _model(character: Character) -> str:
    return character.morph.model if character.morph else ""


def _body(character: Character) -> str:
    """What tells one body from the next. An edit can change a morph's model and keep its id."""
    return f"{character.ego.morph_id}:{_model(character)}"
