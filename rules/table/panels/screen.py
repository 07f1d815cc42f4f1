"""The GM's screen: the party, the NPCs, the clock and what waits, and all that a GM can do."""

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.ego import Listing
from rules.core.characters.terms import Aptitude
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Blank, Button, Event, Form, Menu, Notice, Option
from rules.core.engine.menus import MENU_SIZE, on_page
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.shortcuts import OPEN_ME, Shortcut, offer_shortcuts, shortcut_menu
from rules.core.engine.table import Table
from rules.play.roster.gathering import played
from rules.play.roster.groups import group_of, in_order, known_npcs
from rules.table.campaign import gms
from rules.table.initiative.fight import fight_in
from rules.table.missions.briefing import OPENING_FORM, MissionOpening
from rules.table.missions.debriefing import CLOSING_FORM, MissionClosing
from rules.table.missions.missions import running_mission
from rules.table.opposition.meeting import start_fight
from rules.table.panels.buttons import GM_BUTTONS, Scene
from rules.table.panels.directory import department_page, departments, go_menu
from rules.table.panels.offering import MOST_BUTTONS, REFRESH, fitting, page_asked
from rules.table.party.status import Status, Wait, open_waits, status_of

_WAITS_SHOWN = 4
_PARTY_SHOWN = 8
_USUAL = "Perceive"
_FIGHT, _MISSION, _END_MISSION = "fight", "mission", "end-mission"
_APPOINT = Button("appoint", "Become the GM", "main")
_INVITE = Button("invite", "Invite", "main")
_INVITATION = Notice("Join the game", ("Open your panel to get a character. /me opens it too.",))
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
        party, (waits, older) = await played(table), await open_waits(table, _WAITS_SHOWN)
        npcs = sorted(await known_npcs(table), key=lambda npc: in_order(npc.name))
        shown = ScreenShown(
            table.campaign.now,
            tuple([await status_of(table, member.id) for member in party[:_PARTY_SHOWN]]),
            len(party[_PARTY_SHOWN:]),
            tuple(npc.who for npc in npcs),
            waits,
            older,
        )
        cast = [Shortcut("me", ego_id=each.id).option(each.name) for each in (*party, *npcs)]
        menus = [shortcut_menu("as", "Act as…", on_page(cast, 0))] if cast else []
        scene = Scene(await fight_in(table, table.channels[0]))
        buttons = [_fight_button(await _foes(table)), *fitting(GM_BUTTONS, scene)]
        buttons = [*buttons[: MOST_BUTTONS - 1], await _mission_button(table)]
        buttons.sort(key=lambda button: button.style != "main")
        menus = [_requests(table)] * bool(party) + menus
        return Posed(shown, (*_beside_rows(shown), *buttons, REFRESH, *menus, go_menu(offered)))

    async def answer(self, table: Table, answer: Answer) -> "Screen":
        if answer.key == _APPOINT.key:
            await gms.appoint(table, table.actor)
        elif answer.key == _INVITE.key:
            table.tell(_INVITATION, offer_shortcuts(OPEN_ME))
        elif answer.key == _FIGHT:
            foes = await _foes(table)
            picked = [npc for key in answer.values[0].split() for npc in foes.get(key, ())]
            await start_fight(table, [await table.character(npc.id) for npc in picked])
        elif answer.key == _MISSION:
            await MissionOpening().answer(table, answer)
        elif answer.key == _END_MISSION:
            await MissionClosing().answer(table, answer)
        return Screen(page_asked(answer))


async def open_screen(table: Table) -> None:
    table.answer_privately()
    await show_panel(table, Screen())


def _requests(table: Table) -> Menu:
    """The tests that one pick asks of the party: skills that need no field, then aptitudes."""
    skills = sorted((s.name for s in table.catalog.skills if not s.fields), key=_USUAL.__ne__)
    names = [*skills, *(aptitude.name for aptitude in Aptitude)]
    options = [Shortcut("gm request", {"skill": name}).option(name) for name in names]
    return shortcut_menu("ask", "Ask the party to roll…", on_page(options, 0))


async def _foes(table: Table) -> dict[str, list[Listing]]:
    """The groups of NPCs, each by the id of its first."""
    groups: dict[str, list[Listing]] = {}
    for npc in await known_npcs(table):
        groups.setdefault(group_of(npc.name), []).append(npc)
    return {group[0].id: group for group in groups.values()}


def _fight_button(foes: dict[str, list[Listing]]) -> Button | Form:
    """It asks which of the newest groups the party faces. With none, it puts up the tracker."""
    options = tuple(
        Option(key, f"{group_of(npcs[0].name)} ×{len(npcs)}" if npcs[1:] else npcs[0].name)
        for key, npcs in list(foes.items())[-MENU_SIZE:]
    )
    hint = "They are rolled in. A new fight takes in the party too"
    against = Blank("against", "Against", hint, required=True, options=options, most=MENU_SIZE)
    return (
        Form(_FIGHT, "Fight", (against,)) if foes else Shortcut("initiative start").button("Fight")
    )


async def _mission_button(table: Table) -> Form:
    if await running_mission(table):
        return replace(CLOSING_FORM, key=_END_MISSION, label="End mission", opens=False)
    return replace(OPENING_FORM, key=_MISSION, label="Mission", opens=False)


def _beside_rows(shown: ScreenShown) -> list[Button]:
    buttons = [Shortcut("clock advance").button("Advance")]
    buttons += [Shortcut("pending").button("Answer", "main")] * bool(shown.waits)
    buttons += [Shortcut("gm party").button("Details") if shown.party else _INVITE]
    buttons += [Shortcut("npc list").button("Details")] * bool(shown.npcs)
    return [replace(button, beside=True) for button in buttons]
