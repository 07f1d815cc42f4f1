"""Characters joining the campaign, changing hands and leaving it."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.base.names import clean, fold, numbered
from rules.core.base.people import Person, Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.diary import Diary, DiaryEntry
from rules.core.characters.ego import KEPT, Ego, Listing, State
from rules.core.characters.morph import Morph, keeper_key
from rules.core.characters.recruit import Recruit
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event, Notice
from rules.core.engine.losses import forewarned
from rules.core.engine.prompts import CANCEL, Prompt, Question, ask, drop_prompts, prompts_about
from rules.core.engine.recall import View
from rules.core.engine.signals import ALTERED, ENROLLED, GEAR_GIVEN, MIND_COPIED, MindCopy, Signal
from rules.core.engine.table import Table
from rules.play.roster.finding import acting, active_ego, controlled, seat_of, visible
from rules.play.sheets.sheet import sheet_of

MAX_CHARACTERS = 1000

ABANDONED: Signal[Prompt] = Signal()
"""A prompt has been closed unanswered, because an ego that it needed has left play."""


class Listed(Record):
    """One line of the character list."""

    who: Who
    owner: Person | None
    stored: bool
    active: bool


class Cast(Tagged, View):
    """The characters that one person may know of."""

    lines: tuple[Listed, ...]

    @classmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        return await cast_of(table)


class Deletion(Tagged, Question):
    """Asks before a character is deleted."""

    ego_id: str

    async def pose(self, table: Table) -> Posed:
        who = (await controlled(table, self.ego_id)).who
        lines = ("Their forks stay. /character export saves a copy first.",)
        delete = Button("delete", "Delete", "danger")
        asked = Notice(f"Delete {who.name}?", lines, about=(who,))
        return Posed(await forewarned(table, asked, self._delete, self.ego_id), (delete, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        ego = await table.ego(self.ego_id)
        table.speak_publicly()
        table.tell(Notice(f"{ego.name} is deleted", ("/undo brings them back.",), about=(ego.who,)))
        await self._delete(table)

    async def _delete(self, table: Table) -> None:
        await retire(table, self.ego_id, State.DELETED)


async def names_of(table: Table, owner: Person | None) -> list[Listing]:
    """The characters among which a name must be unique: one owner's. NPCs count as one owner's."""
    wanted = owner and owner.id
    return [c for c in await visible(table, KEPT) if c.owner_id == wanted and c.takes_room]


async def free_name(table: Table, typed: str, owner: Person | None, but: str = "") -> str:
    name = clean(typed)
    if any(fold(c.name) == fold(name) and c.id != but for c in await names_of(table, owner)):
        whose = f"{owner.name} already has a character" if owner else "There is already an NPC"
        raise Refusal(f"{whose} called {name}. Choose another name.")
    return name


async def numbered_name(table: Table, wanted: str, owner: Person | None, but: str = "") -> str:
    """A name that nobody typed, and so is numbered and not refused if it is taken."""
    return numbered(wanted, (c.name for c in await names_of(table, owner) if c.id != but))


async def require_room(table: Table, newcomers: int) -> None:
    if sum(c.takes_room for c in await table.store.roster()) + newcomers > MAX_CHARACTERS:
        raise Refusal(f"A campaign holds {MAX_CHARACTERS} characters at most. Delete some first.")


async def enrol(table: Table, ego: Ego, morph: Morph | None) -> Character:
    """Add an ego and its morph to the campaign, under new ids."""
    await require_room(table, 1)
    morph = morph and replace(morph, id=table.store.new_id())
    ego = replace(ego, id=table.store.new_id(), morph_id=morph.id if morph else None)
    table.save(Character(ego, morph, table.catalog))
    if ego.lineage:
        await MIND_COPIED.send(table, MindCopy(ego.lineage.parent, ego.id))
    await ENROLLED.send(table, ego.id)
    await ALTERED.send(table, ego.id)
    return await table.sleeved(await table.ego(ego.id))


async def recruit(table: Table, new: Recruit) -> Ego:
    """Give the actor a character, as their active one. A name that they have is numbered."""
    name = await numbered_name(table, new.ego.name, table.actor)
    character = await enrol(table, replace(new.ego, name=name, owner=table.actor), new.morph)
    await store_morphs(table, character.id, new.stored)
    await copy_entries(table, character.id, new.diary)
    await welcome(table, character.ego, new.notes, f"{name} is your active character")
    return character.ego


async def copy_entries(table: Table, ego_id: str, entries: Iterable[DiaryEntry]) -> None:
    """Add a file's diary entries that the ego lacks. What it has lost stays lost."""
    diary = await table.store.get(Diary, ego_id) or Diary(ego_id)
    if new := diary.lacks(entries):
        joined = diary.with_entries(replace(entry, author=table.actor.id) for entry in new)
        if diary.entries:  # A new character takes all that a file can hold.
            joined.require_room()
        table.store.put(joined)


