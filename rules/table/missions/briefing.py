"""Starting a mission: one form, and a board that shows who is ready."""

from contextlib import suppress

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.boards import Board, put_up
from rules.core.engine.events import Button, Form, Menu, Notice, Option
from rules.core.engine.menus import on_page
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.identity.forks.forking import ForkOrder
from rules.identity.forks.storage import store_copy
from rules.identity.morphs.acquiring import Wishes, acquire
from rules.identity.morphs.bank import BodyBank, bank_of, change_bank, open_bank
from rules.play.roster.finding import acting, is_own
from rules.play.roster.gathering import gather
from rules.table.missions.missions import (
    Mission,
    Readiness,
    agents_on,
    get_ready,
    go_as_is,
    mission_shown,
    readiness_of,
    running_mission,
)
from rules.table.missions.terms import USUAL, MissionTerms, provisos_of, read_terms, term_blanks

_READY = Button("ready", "Get ready", "main")
_BANK = Button("bank", "Body bank")
_AS_IS = Button("as-is", "Ready as I am")
_TERMS, _ABSENT = "terms", "absent"
_UNDER_WAY = "A mission is under way. /mission end ends it, and its board changes its terms."
OPENING_FORM = Form(_TERMS, "Start a mission", term_blanks(BodyBank(""), USUAL), opens=True)


class MissionOpening(Panel):
    """The form that starts a mission."""

    async def pose(self, table: Table) -> Posed:
        table.require_gm("start a mission")
        return Posed(Notice("A new mission"), (OPENING_FORM,))

    async def answer(self, table: Table, answer: Answer) -> None:
        await start_mission(table, read_terms(answer.values, BodyBank(""), table.catalog))


class MissionBoard(Tagged, Board):
    """Shows who is ready, and takes each player to their next step."""

    mission_id: str

    async def pose(self, table: Table) -> Posed:
        mission = await self._mission(table)
        shown = await mission_shown(table, mission)
        if mission.is_over:
            return Posed(shown, ())
        blanks = term_blanks(shown.bank, provisos_of(shown.bank, egocast=mission.egocast))
        terms = Form(_TERMS, "Change the terms (GM)", blanks, gm_only=True)
        late = [agent.who for agent in shown.agents if agent.readiness is not Readiness.READY]
        options = on_page([Option(who.id, who.name) for who in late], 0)
        absent = Menu(_ABSENT, "Get someone ready (GM)", options, gm_only=True)
        return Posed(shown, (_READY, _BANK, _AS_IS, terms, *[absent] * bool(late)))

    async def answer(self, table: Table, answer: Answer) -> None:
        mission = await self._mission(table)
        match answer.key:
            case _READY.key:
                await get_ready(table, mission, await _own(table, mission))
            case _BANK.key:
                await acquire(table, await _own(table, mission), Wishes())
            case _AS_IS.key:
                go_as_is(table, mission, await _own(table, mission))
            case key if key == _TERMS:
                terms = read_terms(answer.values, await bank_of(table), table.catalog)
                with table.silently():
                    await change_bank(table, terms.bank)
                await _settle(table, mission, terms)
            case _:
                await get_ready(table, mission, await table.character(answer.values[0]))

    async def _mission(self, table: Table) -> Mission:
        mission = await table.store.get(Mission, self.mission_id)
        assert mission is not None
        return mission


async def offer_briefing(table: Table) -> None:
    """Open the form for a new mission, or post afresh the board of the one under way."""
    table.require_gm("start a mission")
    if (mission := await running_mission(table)) is None:
        await gather(table, None)
        await show_panel(table, MissionOpening())
        return
    await put_up(table, mission.id, MissionBoard(mission.id))
    table.answer_privately()
    table.tell(Notice("Here is the board again", (_UNDER_WAY,)))


async def start_mission(table: Table, terms: MissionTerms) -> None:
    """Open the body bank for the party, back them up, and post the board."""
    table.require_gm("start a mission")
    if await running_mission(table):
        raise Refusal(_UNDER_WAY)
    egos = [character.ego for character in await gather(table, None)]
    with table.silently():
        await open_bank(table, terms.bank)
    mission = Mission(table.store.new_id(), tuple(ego.id for ego in egos))
    await _settle(table, mission, terms)
    await put_up(table, mission.id, MissionBoard(mission.id))
    table.ping(*(ego.owner.id for ego in egos if ego.owner))


async def _settle(table: Table, mission: Mission, terms: MissionTerms) -> None:
    """Save a mission on those terms, with a backup of each who has none yet if they ask for it."""
    agents = await agents_on(table, mission) if terms.backups else []
    due = [agent.ego for agent in agents if agent.id not in mission.backed_up]
    done = [ego.id for ego in due if await _back_up(table, ego)]
    table.store.put(replace(mission, egocast=terms.egocast, backed_up=(*mission.backed_up, *done)))


async def _back_up(table: Table, ego: Ego) -> bool:
    """Whether a backup could be taken. The board shows who has none."""
    with suppress(Refusal), table.attempt(), table.silently():
        await store_copy(table, ego, None, ForkOrder())
        return True
    return False


async def _own(table: Table, mission: Mission) -> Character:
    """The actor's first on the mission who is not ready. With none on it, their active one."""
    own = [agent for agent in await agents_on(table, mission) if is_own(table.viewer, agent.ego)]
    late = [c for c in own if await readiness_of(table, mission, c) is not Readiness.READY]
    return await acting(table, next((character.id for character in late or own), None))
