"""The defense: who makes it, with which skill, and the prompt that asks a player for it."""

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.crew import FORE, MOVEMENT
from rules.core.characters.orders import Defends
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Visibility
from rules.core.engine.prompts import Question, ask, settle_open_rolls
from rules.core.engine.secrets import goes_unnoticed
from rules.core.engine.table import Table
from rules.identity.group_minds.crews import holds_of
from rules.identity.morphs.jamming import OWN_BODY
from rules.identity.psi.active import ActiveSleight
from rules.identity.psi.links import is_secret
from rules.identity.psi.possession import possession_of
from rules.play.checks.check import Check, Modifier, Spend, TestResult
from rules.play.checks.flow import follow_roll, roll_check
from rules.play.checks.offering import spends_on_offer
from rules.play.checks.opposed import Contest, Side, resolve
from rules.play.checks.orders import Orders
from rules.play.checks.preparing import forecast
from rules.play.health.conditions import is_defenseless, is_helpless
from rules.play.roster.alis import jammer_of
from rules.table.combat.attacks import DefenseAsked
from rules.table.combat.circumstances import MAX_EXTRA_WEAPONS
from rules.table.combat.hits import Blow, Defended, Undefended, land, target_of_blow
from rules.table.combat.positions import defense_edges
from rules.table.combat.stances import FULL_DEFENSE, is_on_full_defense, on_full_defense
from rules.table.combat.weapons import extra_pairs_of_limbs, is_melee
from rules.table.initiative.fight import fight_in, is_surprised

_DEFEND = Button("defend", "Defend", "main")
_FULL = Button("full", f"Full defense (+{FULL_DEFENSE})")
_NONE = Button("none", "No defense", "danger")
_HELPLESS = "No defense: helpless"


class Defending(Tagged, Question):
    """Waits for a player's defense, and offers the spends that come before it."""

    blow: Blow
    attack: Side
    defender: str

    @property
    def lapses_in_time(self) -> bool:
        return True

    @property
    def absent_answer(self) -> Button | None:
        return _DEFEND

    async def pose(self, table: Table) -> Posed:
        defender, attack = await self._defender(table), self.blow.attack
        check = await _defense(table, defender, self.blow)
        asked = DefenseAsked(
            attack.by,
            self.attack.result,
            self.blow.mark.who,
            await forecast(table, check),
            is_area=attack.weapon.area is not None,
            is_shared=self.blow.is_shared,
        )
        full = () if attack.guard.full or is_on_full_defense(defender) else (_FULL,)
        return Posed(asked, (_DEFEND, *await self._spends(table), *full, _NONE))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _NONE.key:
            await self.forgo(table, "No defense")
        elif answer.key == _FULL.key and not is_defenseless(await self._defender(table)):
            await self._brace(table)
        else:
            spends = {button.key: spend for button, spend in (await self._spends(table)).items()}
            await self.roll(table, spends.get(answer.key))

    async def lapse(self, table: Table) -> None:
        await self.roll(table)

    async def begin(self, table: Table, *, asks: bool) -> None:
        if is_defenseless(await self._defender(table)):
            await self.forgo(table, _HELPLESS)
        elif await is_surprised(table, self.defender):
            await self.forgo(table, "No defense: surprised")
        elif self.blow.attack.guard.none:
            await self.forgo(table, "No defense")
        elif asks:
            await ask(table, self, ego_id=self.defender, about=self._egos)
        else:
            await self.roll(table)

    async def roll(self, table: Table, spend: Spend | None = None) -> None:
        """Roll the defense.

        An earlier hit that was left lying is settled first, and may leave nobody to defend.
        """
        if not goes_unnoticed(table.audience, self.defender):
            await settle_open_rolls(table, self.defender)
        defender = await self._defender(table)
        if is_defenseless(defender):
            await self.forgo(table, _HELPLESS)
            return
        check = await _defense(table, defender, self.blow)
        defense = Side(check, await roll_check(table, check, spend))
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

    async def _defender(self, table: Table) -> Character:
        """The defender in the body that is attacked: their own, or one that they run."""
        defender = await table.character(self.defender)
        in_host = defender.morph is not None and defender.morph.id == self.blow.mark.morph_id
        return defender if in_host else await table.at_home(defender.ego)

    async def _spends(self, table: Table) -> dict[Button, Spend]:
        defender = await self._defender(table)
        return await spends_on_offer(table, await _defense(table, defender, self.blow))

    async def _brace(self, table: Table) -> None:
        """With no tracker to end it, a full defense meets this one attack."""
        if await fight_in(table, table.channels[0]):
            table.save(on_full_defense(await table.character(self.defender), table.now))
        attack = replace(self.blow.attack, guard=replace(self.blow.attack.guard, full=True))
        braced = replace(self, blow=replace(self.blow, attack=attack))
        await braced.begin(table, asks=bool(await braced._spends(table)))


async def meet_attack(table: Table, blow: Blow, check: Check, result: TestResult) -> None:
    """Have the target defend.

    Their standing orders say whether they are asked. Nobody is in a blind attack.
    """
    if (target := await target_of_blow(table, blow)) is None:
        return
    defender = await table.ego(await _at_the_controls(table, target))
    is_blind = table.audience.visibility is Visibility.BLIND
    attack = Side(
        check, result, decided=blow.attack.is_one_of_several or blow.is_shared or is_blind
    )
    await Defending(blow, attack, defender.id).begin(
        table, asks=Orders(defender).defends is Defends.ASKED and not is_blind
    )


async def _at_the_controls(table: Table, target: Character) -> str:
    """Who defends: whoever moves the body. A secret possessor leaves it to the host."""
    if jammer := await jammer_of(table, target.ego):
        return jammer.id
    possession = await possession_of(table, target.id)
    is_host = possession and possession.target == target.id and not is_helpless(target)
    if possession and is_host and await _is_open(table, possession):
        return possession.user
    holds = await holds_of(table, target) or ()
    return next((hold.ego_id for hold in holds if hold.function in (MOVEMENT, FORE)), target.id)


async def _is_open(table: Table, possession: ActiveSleight) -> bool:
    return possession.audience.is_public and not await is_secret(table, possession.user)


async def _defense(table: Table, defender: Character, blow: Blow) -> Check:
    """The best of the skills that may serve. All of them draw on the same pool."""
    guard, in_melee = blow.attack.guard, is_melee(blow.attack.weapon)
    skills, modifiers = (
        ["Fray"],
        [*guard.modifiers, *await defense_edges(table, defender, blow.attack)],
    )
    if in_melee:
        skills.append("Melee")
        pairs = extra_pairs_of_limbs(defender.body) if defender.body else 0
        modifiers.append(Modifier("Extra limbs", 10 * min(MAX_EXTRA_WEAPONS, pairs)))
    if guard.full or is_on_full_defense(defender):
        skills.append("Athletics")
        modifiers.append(Modifier("Full defense", FULL_DEFENSE))
    at_home, possession = not defender.is_remote, await possession_of(table, defender.id)
    if at_home and defender.ego.remote:
        is_hidden = possession is not None and not await _is_open(table, possession)
        modifiers.append(Modifier("Own body", OWN_BODY, is_hidden))
    plain = Check(
        defender.id, "", None, "Defense", tuple(modifiers), halved=not in_melee, at_home=at_home
    )
    checks = [replace(plain, skill=skill, in_fight=True, is_forced=True) for skill in skills]
    targets = [(await forecast(table, check)).value for check in checks]
    return checks[targets.index(max(targets))]