async def stored_morphs(table: Table, ego_id: str) -> list[Morph]:
    return await table.store.find(Morph, keeper_key(ego_id))


async def store_morphs(table: Table, ego_id: str, morphs: Iterable[Morph]) -> None:
    """Put a file's spare morphs into storage, each in place of one of its model."""
    held = await stored_morphs(table, ego_id)
    for morph in morphs:
        same = next((other for other in held if other.model == morph.model), None)
        held = [other for other in held if other is not same]
        table.store.put(replace(morph, id=same.id if same else table.store.new_id(), keeper=ego_id))


async def pass_belongings(table: Table, giver_id: str, taker_id: str) -> tuple[str, ...]:
    """Move one ego's Rez, gear, fake IDs and stored morphs to another, and name them."""
    giver, taker = await table.ego(giver_id), await table.ego(taker_id)
    morphs = await stored_morphs(table, giver_id)
    if giver.rez or giver.gear or giver.fake_ids:
        table.store.put(replace(giver, rez=0, gear=(), fake_ids=(), posing_as=""))
        taker = taker.with_fake_ids_of(giver)
        table.store.put(replace(taker, rez=taker.rez + giver.rez, gear=taker.gear + giver.gear))
        await GEAR_GIVEN.send(table, (giver_id, taker_id))
    for morph in morphs:
        table.store.put(replace(morph, keeper=taker_id))
    return (
        *([f"{giver.rez} Rez"] if giver.rez else []),
        *([f"their gear ({len(giver.gear)})"] if giver.gear else []),
        *(f"the fake ID {fake.name}" for fake in giver.fake_ids),
        *(f"a stored {morph.model}" for morph in morphs),
    )


async def create(table: Table, name: str, template: str, model: str) -> None:
    """Make a character with an aptitude template and a stock morph, and no skills yet."""
    aptitudes = table.catalog.templates[template].aptitudes
    ego = Ego("", await free_name(table, name, table.actor), aptitudes)
    hint = "Add skills, rep, traits and the rest with /character set."
    await recruit(table, Recruit(ego, Morph("", table.catalog.morphs[model].name), (hint,)))


async def use(table: Table, typed: str, *, pin: bool) -> None:
    character = await acting(table, typed)
    character.ego.require_independent("be your active character. Name it in the character option")
    await _seat(table, character.id, pin=pin)
    table.answer_privately()
    where = " in this channel" if pin else ""
    table.tell(Notice(f"You are playing {character.name}{where}", about=(character.who,)))


async def give(table: Table, typed: str | None, to: Person) -> None:
    ego = await controlled(table, typed)
    ego.require_independent("change players by itself. /gear give hands a drone over")
    if ego.owner_id == to.id:
        raise Refusal(f"{ego.name} is {to.name}'s already.")
    name = await numbered_name(table, ego.name, to)
    ego = replace(ego, name=name, owner=to, alias="", met=False, threat_id=None, mindless=False)
    table.store.put(ego)
    hint = "/character use makes them the active one."
    table.tell(Notice(f"{name} now belongs to {to.name}", (hint,), about=(ego.who,)))
    await ALTERED.send(table, ego.id)


async def offer_deletion(table: Table, typed: str) -> None:
    ego = await controlled(table, typed)
    ego.require_independent("be deleted by itself. /gear remove gets rid of a drone")
    table.answer_privately()
    await ask(table, Deletion(ego.id), ego_id=ego.id)


async def retire(table: Table, ego_id: str, state: State, merged_into: str | None = None) -> None:
    """Take an ego out of play, and end all that hung on it."""
    abandoned = await prompts_about(table, ego_id)
    await drop_prompts(table, ego_id)
    if merged_into:
        await MIND_COPIED.send(table, MindCopy(ego_id, merged_into))
    table.store.put(replace(await table.ego(ego_id), state=state, merged_into=merged_into))
    await ALTERED.send(table, ego_id)
    for prompt in abandoned:
        await ABANDONED.send(table, prompt)


async def cast_of(table: Table) -> Cast:
    active = await active_ego(table)
    return Cast(
        tuple(
            Listed(c.who, c.owner, c.state is State.STORED, bool(active and active.id == c.id))
            for c in await visible(table, KEPT)
        )
    )


async def _seat(table: Table, ego_id: str, *, pin: bool = False) -> None:
    seat = await seat_of(table, table.actor.id)
    if pin:
        table.store.put(replace(seat, pinned=seat.pinned | {table.channels[0]: ego_id}))
    else:
        elsewhere = {c: e for c, e in seat.pinned.items() if c not in table.channels}
        table.store.put(replace(seat, active=ego_id, pinned=elsewhere))


async def welcome(table: Table, ego: Ego, notes: tuple[str, ...], title: str) -> None:
    await _seat(table, ego.id)
    table.answer_privately()
    lines = [f"• {note}" for note in notes] if len(notes) > 1 else notes
    table.tell(Notice(title, (*lines, "Roll for them with /me or /test."), about=(ego.who,)))
    table.tell(await sheet_of(table, ego))
