"""Rolling from a menu: a character's own skills, all the others, and the sheet that rolls."""

from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Menu, Option
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.play.checks.calling import make_test, read_test, testable
from rules.play.roster.finding import acting, controlled
from rules.play.sheets.sheet import sheet_of, show_sheet
from rules.table.panels.situation import PSI, has_psi

ROLL = "roll"
OTHERS = Option("…", "Another skill…", "Aptitudes, rep and untrained skills")
_LONGEST = 100  # Of a value in a menu.
_MOST_MENUS = 4


class SheetPanel(Panel):
    """A sheet, with menus that roll what is on it."""

    ego_id: str

    async def pose(self, table: Table) -> Posed:
        character = await acting(table, self.ego_id)
        options = _ratings(table, character)[: 2 * MENU_SIZE]
        first, rest = tuple(options[:MENU_SIZE]), tuple(options[MENU_SIZE:])
        menus = Menu(ROLL, "Roll a skill…", first), Menu(f"{ROLL} 2", "Roll something else…", rest)
        return Posed(await sheet_of(table, character.ego), menus)

    async def answer(self, table: Table, answer: Answer) -> Panel:
        await roll_picked(table, self.ego_id, answer)
        return self


async def open_sheet(table: Table, typed: str | None, *, share: bool = False) -> None:
    """Show a sheet. One that is private, of a character in play, can roll."""
    ego = await controlled(table, typed)
    if share or not ego.is_active:
        await show_sheet(table, ego.id, share=share)
    else:
        table.answer_privately()
        await show_panel(table, SheetPanel(ego.id))


def best_skills(table: Table, character: Character) -> Menu:
    """The best first. Its key names the character, so that an old page rolls for no other."""
    options = (*_ratings(table, character)[: MENU_SIZE - 1], OTHERS)
    return Menu(f"{ROLL} {character.id}", "Roll a skill…", options)


def other_skills(table: Table, character: Character) -> list[Menu]:
    """What `best_skills` leaves out, bar the many fields of Know that they have not learnt."""
    left = _ratings(table, character)[MENU_SIZE - 1 :]
    options = [o for o in left if o.value in character.ego.skills or not o.value.startswith("Know")]
    options.sort(key=lambda option: option.value.casefold())
    runs = [options[at : at + MENU_SIZE] for at in range(0, len(options), MENU_SIZE)]
    return [
        Menu(f"{ROLL} {character.id} {at}", f"{run[0].value} to {run[-1].value}", tuple(run))
        for at, run in enumerate(runs[:_MOST_MENUS])
    ]


async def roll_picked(table: Table, ego_id: str, answer: Answer) -> None:
    await make_test(table, await read_test(table, answer.values[0], character=ego_id))


def _ratings(table: Table, character: Character) -> list[Option]:
    known = character.without_secrets()
    ratings = testable(known, table)
    if not (has_psi(known) or PSI in known.ego.skills):
        del ratings[PSI]
    return [Option(name, f"{name} · {n}") for name, n in ratings.items() if len(name) <= _LONGEST]
