"""The tracker's buttons that need a character: at once if only one fits, else through a menu."""

from enum import StrEnum, auto

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego
from rules.core.characters.points import gauge
from rules.core.characters.terms import Pool
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Notice, Option
from rules.core.engine.menus import MORE, paged_menu
from rules.core.engine.prompts import CANCEL, Question, ask
from rules.core.engine.secrets import Access
from rules.core.engine.table import Table
from rules.play.pools.uses import USES, spend_on
from rules.play.roster.finding import NO_CHARACTER, active_ego, visible
from rules.table.initiative.fight import Fight, Slot, fight_here
from rules.table.initiative.joining import group_id, join
from rules.table.initiative.order import Fighter, fighters_of
from rules.table.initiative.purchases import BOUGHT_WITH
from rules.table.initiative.turns import act_now


class FighterAction(StrEnum):
    """What a character is wanted for."""

    JOIN = auto()
    NOW = auto()
    FIRST = auto()
    EXTRA = auto()


_ASKING = {
    FighterAction.JOIN: "Who joins the fight?",
    FighterAction.NOW: "Who acts now?",
    FighterAction.FIRST: "Who acts first, and with which pool?",
    FighterAction.EXTRA: "Who takes an extra action, and with which pool?",
}
_NO_POINTS = "That takes a point of Vigor or Insight, and nobody of yours who can act has one."
_NOBODY = {
    FighterAction.JOIN: "All your characters are in this fight already.",
    FighterAction.NOW: "Nobody of yours is delaying.",
    FighterAction.FIRST: _NO_POINTS,
    FighterAction.EXTRA: _NO_POINTS,
}


class WhichFighter(Tagged, Question):
    """Asks the presser which of their characters a button was for."""

    errand: FighterAction
    page: int = 0

    @property
    def waits(self) -> bool:
        return False

    async def pose(self, table: Table) -> Posed:
        options, several = await _options(table, self.errand), self.errand is FighterAction.JOIN
        menu = paged_menu("who", "Choose", options, self.page, several=several)
        return Posed(Notice(_ASKING[self.errand]), (*menu, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == MORE or not answer.values:
            page = self.page + (answer.key == MORE)
            await ask(table, WhichFighter(self.errand, page), user_id=table.actor.id)
        else:
            table.speak_publicly()
            await _carry_out(table, self.errand, answer.values)


async def act_for_fighter(table: Table, action: FighterAction) -> None:
    """Act on a tracker's button for one fighter.

    A GM is always asked, since a GM's press could be for anyone.
    """
    values = [option.value for option in await _options(table, action)]
    active = await active_ego(table) if action is FighterAction.JOIN else None
    # A second press of Join must not roll in a fork that was meant to stay out.
    meant = [value for value in values if value == active.id] if active else values
    if len(meant) == 1 and not table.is_gm:
        await _carry_out(table, action, (meant[0],))
    else:
        table.answer_privately()
        await ask(table, WhichFighter(action), user_id=table.actor.id)


async def _carry_out(table: Table, action: FighterAction, values: tuple[str, ...]) -> None:
    if action is FighterAction.JOIN:
        groups = await _outsiders(table, await fight_here(table))
        await join(table, [ego for first in values for ego in groups[first]])
    elif action is FighterAction.NOW:
        await act_now(table, values[0])
    else:
        ego_id, use = values[0].split()
        await spend_on(table, await table.character(ego_id), USES[use], 1)


async def _options(table: Table, action: FighterAction) -> list[Option]:
    fight = await fight_here(table)
    if action is FighterAction.JOIN:
        options = [_entry(*group) for group in (await _outsiders(table, fight)).values()]
    elif action is FighterAction.NOW:
        able = await _able(table, fight)
        options = [Option(f.id, f.character.name) for f in able if f.id in fight.delaying]
    else:
        options = [o for f in await _able(table, fight) for o in _payments(f, Slot(action))]
    if not options:
        raise Refusal(_NOBODY[action])
    return options


async def _able(table: Table, fight: Fight) -> list[Fighter]:
    """The actor's fighters who can act: NPCs first, and then by count."""
    own = [f for f in await fighters_of(table, fight) if table.controls(f.character.ego)]
    if not own:
        raise Refusal("You have nobody in this fight. Press Join first.")
    able = [fighter for fighter in own if not (fighter.out or fighter.is_jammed)]
    return sorted(able, key=lambda f: (f.character.ego.owner is not None, -f.count))


async def _outsiders(table: Table, fight: Fight) -> dict[str, list[Ego]]:
    """The actor's characters who have yet to join, in groups, each under its first's id."""
    own = await visible(table, least=Access.CONTROL)
    if not own:
        raise Refusal(NO_CHARACTER)
    groups: dict[str, list[Ego]] = {}
    for ego in [await table.ego(c.id) for c in own if c.id not in fight.present]:
        groups.setdefault(group_id(ego) or ego.id, []).append(ego)
    return {group[0].id: group for group in groups.values()}


def _entry(first: Ego, *rest: Ego) -> Option:
    whose = first.owner.name if first.owner else "Hidden NPC" if first.alias else "NPC"
    return Option(first.id, f"{first.name} and {len(rest)} more" if rest else first.name, whose)


def _payments(fighter: Fighter, slot: Slot) -> list[Option]:
    options: dict[Pool, Option] = {}
    for key in BOUGHT_WITH[slot]:
        held = gauge(fighter.character, USES[key].pool)
        label = f"{fighter.character.name} · {held.pool.label} ({held.left} left)"
        detail = "Mental and mesh actions only" if held.pool is Pool.INSIGHT else ""
        if held.left:
            options.setdefault(held.pool, Option(f"{fighter.id} {key}", label, detail))
    return list(options.values())
