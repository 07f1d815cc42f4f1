"""A character as a sheet file holds it, and bringing a file in over an older sheet."""

from collections import Counter

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.people import Who
from rules.core.base.records import Document, Tagged
from rules.core.characters.character import Character
from rules.core.characters.copying import MIND
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego, State, as_known, call_sign, sleeve_key
from rules.core.characters.morph import Morph
from rules.core.characters.recruit import Recruit
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.differences import Difference, between
from rules.core.engine.events import Button, Event
from rules.core.engine.losses import Estate, compared, estate_of, rehearsal
from rules.core.engine.prompts import CANCEL, Question, ask, settle_open_rolls
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.play.roster.alis import UNATTENDED, alis_of, drones_of, muse_of, stock_muse
from rules.play.sheets.membership import (
    copy_entries,
    enrol,
    names_of,
    recruit,
    store_morphs,
    stored_morphs,
    welcome,
)
from rules.play.sheets.reconciling import reconciled

# What happened at this table, of which another tool's file knows nothing.
_KEPT_UNLESS_GIVEN = (
    "quirks",
    "saved_rolls",
    "fake_ids",
    "memory_losses",
    "hardening",
    "disordered_at",
    "recharges",
)
_FILED = (
    *MIND,
    *("name", "rep", "gear", "profile", "notes", "quirks", "saved_rolls", "fake_ids"),
    *("conditions", "spent", "spent_temporary", "recharges"),
)
_UPDATE = Button("update", "Update", "main")
_REPLACE = Button("replace", "Replace", "danger")
_KEEP_BOTH = Button("both", "Keep both")
FILINGS_KEPT = 4


class Filings(Document):
    """An ego's last few sheet files, in or out, newest first. Its id is the ego's."""

    sheets: tuple[Recruit, ...]

    @property
    def caption(self) -> str:
        return ""


class ReimportOffered(Tagged, Event):
    """What Update would change, and what it keeps from play that Replace would not."""

    who: Who
    update: tuple[Difference, ...]
    kept: tuple[Difference, ...]


