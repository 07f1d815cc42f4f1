"""Panels: private pages that are redrawn in place, and whose buttons are actions of their own.

Nothing waits on a panel, so none is stored. Its buttons hold its address: its kind and its fields.
"""

from abc import abstractmethod
from contextlib import suppress

from msgspec.structs import astuple

from rules.core.base.records import KINDS, Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer, Posed, fits, require_offered
from rules.core.engine.events import Audience, Event, Offer, Visibility
from rules.core.engine.table import Sequel, Table

_APART = "."
_OUT_OF_DATE = "That no longer applies. This page is out of date, so refresh it or open it again."


class Panel(Tagged):
    """One page. Its fields are short words or ids, which with a key must fit 100 characters."""

    @property
    def address(self) -> str:
        return _APART.join([self.stored_as, *astuple(self)])

    @abstractmethod
    async def pose(self, table: Table) -> Posed:
        """Draw the page from the present state, or refuse an actor who may not see it."""

    @abstractmethod
    async def answer(self, table: Table, answer: Answer) -> "Panel | None":
        """Act as a command would, and give the page to show next. None puts the panel away."""


def panel_at(address: str) -> Panel:
    kind, *fields = address.split(_APART)
    panel = KINDS[kind](*fields)
    assert isinstance(panel, Panel)
    return panel


async def draw_panel(table: Table, panel: Panel) -> tuple[Event, Offer]:
    table.is_drawing = True
    try:
        posed = await panel.pose(table)
    finally:
        table.is_drawing = False
    return posed.event, Offer(panel.address, posed.choices, panel=True)


async def show_panel(table: Table, panel: Panel) -> None:
    event, offer = await draw_panel(table, panel)
    with table.addressing(Audience(Visibility.PERSONAL, (table.actor.id,))):
        table.tell(event, offer)


async def answer_panel(table: Table, address: str, answer: Answer) -> None:
    """Act on a button, a menu or a form of any panel."""
    panel = panel_at(address)
    with table.store.glancing():
        posed = await panel.pose(table)
    if not any(fits(choice, answer) for choice in posed.choices):
        raise Refusal(_OUT_OF_DATE)
    require_offered(table, posed, answer)
    if following := await panel.answer(table, answer):
        with table.following(Sequel(address, Visibility.PERSONAL)):
            await show_panel(table, following)


async def redraw_panel(table: Table, address: str) -> None:
    """Bring a panel up to date after a shortcut on it, unless that has left it nothing to show."""
    sequel = Sequel(address, Visibility.PERSONAL)
    with suppress(Refusal), table.store.glancing(), table.following(sequel):
        await show_panel(table, panel_at(address))
