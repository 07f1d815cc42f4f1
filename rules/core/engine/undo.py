"""Undo, for every kind of action: put back the earlier versions that the journal kept."""

from collections import Counter, defaultdict
from itertools import chain

from rules.core.base.names import fold
from rules.core.base.people import Person
from rules.core.base.records import Address, Document, Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import KEPT, Ego, Listing
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.differences import Difference, differences
from rules.core.engine.events import Audience, Button, Event, SecretRoll
from rules.core.engine.prompts import CANCEL, Prompt, Question, ask
from rules.core.engine.secrets import CHANNEL, view
from rules.core.engine.store import JournalEntry, Restoration
from rules.core.engine.table import Table

REACH = 1000  # Journal entries.

Actions = dict[str, list[JournalEntry]]


class Deed(Record):
    """An action, as a person would recognise it."""

    root: str
    actor: Person
    command: str
    outcome: Event | None
    public: bool


class Undoing(Tagged, Event):
    """What an undo will restore or, once `done`, has restored."""

    deeds: tuple[Deed, ...]
    restores: tuple[Difference, ...]
    done: bool = False


class ConfirmUndo(Tagged, Question):
    """Shows what undoing an action restores, and waits for the go-ahead."""

    root: str

    @property
    def binding(self) -> bool:
        return True

    @property
    def waits(self) -> bool:
        return False

    async def pose(self, table: Table) -> Posed:
        table.is_aside = True
        actions = await _standing(table)
        roots = await _undone_with(table, self.root, actions)
        deeds = [await _deed(table, actions[root]) for root in roots]
        restorations = await table.store.journal.restorations(roots)
        await _check_names(table, restorations)
        restores = await differences(table, restorations)
        undo = Button("undo", f"Undo all {len(deeds)}" if deeds[1:] else "Undo", "danger")
        return Posed(Undoing(tuple(deeds), restores), (undo, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        plan = (await self.pose(table)).event
        assert isinstance(plan, Undoing)
        roots = [deed.root for deed in plan.deeds]
        for restoration in await table.store.journal.restorations(roots):
            if restoration.then:
                table.store.put(restoration.then)
            elif restoration.now:
                table.store.remove(restoration.now)
        await table.store.journal.mark_undone(roots)
        table.tell(Undoing(plan.deeds, plan.restores, done=True))
        if all(deed.public for deed in plan.deeds):
            with table.addressing(Audience()):
                table.tell(Undoing(plan.deeds, (), done=True))


async def offer_undo(table: Table, root: str | None = None) -> None:
    """Ask about undoing an action: by default the table's last for a GM, a player's own last."""
    table.answer_privately()
    if root is None:
        latest = await undoable(table, 1)
        if not latest:
            raise Refusal("There is nothing to undo.")
        root = latest[0].root
    await ask(table, ConfirmUndo(root), user_id=table.actor.id)


async def undoable(table: Table, limit: int) -> list[Deed]:
    """The latest actions that the actor might undo, newest first."""
    deeds: list[Deed] = []
    for entries in sorted((await _standing(table)).values(), key=lambda e: -e[-1].number):
        if not table.is_gm and all(entry.actor.id != table.actor.id for entry in entries):
            continue
        deeds.append(await _deed(table, entries))
        if len(deeds) == (limit if table.is_gm else 1):
            break
    return deeds


async def _standing(table: Table) -> Actions:
    actions: Actions = {}
    for entry in await table.store.journal.standing(REACH):
        actions.setdefault(entry.root, []).append(entry)
    return {root: entries for root, entries in actions.items() if not _is_void(entries)}


def _is_void(entries: list[JournalEntry]) -> bool:
    """Whether an action only opened prompts and closed them again, as a cancelled forecast does."""
    changed = Counter(address for entry in entries for address in entry.changed)
    undone = all(kind == Prompt.stored_as and times == 2 for (kind, _), times in changed.items())
    return undone and not any(entry.rolled for entry in entries)


async def _undone_with(table: Table, root: str, actions: Actions) -> list[str]:
    """The action, and all the later ones that depend on it, in order."""
    if root not in actions:
        raise Refusal("There is no such action to undo. Pick one of the suggestions.")
    later = _dependents(root, actions)
    if not table.is_gm:
        await _check_players_right(table, actions[root])
        if later:
            raise Refusal("A later action depends on that one, so only a GM can undo it now.")
    roots = [root, *sorted(later, key=lambda other: actions[other][0].number)]
    if not all(actions[r][0].opens_root for r in roots):
        raise Refusal(f"That began too long ago: undo reaches back {REACH} steps.")
    return roots


async def _check_players_right(table: Table, entries: list[JournalEntry]) -> None:
    if [deed.root for deed in await undoable(table, 1)] != [entries[0].root]:
        raise Refusal("You can undo only your own last action. A GM can undo any.")
    if any(entry.rolled for entry in entries):
        raise Refusal("Your last action rolled dice, so only a GM can undo it.")
    if any(entry.actor.id != table.actor.id for entry in entries):
        raise Refusal("Someone else had a part in your last action, so only a GM can undo it.")


async def _check_names(table: Table, restorations: list[Restoration]) -> None:
    """Refuse to give an ego back a name that another of its owner's has taken since."""
    held = {_claim(r.now) for r in restorations}
    regained = {_claim(r.then) for r in restorations} - held - {None}
    for other in await table.store.roster() if regained else ():
        if _claim(other) in regained:
            whose = f"{other.owner.name} has another character" if other.owner else "Another NPC is"
            raise Refusal(f"{whose} called {other.name} now. First undo what took that name.")


def _claim(holder: Document | Listing | None) -> tuple[int | None, str] | None:
    """The owner and the name, if that is an ego whose name is not free for reuse."""
    if isinstance(holder, Ego | Listing) and holder.state in KEPT and not holder.serves:
        return holder.owner_id, fold(holder.name)
    return None


def _dependents(root: str, actions: Actions) -> set[str]:
    """The actions that read or changed what this one had changed, and theirs in turn."""
    touching: defaultdict[Address, list[JournalEntry]] = defaultdict(list)
    for entry in chain.from_iterable(actions.values()):
        for address in entry.changed | entry.read:
            touching[address].append(entry)
    found, unexplored = {root}, [root]
    while unexplored:
        for entry in actions[unexplored.pop()]:
            others = chain.from_iterable(touching[address] for address in entry.changed)
            later = {other.root for other in others if other.number > entry.number} - found
            found |= later
            unexplored += later
    return found - {root}


async def _deed(table: Table, entries: list[JournalEntry]) -> Deed:
    first = entries[0]
    reports = [r for r in await table.store.journal.reports(first.root) if not r.is_repeat]
    seen = [shown for report in reports if (shown := view(report, table.viewer))]
    settled = [
        event
        for report in seen
        for event in (report.events[:-1] if report.offer else report.events)
        if not isinstance(event, SecretRoll)
    ]
    outcome = settled[0] if settled else seen[0].events[0] if seen else None
    public = bool(reports) and all(view(report, CHANNEL) for report in reports)
    return Deed(first.root, first.actor, first.command, outcome, public)
