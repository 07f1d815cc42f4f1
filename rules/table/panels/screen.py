"""The GM's screen: the party, the NPCs, the clock and what waits, and all that a GM can do."""

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event, Notice
from rules.core.engine.menus import on_page
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.shortcuts import Shortcut, shortcut_menu
from rules.core.engine.table import Table
from rules.play.roster.gathering import played
from rules.play.roster.groups import in_order, known_npcs
from rules.table.campaign import gms
from rules.table.initiative.fight import fight_in
from rules.table.panels.buttons import GM_BUTTONS, Scene
from rules.table.panels.directory import department_page, departments, go_menu
from rules.table.panels.offering import fitting, page_asked
from rules.table.party.status import Status, Wait, open_waits, status_of

_WAITS_SHOWN = 4
_PARTY_SHOWN = 8
_APPOINT = Button("appoint", "Become the GM", "main")
_VACANT = Notice("This campaign has no GM yet", ("You manage this server, so it can be you.",))


class ScreenShown(Tagged, Event):
    """The table at a glance. Its card has a field for each of the screen's rows, in their order."""

    now: int
    party: tuple[Status, ...]
    more_members: int
    npcs: tuple[Who, ...]
    waits: tuple[Wait, ...]
    more_waits: int


class Screen(Panel):
    """The screen's first page or, with a `page`, that subject's."""

    page: str = ""

    async def pose(self, table: Table) -> Posed:
        if table.manages_server and not table.campaign.has_gms:
            return Posed(_VACANT, (_APPOINT,))
        table.require_gm("see the GM's screen")
        offered = departments(table)
        if self.page:
            return department_page(offered, self.page)
        party, waits = await played(table), await open_waits(table)
        npcs = sorted(await known_npcs(table), key=lambda npc: in_order(npc.name))
        shown = ScreenShown(
            table.campaign.now,
            tuple([await status_of(table, member.id) for member in party[:_PARTY_SHOWN]]),
            len(party[_PARTY_SHOWN:]),
            tuple(npc.who for npc in npcs),
            tuple(waits[-_WAITS_SHOWN:]),
            len(waits[:-_WAITS_SHOWN]),
        )
        cast = [Shortcut("me", ego_id=each.id).option(each.name) for each in (*party, *npcs)]
        menus = [shortcut_menu("as", "Act as…", on_page(cast, 0))] if cast else []
        buttons = fitting(GM_BUTTONS, Scene(await fight_in(table, table.channels[0])))
        return Posed(shown, (*_beside_rows(shown), *buttons, *menus, go_menu(offered)))

    async def answer(self, table: Table, answer: Answer) -> "Screen":
        if answer.key == _APPOINT.key:
            await gms.appoint(table, table.actor)
        return Screen(page_asked(answer))


async def open_screen(table: Table) -> None:
    table.answer_privately()
    await show_panel(table, Screen())


def _beside_rows(shown: ScreenShown) -> list[Button]:
    buttons = [Shortcut("clock advance").button("Advance")]
    buttons += [Shortcut("pending").button("Answer", "main")] * bool(shown.waits)
    buttons += [Shortcut("gm party").button("Details")]
    buttons += [Shortcut("npc list").button("Details")] * bool(shown.npcs)
    return [replace(button, beside=True) for button in buttons]
