"""What the body bank and the gear shop share: one open visit each, and the menus of its bill."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import ClassVar, Self, TypeVar

from msgspec.structs import replace

from rules.core.base.records import Record
from rules.core.engine.events import Button, Choice, Menu, Notice, Option
from rules.core.engine.menus import MORE
from rules.core.engine.prompts import Answer, Prompt, Question, ask, withdraw
from rules.core.engine.table import Table
from rules.identity.morphs.bill import FAVOR_POINTS, Pledge, Till, backers
from rules.play.rep.favors import Favor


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


class RunningBill(Question):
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

    async def put(self, table: Table) -> None:
        """Show it, in place of any that is open."""
        await withdraw(table, self.key)
        await ask(table, self, ego_id=self.visit.ego_id)

    async def cancel(self, table: Table) -> None:
        await self.leave(table, self.on_leaving)

    async def leave(self, table: Table, why: str) -> None:
        who = (await table.ego(self.visit.ego_id)).who
        table.tell(Notice(f"{who.name} leaves the {self.place}", (why,), about=(who,)))


B = TypeVar("B", bound=RunningBill)


async def open_bill(table: Table, kind: type[B], ego_id: str) -> B | None:
    prompts = await table.store.find(Prompt, kind.key_for(ego_id))
    return next((p.question for p in prompts if isinstance(p.question, kind)), None)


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
