"""A player's panel: how their character stands, and all that they can do."""

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.ego import Listing
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Choice, Event, Menu, Notice, Option
from rules.core.engine.menus import on_page
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.shortcuts import Shortcut, shortcut_menu
from rules.core.engine.table import Table
from rules.play.roster.finding import acting, active_ego, own_characters
from rules.play.sheets import membership
from rules.table.campaign.missed import tell_missed
from rules.table.panels.buttons import (
    FORKS_OUT,
    HEALING,
    NEWCOMER_BUTTONS,
    PLAYER_BUTTONS,
    merge_back,
)
from rules.table.panels.directory import GO, HOME, department_page, departments, go_menu, with_word
from rules.table.panels.offering import REFRESH, fitting, page_asked
from rules.table.panels.situation import SPECIAL, Situation, situation_of
from rules.table.panels.skills import OTHERS, ROLL, best_skills, other_skills, roll_picked
from rules.table.party.status import Status, status_of

_SKILLS, _PLAY = "skills", "play-"
_WELCOME = Notice(
    "You have no character here yet",
    ("The quickest start is one of the book's samples. You can change or replace it later.",),
)
_UNCHOSEN = Notice("Whom do you want to play?")


class MeShown(Tagged, Event):
    """How a character stands, for their own player."""

    status: Status
    rez: int
    backup_age: int | None
    forks: tuple[Who, ...]
    waits: int

    @property
    def confidant(self) -> int | None:
        return self.status.owner.id if self.status.owner else None


class Me(Panel):
    """One character's panel or, with no id, that of whoever is active. A `page` is a subject."""

    ego_id: str = ""
    page: str = ""

    async def pose(self, table: Table) -> Posed:
        character = await self._character(table)
        if character is None:
            return await self._without_character(table)
        now = await situation_of(table, character)
        offered = departments(table, now.unwanted)
        if self.page == HEALING:
            offered.append(with_word(offered, "heal", HEALING))
        if self.page not in ("", _SKILLS, FORKS_OUT):
            return department_page(offered, self.page, character.name, character.id)
        shown = await _shown(table, now)
        if self.page == FORKS_OUT and now.forks:
            lines = [merge_back(fork).option(fork.name) for fork in now.forks]
            return Posed(shown, (shortcut_menu("merge", "Merge back…", on_page(lines, 0)), HOME))
        if self.page == _SKILLS:
            typed = Shortcut("test", asks=(), ego_id=character.id).button("Type one…")
            return Posed(shown, (*other_skills(table, character), typed, HOME))
        others = [own for own in await own_characters(table) if own.id != character.id]
        menus = best_skills(table, character), _or_play_as(go_menu(offered), others)
        return Posed(shown, (*fitting(PLAYER_BUTTONS, now, character.id), REFRESH, *menus))

    async def answer(self, table: Table, answer: Answer) -> "Me":
        if answer.key in (GO, _PLAY) and answer.values[0].startswith(_PLAY):
            with table.silently():
                await membership.use(table, answer.values[0].removeprefix(_PLAY), pin=False)
            return Me()
        if answer.key.startswith(ROLL):
            if answer.values == (OTHERS.value,):
                return Me(self.ego_id, _SKILLS)
            await roll_picked(table, answer.key.split()[1], answer)
        return Me(self.ego_id, page_asked(answer))

    async def _character(self, table: Table) -> Character | None:
        if self.ego_id or await active_ego(table):
            return await acting(table, self.ego_id or None)
        return None

    async def _without_character(self, table: Table) -> Posed:
        offered, own = departments(table, SPECIAL), await own_characters(table)
        if self.page:
            return department_page(offered, self.page)
        choices: list[Choice] = [*_play_menu(own), *NEWCOMER_BUTTONS]
        if table.is_gm or (table.manages_server and not table.campaign.has_gms):
            choices.append(Shortcut("gm screen").button("GM screen"))
        return Posed(_UNCHOSEN if own else _WELCOME, (*choices, REFRESH, go_menu(offered)))


async def open_me(table: Table, typed: str | None = None) -> None:
    table.answer_privately()
    if await own_characters(table):
        await tell_missed(table)
    await show_panel(table, Me((await acting(table, typed)).id if typed else ""))


async def _shown(table: Table, now: Situation) -> MeShown:
    # A link to a hidden character would have the whole page withheld.
    status = replace(await status_of(table, now.character.id), swarm_links=())
    forks = tuple(fork.who for fork in now.forks)
    return MeShown(status, now.character.ego.rez, now.backup_age, forks, now.waits)


def _play_menu(characters: list[Listing]) -> list[Menu]:
    options = [Option(_PLAY + each.id, each.name) for each in characters]
    return [Menu(_PLAY, "Play as…", on_page(options, 0))] if options else []


def _or_play_as(menu: Menu, characters: list[Listing]) -> Menu:
    """They share that menu, since one of their own would take the place of a row of buttons."""
    lines = [Option(_PLAY + each.id, f"Play as {each.name}") for each in characters]
    label = "Everything else, or play as…" if lines else menu.label
    return replace(menu, label=label, options=on_page([*menu.options, *lines], 0))
