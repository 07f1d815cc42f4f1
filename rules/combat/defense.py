"""The defense: who makes it, with which skill, and the prompt that asks a player for it."""

from msgspec.structs import replace

from rules.characters.character import Character
from rules.checks.check import Check, Modifier, Spend, TestResult
from rules.checks.extras import CALLED, Draft
from rules.checks.flow import follow_roll, spends_before, throw
from rules.checks.opposed import Contest, Side, resolve
from rules.checks.targets import target_of
from rules.combat.attacks import DefenseAsked
from rules.combat.circumstances import MAX_EXTRA_WEAPONS
from rules.combat.hits import Blow, Defended, Undefended, land, target_of_blow
from rules.combat.stances import FULL_DEFENSE, is_on_full_defense, on_full_defense
from rules.combat.weapons import extra_pairs_of_limbs, is_melee
from rules.engine.events import Button, Visibility
from rules.engine.prompts import Answer, Posed, Question, ask
from rules.engine.records import Tagged
from rules.engine.table import Table
from rules.group_minds.crews import FORE, MOVEMENT, holds_of
from rules.health.conditions import is_helpless
from rules.initiative.fight import fight_in, is_surprised

_DEFEND = Button("defend", "Defend", "main")
_FULL = Button("full", f"Full defense (+{FULL_DEFENSE})")
_NONE = Button("none", "No defense", "danger")


class Defending(Tagged, Question):
    """Waits for a player's defense, and offers the spends that come before it."""

    blow: Blow
    attack: Side
    defender: str

    async def pose(self, table: Table) -> Posed:
        defender, attack = await table.character(self.defender), self.blow.attack
        check = await _defense(table, defender, self.blow)
        asked = DefenseAsked(
            attack.by,
            self.attack.result,
            self.blow.mark.who,
            target_of(check, defender),
            is_area=attack.weapon.area is not None,
            is_shared=self.blow.is_shared,
        )
        if is_helpless(defender):
            return Posed(asked, (_NONE,))
        full = () if attack.guard.full or is_on_full_defense(defender) else (_FULL,)
        return Posed(asked, (_DEFEND, *spends_before(check, defender), *full, _NONE))

    async def answer(self, table: Table, answer: Answer) -> None:
        defender = await table.character(self.defender)
        if answer.key == _NONE.key:
            await self.forgo(table, "No defense")
        elif answer.key == _FULL.key:
            await self._brace(table, defender)
        else:
            spends = spends_before(await _defense(table, defender, self.blow), defender)
            spend = next((s for button, s in spends.items() if button.key == answer.key), None)
            await self.roll(table, spend)

    async def put(self, table: Table) -> None:
        await ask(table, self, ego_id=self.defender, about=self._egos)

    async def roll(self, table: Table, spend: Spend | None = None) -> None:
        check = await _defense(table, await table.character(self.defender), self.blow)
        defense = Side(check, await throw(table, check, spend))
        await resolve(table, Contest((self.attack, defense), Defended(self.blow)))

    async def forgo(self, table: Table, why: str) -> None:
        check, result = self.attack.check, self.attack.result
        if self.attack.decided:
            await land(table, self.blow, result, None, why)
        else:
            await follow_roll(table, check, result, Undefended(self.blow, why), about=self._egos)

    @property
    def _egos(self) -> tuple[str, ...]:
        return self.blow.attack.by.who.id, self.blow.mark.who.id

    async def _brace(self, table: Table, defender: Character) -> None:
        """With no tracker to end it, a full defense meets this one attack."""
        if await fight_in(table, table.channels[0]):
            table.save(on_full_defense(defender, table.now))
        attack = replace(self.blow.attack, guard=replace(self.blow.attack.guard, full=True))
        await replace(self, blow=replace(self.blow, attack=attack)).put(table)


async def meet_attack(table: Table, blow: Blow, check: Check, result: TestResult) -> None:
    """A player is asked for their defense. An NPC's is rolled, and so is any in a blind attack."""
    if (target := await target_of_blow(table, blow)) is None:
        return
    defender = await _at_the_controls(table, target)
    is_blind = table.audience.visibility is Visibility.BLIND
    attack = Side(
        check, result, decided=blow.attack.is_one_of_several or blow.is_shared or is_blind
    )
    defending = Defending(blow, attack, defender.id)
    if is_helpless(defender):
        await defending.forgo(table, "No defense: helpless")
    elif await is_surprised(table, defender.id):
        await defending.forgo(table, "No defense: surprised")
    elif blow.attack.guard.none:
        await defending.forgo(table, "No defense")
    elif defender.ego.owner and not is_blind:
        await defending.put(table)
    else:
        await defending.roll(table)


async def _at_the_controls(table: Table, target: Character) -> Character:
    """In a shared body, whoever moves it."""
    holds = await holds_of(table, target.ego) or ()
    moving = next((hold.ego_id for hold in holds if hold.function in (MOVEMENT, FORE)), target.id)
    return await table.character(moving)


async def _defense(table: Table, defender: Character, blow: Blow) -> Check:
    """The best of the skills that may serve. All of them draw on the same pool."""
    guard, in_melee = blow.attack.guard, is_melee(blow.attack.weapon)
    skills, modifiers = ["Fray"], list(guard.modifiers)
    if in_melee:
        skills.append("Melee")
        pairs = extra_pairs_of_limbs(defender.body) if defender.body else 0
        modifiers.append(Modifier("Extra limbs", 10 * min(MAX_EXTRA_WEAPONS, pairs)))
    if guard.full or is_on_full_defense(defender):
        skills.append("Athletics")
        modifiers.append(Modifier("Full defense", FULL_DEFENSE))
    checks = []
    for skill in skills:
        check = Check(defender.id, skill, None, "Defense", tuple(modifiers), halved=not in_melee)
        draft = Draft(table, check, defender)
        await CALLED.send(table, draft)
        checks.append(draft.check)
    return max(checks, key=lambda check: target_of(check, defender).value)
