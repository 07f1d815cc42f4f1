"""An ambush: those who notice it lose initiative, and the rest give its attackers a free action."""

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.effects import Stat
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Audience, Button, Choice, Event, Option, Visibility
from rules.core.engine.menus import MORE, on_page, paged_menu
from rules.core.engine.prompts import CANCEL, Question, ask
from rules.core.engine.table import Table
from rules.play.checks.check import Check
from rules.play.checks.flow import roll_check
from rules.play.checks.opposed import Opposed, winner
from rules.play.checks.preparing import forecast
from rules.table.initiative.fight import Ambush, Fight, fight_here
from rules.table.initiative.order import Fighter, fighters_of

_ATTACKERS, _ALERTED = "attackers", "alerted"
_ROLL = Button("roll", "Roll who notices")
_SPRING = Button("spring", "Spring it", "main")
_CALL_OFF = Button("off", "No ambush")


class AmbushLaid(Tagged, Event):
    """Who is on which side of an ambush. With no attackers there is none."""

    attackers: tuple[Who, ...]
    alerted: tuple[Who, ...]
    surprised: tuple[Who, ...]
    sprung: bool = False

    @property
    def survives_masking(self) -> bool:
        return True


class PlanAmbush(Tagged, Question):
    """The GM picks the attackers, and picks or rolls who notices them."""

    plan: Ambush
    page: int = 0

    @property
    def waits(self) -> bool:
        return False

    async def pose(self, table: Table) -> Posed:
        fight = await _unbegun(table)
        fighters = await fighters_of(table, fight)
        attackers, alerted = (
            paged_menu(key, label, self._options(fighters, key), self.page, several=True)
            for key, label in ((_ATTACKERS, "Who lies in ambush?"), (_ALERTED, "Who notices?"))
        )
        laid = _laid(self.plan, fighters)
        choices: list[Choice] = [*attackers[:1], *alerted[:1], *attackers[1:]]
        choices += [_SPRING, _ROLL] if laid.attackers and (laid.alerted or laid.surprised) else []
        choices += [_CALL_OFF] if fight.ambush.attackers else []
        return Posed(laid, (*choices, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        fight = await _unbegun(table)
        fighters = await fighters_of(table, fight)
        if answer.key in (_SPRING.key, _CALL_OFF.key):
            plan = self.plan if answer.key == _SPRING.key else Ambush()
            table.store.put(replace(fight, ambush=plan))
            table.speak_publicly()
            table.tell(replace(_laid(plan, fighters), sprung=True))
        elif answer.key == MORE:
            await _ask(table, replace(self, page=self.page + 1))
        elif answer.key == _ROLL.key:
            await _ask(table, replace(self, plan=await _rolled(table, self.plan, fighters)))
        else:
            await _ask(table, replace(self, plan=self._picked(fighters, answer)))

    def _options(self, fighters: list[Fighter], key: str) -> list[Option]:
        plan = self.plan
        return [
            Option(f.id, f.character.name, chosen=f.id in getattr(plan, key))
            for f in fighters
            if key == _ATTACKERS or f.id not in plan.attackers
        ]

    def _picked(self, fighters: list[Fighter], answer: Answer) -> Ambush:
        shown = {o.value for o in on_page(self._options(fighters, answer.key), self.page)}
        kept = (ego for ego in getattr(self.plan, answer.key) if ego not in shown)
        plan = replace(self.plan, **{answer.key: (*kept, *answer.values)})
        return replace(plan, alerted=tuple(e for e in plan.alerted if e not in plan.attackers))


async def plan_ambush(table: Table) -> None:
    fight = await _unbegun(table)
    fighters = await fighters_of(table, fight)
    if len(fighters) < 2:
        raise Refusal("An ambush takes two sides. Have both join first.")
    npcs = tuple(f.id for f in fighters if f.character.ego.owner is None)
    table.answer_privately()
    await _ask(table, PlanAmbush(fight.ambush if fight.ambush.attackers else Ambush(npcs)))


async def _ask(table: Table, question: PlanAmbush) -> None:
    await ask(table, question, user_id=table.actor.id)


async def _unbegun(table: Table) -> Fight:
    table.require_gm("lay an ambush")
    fight = await fight_here(table)
    if fight.current:
        raise Refusal("The fight has begun, and an ambush comes before its first turn.")
    return fight


def _laid(plan: Ambush, fighters: list[Fighter]) -> AmbushLaid:
    def who(egos: set[str]) -> tuple[Who, ...]:
        return tuple(fighter.character.who for fighter in fighters if fighter.id in egos)

    unwary = {fighter.id for fighter in fighters} - {*plan.attackers, *plan.alerted}
    return AmbushLaid(who({*plan.attackers}), who({*plan.alerted}), who(unwary))


async def _rolled(table: Table, plan: Ambush, fighters: list[Fighter]) -> Ambush:
    """The least stealthy attacker's Infiltrate against everyone else's Perceive, blind."""
    sneaking = [Check(f.id, "Infiltrate") for f in fighters if f.id in plan.attackers]
    targets = [(await forecast(table, check)).value for check in sneaking]
    alerted = []
    with table.addressing(Audience(Visibility.BLIND)):
        hiding = await roll_check(table, sneaking[targets.index(min(targets))])
        for fighter in (f for f in fighters if f.id not in plan.attackers):
            looking = await roll_check(
                table, Check(fighter.id, "Perceive", situations=(Stat.SURPRISE,))
            )
            outcome = Opposed(hiding, looking, winner(hiding, looking))
            table.tell(outcome)
            alerted += [fighter.id] if outcome.winner == 1 else []
    return replace(plan, alerted=tuple(alerted))