class Reimport(Tagged, Question):
    """A file has the name of a character that its sender already has."""

    ego_id: str
    recruit: Recruit

    @property
    def binding(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        ego = (await table.character(self.ego_id)).ego
        now = await _estates(table, ego.id)
        updated = await _rehearsed(table, ego, await self._with_play(table))
        replaced = await _rehearsed(table, ego, self.recruit)
        offered = ReimportOffered(ego.who, _changes(now, updated), _changes(updated, replaced))
        return Posed(offered, (_UPDATE, *([_REPLACE] if offered.kept else []), _KEEP_BOTH, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _KEEP_BOTH.key:
            await _take_on(table, self.recruit)
            return
        replacing = await self.pose(table) if answer.key == _REPLACE.key else None
        await settle_open_rolls(table, self.ego_id)
        if replacing and replacing != await self.pose(table):
            await ask(table, self, ego_id=self.ego_id)
            return
        new = self.recruit if replacing else await self._with_play(table)
        notes = await _update(table, await table.ego(self.ego_id), new)
        ego = await table.ego(self.ego_id)
        await copy_entries(table, ego.id, self.recruit.diary)
        await _file(table, ego, self.recruit)
        await welcome(table, ego, notes, f"{ego.name} is updated")

    async def _with_play(self, table: Table) -> Recruit:
        """The file, with what has happened in play since the filing that is most like it."""
        filings = await table.store.get(Filings, self.ego_id)
        base = min(filings.sheets if filings else (), key=self._distance, default=None)
        return reconciled(
            base, await _as_recruit(table, await table.ego(self.ego_id)), self.recruit
        )

    def _distance(self, sheet: Recruit) -> int:
        new = self.recruit
        found = [between("", replace(sheet.ego, owner=None), new.ego)]
        if sheet.morph and new.morph:
            found.append(between("", replace(sheet.morph, id=""), new.morph))
        return sum(len(d.changes + d.parts + d.gone + d.gained) for d in found)


async def as_filed(table: Table, ego: Ego) -> Character:
    """An ego as a sheet file holds it: no secrets, its family's quirks, and its own morph."""
    quirks = (await table.ego(ego.family)).quirks
    return (await table.at_home(ego)).without_secrets().with_ego(quirks=quirks)


async def note_export(table: Table, ego: Ego) -> None:
    """Remember a sheet as it is handed out, to tell later what the file's holder changed."""
    ego.require_independent("be exported by itself")
    table.is_aside = True
    await _file(table, ego, await _as_recruit(table, ego))


async def bring(table: Table, new: Recruit) -> None:
    """As `recruit`, but a character of the same name can be updated instead."""
    table.answer_privately()
    new = replace(new, ego=replace(new.ego, mindless=False))  # Only an NPC can be.
    for other in await names_of(table, table.actor):
        if fold(other.name) == fold(new.ego.name) and other.state is State.ACTIVE:
            await ask(table, Reimport(other.id, new), ego_id=other.id)
            return
    await _take_on(table, new)


async def filed_alis(table: Table, ego_id: str) -> list[Character]:
    """The drones that an ego has used, and its muse if that is not as the book has it."""
    stock, filed = stock_muse(table.catalog), []
    for ali in await alis_of(table, ego_id):
        sheet = await as_filed(table, ali)
        if not ali.listing.is_muse:
            filed.append(sheet.with_ego(name=call_sign(ali.name)))
        elif _untied(sheet.ego) != replace(stock, name=ali.name):
            filed.append(sheet)
    return filed


async def bring_alis(table: Table, ego_id: str, new: Recruit) -> None:
    """Give an ego a file's muse and drones. A drone that is new to it starts packed."""
    ego = await table.ego(ego_id)
    if new.muse and not ego.mindless:
        muse = await table.at_home(await muse_of(table, ego))
        await _update(
            table, muse.ego, Recruit(replace(new.muse.ego, name=muse.ego.name), muse.morph)
        )
    for drone in new.drones:
        sign = fold(call_sign(drone.ego.name))
        held = (d for d in await drones_of(table, ego_id) if fold(call_sign(d.name)) == sign)
        if old := next(held, None):
            await _update(table, old, replace(drone, ego=replace(drone.ego, name=old.name)))
        else:
            ali = replace(
                drone.ego, owner=ego.owner, alias=ego.alias and drone.ego.name, serves=ego_id
            )
            await enrol(table, replace(ali, state=State.PACKED, orders=UNATTENDED), drone.morph)


async def _take_on(table: Table, new: Recruit) -> None:
    ego = await recruit(table, new)
    if new.drones or new.muse:
        await bring_alis(table, ego.id, new)
        await ALTERED.send(table, ego.id)
    await _file(table, ego, new)


def _untied(ego: Ego) -> Ego:
    return Ego("", **{field: getattr(ego, field) for field in _FILED})


async def _as_recruit(table: Table, ego: Ego) -> Recruit:
    """A sheet as reading its file would give it, with no ties to the campaign."""
    filed = await as_filed(table, ego)
    sheet = Recruit(_untied(filed.ego), filed.morph, (), tuple(await stored_morphs(table, ego.id)))
    for ali in await filed_alis(table, ego.id):
        own = Recruit(_untied(ali.ego), replace(ali.sleeve.morph, id=""))
        is_muse = ali.ego.listing.is_muse
        sheet = replace(sheet, muse=own) if is_muse else replace(sheet, drones=(*sheet.drones, own))
    return sheet


async def _file(table: Table, ego: Ego, sheet: Recruit) -> None:
    sheet = replace(sheet, ego=replace(sheet.ego, owner=ego.owner), notes=(), diary=())
    filings = await table.store.get(Filings, ego.id) or Filings(ego.id, ())
    earlier = (other for other in filings.sheets if other != sheet)
    table.store.put(Filings(ego.id, (sheet, *earlier)[:FILINGS_KEPT]))


async def _rehearsed(table: Table, ego: Ego, new: Recruit) -> dict[str, Estate]:
    with rehearsal(table) as stage:
        await _update(stage, ego, new)
        return await _estates(stage, ego.id)


async def _estates(table: Table, ego_id: str) -> dict[str, Estate]:
    egos = await table.ego(ego_id), *await alis_of(table, ego_id)
    return {ego.id: await estate_of(table, ego) for ego in egos}


def _changes(now: dict[str, Estate], then: dict[str, Estate]) -> tuple[Difference, ...]:
    return tuple(found for key in now if key in then for found in compared(now[key], then[key]))


async def _update(table: Table, old: Ego, new: Recruit) -> tuple[str, ...]:
    """Replace a sheet, but for what no file holds: campaign ties and secrets. Returns its notes."""
    filed = await as_filed(table, old)
    held, notes = (await table.at_home(old)).morph, new.notes
    morph = held
    if held and len(await table.store.find(Ego, sleeve_key(held.id))) > 1:
        notes = (*notes, "Their morph is shared, so it stays as it was.")
    else:
        morph = await _change_morph(table, old.id, held, new)
    ego = replace(
        new.ego,
        **{part: getattr(new.ego, part) or getattr(filed.ego, part) for part in _KEPT_UNLESS_GIVEN},
        id=old.id,
        owner=old.owner,
        state=old.state,
        serves=old.serves,
        alias=old.alias,
        orders=old.orders,
        kind=new.ego.kind if as_known(old).kind is old.kind else old.kind,
        remote=old.remote,
        lineage=old.lineage,
        swarm_links=old.swarm_links,
        morph_id=morph.id if morph else None,
        conditions=_merged(new.ego.conditions, old.conditions),
    )
    if any(fake.name == old.posing_as and not fake.is_blown for fake in ego.fake_ids):
        ego = replace(ego, posing_as=old.posing_as)
    table.save(Character(ego, morph, table.catalog))
    table.store.put(replace(await table.ego(ego.family), quirks=ego.quirks))
    await store_morphs(table, ego.id, new.stored)
    await bring_alis(table, ego.id, new)
    await ALTERED.send(table, ego.id)
    return notes


async def _change_morph(
    table: Table, ego_id: str, worn: Morph | None, new: Recruit
) -> Morph | None:
    """The file's morph, in place of the one of its model that is worn or stored."""
    wanted, spares = new.morph, Counter(morph.model for morph in new.stored)
    if worn and not (wanted and wanted.model == worn.model):
        if spares[worn.model]:
            table.store.put(replace(worn, keeper=ego_id))
        else:
            table.store.remove(worn)
        worn = None
    if wanted is None:
        return None
    alike = [morph for morph in await stored_morphs(table, ego_id) if morph.model == wanted.model]
    held = worn or next(iter(alike[spares[wanted.model] :]), Morph(table.store.new_id(), ""))
    return replace(wanted, id=held.id, conditions=_merged(wanted.conditions, held.conditions))


def _merged(filed: tuple[Condition, ...], held: tuple[Condition, ...]) -> tuple[Condition, ...]:
    return filed + tuple(condition for condition in held if _outlasts(condition, filed))


def _outlasts(condition: Condition, filed: tuple[Condition, ...]) -> bool:
    """Whether it stays. One with a key and no end is a state, which the file replaces."""
    if condition.secret:
        return True
    timed = condition.until is not None or condition.ends_at_recharge
    return (timed or not condition.key) and all(c.name != condition.name for c in filed)
