"""What the body bank and the gear shop share: one open visit each, and the menus of its bill."""

from abc import abstractmethod
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import ClassVar, Self, TypeVar

from msgspec.structs import replace

from rules.core.base.records import Record, Tagged
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.differences import Difference, Workpiece
from rules.core.engine.events import Button, Choice, Menu, Notice, Option
from rules.core.engine.losses import Forewarned
from rules.core.engine.menus import MORE
from rules.core.engine.prompts import Prompt, ask, withdraw
from rules.core.engine.table import Table
from rules.identity.morphs.bill import FAVOR_POINTS, Pledge, Till, backers
from rules.play.rep.favors import Favor

_STAY = Button("stay", "Keep shopping", "main")
_DISCARD = Button("discard", "Discard", "danger")


class BillKey(StrEnum):
    """The menus that every bill has."""

    FILTER = auto()
    PLEDGE = auto()
    REMOVE = auto()


class Visit(Record):
    """Whose a bill is, and the shelf that they are looking at."""

    ego_id: str
    page: int = 0
    filters: tuple[str, ...] = ()

    def browsed(self, answer: Answer) -> Self | None:
        """The visit after a press that turns a page or sets a filter."""
        if answer.key == MORE:
            return replace(self, page=self.page + 1)
        if answer.key == BillKey.FILTER:
            return replace(self, filters=answer.values, page=0)
        return None


class RunningBill(Workpiece):
    """A character's one open visit to a place. It holds it as `visit`."""

    __slots__ = ()

    place: ClassVar[str]
    prefix: ClassVar[str]  # Of its key.
    on_leaving: ClassVar[str] = "Nothing is bought."
    visit: Visit

    @property
    def key(self) -> str:
        return self.key_for(self.visit.ego_id)

    @classmethod
    def key_for(cls, ego_id: str) -> str:
        return f"{cls.prefix}:{ego_id}"

    @abstractmethod
    def work(self) -> tuple[str, ...]:
        """The lines that have been put together, and would have to be picked again."""

    def discarded(self) -> Difference:
        return Difference(f"The bill at the {self.place}", gone=self.work(), fate="discarded")

    async def put(self, table: Table) -> None:
        """Show it, in place of any that is open."""
        await withdraw(table, self.key)
        await ask(table, self, ego_id=self.visit.ego_id)

    async def cancel(self, table: Table) -> None:
        if self.work():
            await ask(table, Walkout(self), ego_id=self.visit.ego_id)
        else:
            await self.leave(table, self.on_leaving)

    async def leave(self, table: Table, why: str) -> None:
        who = (await table.ego(self.visit.ego_id)).who
        table.tell(Notice(f"{who.name} leaves the {self.place}", (why,), about=(who,)))


class Walkout(Tagged, Workpiece):
    """Whether to leave a place, and a bill with it. The visit stays open meanwhile."""

    bill: RunningBill

    @property
    def key(self) -> str:
        return self.bill.key

    def discarded(self) -> Difference:
        return self.bill.discarded()

    async def pose(self, table: Table) -> Posed:
        who = (await table.ego(self.bill.visit.ego_id)).who
        asked = Notice(f"Leave the {self.bill.place}?", about=(who,))
        return Posed(Forewarned(asked, (self.discarded(),)), (_STAY, _DISCARD))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _STAY.key:
            await self.bill.put(table)
        else:
            await self.bill.leave(table, self.bill.on_leaving)


B = TypeVar("B", bound=RunningBill)


async def open_bill(table: Table, kind: type[B], ego_id: str) -> B | None:
    prompts = await table.store.find(Prompt, kind.key_for(ego_id))
    bills = (p.question.bill if isinstance(p.question, Walkout) else p.question for p in prompts)
    return next((bill for bill in bills if isinstance(bill, kind)), None)


def arranged(choices: Iterable[Choice]) -> tuple[Choice, ...]:
    """The menus that have options, and then the buttons."""
    offered = list(choices)
    menus = (choice for choice in offered if isinstance(choice, Menu) and choice.options)
    return (*menus, *(choice for choice in offered if not isinstance(choice, Menu)))


def filter_menu(visit: Visit, labels: dict[str, str], label: str = "Filter") -> Menu:
    options = tuple(Option(v, text, chosen=v in visit.filters) for v, text in labels.items())
    return Menu(BillKey.FILTER, label, options, least=0, most=len(options))


def removal_menu(labels: Iterable[str]) -> Menu:
    options = tuple(Option(str(at), label) for at, label in enumerate(labels))
    return Menu(BillKey.REMOVE, "Take something off the bill", options)


def pledge_menu(till: Till, unit: str) -> Menu:
    networks = backers(till.character, till.bank)
    favors = (
        Option(p.label, f"{p.label} · +{FAVOR_POINTS[p.favor]} {unit}", favors_note(till, p))
        for p in till.favors_left
        if p.network in networks and till.pledges.count(p) < p.favor.limit
    )
    return Menu(BillKey.PLEDGE, "Call in a favor (no test)", tuple(favors))


def funds_button(key: str, unit: str, left: int) -> Button:
    return Button(key, f"Raise {unit}", "plain" if left >= 0 else "main")


def favors_note(till: Till, pledge: Pledge) -> str:
    period = "story arc" if pledge.favor is Favor.MAJOR else "week"
    left = till.unpledged(pledge)
    return f"{left} left this {period}" if left > 0 else f"none left this {period}: the GM's call"
