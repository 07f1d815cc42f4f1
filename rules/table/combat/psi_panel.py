"""A turn's Psi button: a sleight and its target, from two menus."""

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Menu, Notice, Option
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.identity.psi.declaring import Declaration, use_sleight
from rules.play.roster.finding import acting
from rules.table.combat.last_attacks import use_up_turn
from rules.table.combat.lineup import as_typed, picked_ids, short_key, target_options
from rules.table.initiative.fight import fight_here
from rules.table.initiative.turn_card import go_on
from rules.table.initiative.unfinished import fight_at, turn_word

_NOBODY = Option("none", "Themself, or nobody in the fight")
_ADVICE = "Picking the target uses the sleight. For a push, a range or a willing target, /psi use."


class PsiPanel(Panel):
    """The sleight that an async is about to use in that turn."""

    turn: str
    ego_id: str
    sleight: str

    async def pose(self, table: Table) -> Posed:
        fight, user = await fight_at(table, self.turn), await acting(table, self.ego_id)
        chosen = self._chosen(user)
        sleights = (Option(short_key(s), s, chosen=s == chosen) for s in active_sleights(user))
        targets = (*await target_options(table, fight, [user]), _NOBODY)
        menus = Menu("sleight", "Sleight", tuple(sleights)), Menu("target", "Use it on…", targets)
        return Posed(Notice(f"{user.name}: {chosen}", (_ADVICE,), about=(user.who,)), menus)

    async def answer(self, table: Table, answer: Answer) -> Panel | None:
        if answer.key == "sleight":
            return PsiPanel(self.turn, self.ego_id, answer.values[0])
        fight, user = await fight_here(table), await acting(table, self.ego_id)
        target = None
        if answer.values != (_NOBODY.value,):
            target = as_typed(table, await table.ego(*picked_ids(fight, answer.values)))
        await use_sleight(table, user, Declaration(self._chosen(user), target))
        if table.audience.is_public:
            await use_up_turn(table, fight, user.id)
        await go_on(table, fight)
        return None

    def _chosen(self, user: Character) -> str:
        sleights = {short_key(name): name for name in active_sleights(user)}
        if self.sleight not in sleights:
            raise Refusal(f"{user.name} can't use that sleight now.")
        return sleights[self.sleight]


def active_sleights(character: Character) -> list[str]:
    """Those that take an action and a test."""
    entries = (character.catalog.sleights.get(name) for name in character.sleights)
    return [entry.name for entry in entries if entry and entry.level != "chi"][:MENU_SIZE]


async def open_psi(table: Table, user: Character) -> None:
    turn = turn_word(await fight_here(table))
    await show_panel(table, PsiPanel(turn, user.id, short_key(active_sleights(user)[0])))
